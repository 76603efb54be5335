# Paths from the programs are relative, so that an install works wherever it is put.
to_prefix = ''
foreach folder : get_option('bindir').split('/')
  to_prefix = to_prefix / '..'
endforeach
app_rpath = '$ORIGIN' / to_prefix / get_option('libdir')
examples_folder = get_option('datadir') / 'sheen' / 'examples'
examples_from_programs = to_prefix / examples_folder
install_subdir(
  '../examples',
  install_dir: examples_folder,
  strip_directory: true,
)

app_common = declare_dependency(
  compile_args: '-DSHEEN_VERSION="@0@"'.format(meson.project_version()),
  include_directories: '.',
  link_with: static_library(
    'app-common',
    'common/frame_writer.c',
    dependencies: [sheen, glib, json_c],
  ),
  dependencies: [sheen, glib, json_c, libm],
)

subdir('cli')

adwaita = dependency(
  'libadwaita-1',
  version: '>=1.2',
  required: get_option('editor'),
  include_type: 'system',
)
source_view = dependency('gtksourceview-5', required: get_option('editor'), include_type: 'system')
if adwaita.found() and source_view.found()
  subdir('editor')
endif

subdir('packaging')
