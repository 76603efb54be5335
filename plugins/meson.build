plugin_sdk = declare_dependency(include_directories: 'include')
install_headers('include/sheen/plugin.h', subdir: 'sheen')

embed = generator(
  executable('sheen-embed', 'embed.c', install: true),
  output: '@PLAINNAME@.h',
  arguments: ['@INPUT@', '@OUTPUT@'],
)

subdir('pkgconfig')
subdir('samples')

# What `sheen new-plugin` writes. It is built here too, so that it gets the project's warnings.
template_headers = embed.process(
  'template/example.c',
  'template/example.glsl',
  'template/example.json',
  'template/meson.build.in',
)
shared_module(
  'template',
  'template/example.c',
  embed.process('template/example.glsl'),
  dependencies: plugin_sdk,
)
