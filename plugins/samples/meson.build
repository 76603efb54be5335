# Built as anyone's plugins are, against the one header, and installed only as source.
samples = {
  'outline': embed.process('outline/outline.glsl'),
  'portal': [],
  'toon': embed.process('toon/toon.glsl'),
}

sample_modules = []
foreach name, headers : samples
  sample_modules += shared_module(
    name,
    name / name + '.c',
    headers,
    name_prefix: '',
    dependencies: plugin_sdk,
    link_args: '-Wl,--no-undefined',
    gnu_symbol_visibility: 'hidden',
  )
endforeach
