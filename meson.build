project(
  'sheen',
  'c',
  version: '0.1.0',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
  ),
  language: 'c',
)

libm = cc.find_library('m')
# Only cglm's inline functions are used.
cglm = dependency('cglm', include_type: 'system').partial_dependency(compile_args: true)
glib = dependency('glib-2.0', version: '>=2.74', include_type: 'system')
json_c = dependency('json-c', version: '>=0.16', include_type: 'system')

# The bundled modules lie in this folder beside the library, both installed and in the build.
bundled_folder = 'sheen-nodes'

subdir('plugins')
subdir('nodes')
subdir('shaders')
subdir('core')
subdir('app')
if get_option('tests')
  subdir('tests')
endif
