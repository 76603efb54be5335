# Paths start from the file itself, so that an install works wherever it is put.
pkgconfig_folder = get_option('libdir') / 'pkgconfig'
pkgconfig_to_prefix = ''
foreach folder : pkgconfig_folder.split('/')
  pkgconfig_to_prefix = pkgconfig_to_prefix / '..'
endforeach

foreach name : ['sheen', 'sheen-plugin']
  configure_file(
    input: name + '.pc.in',
    output: name + '.pc',
    configuration: {
      'to_prefix': pkgconfig_to_prefix,
      'bindir': get_option('bindir'),
      'includedir': get_option('includedir'),
      'libdir': get_option('libdir'),
      'version': meson.project_version(),
    },
    install_dir: pkgconfig_folder,
  )
endforeach
