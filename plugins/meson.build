plugin_sdk = declare_dependency(include_directories: 'include')
install_headers('include/sheen/plugin.h', subdir: 'sheen')

embed = generator(
  executable('sheen-embed', 'embed.c', install: true),
  output: '@PLAINNAME@.h',
  arguments: ['@INPUT@', '@OUTPUT@'],
)
