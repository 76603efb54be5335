test_args = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
  # Rows of test tables leave out what they do not need.
  '-Wno-missing-field-initializers',
]
test_dependencies = [sheen, glib, json_c, libm, dependency('libpng', include_type: 'system')]

test_support = declare_dependency(
  compile_args: test_args,
  include_directories: 'support',
  dependencies: test_dependencies,
  link_whole: static_library(
    'test-support',
    'support/harness.c',
    'support/pixels.c',
    'support/render.c',
    'support/shell.c',
    'support/sketch.c',
    c_args: test_args,
    dependencies: test_dependencies,
  ),
)

test_environment = {
  'XDG_DATA_HOME': meson.current_build_dir(),
  'SHEEN_PLUGIN_PATH': '',
  'MESA_SHADER_CACHE_DIR': meson.current_build_dir() / 'shader-cache',
}
test_needs = [sheen_cli, bundled_link]

# Each is FOLDER/NAME.c, and runs alone with `./dev test NAME`.
test_programs = {
  'engine': ['conformance'],
}

foreach folder, names : test_programs
  foreach name : names
    test(
      name,
      executable('test-' + name, folder / name + '.c', dependencies: test_support),
      args: '--keep-going',
      depends: test_needs,
      env: test_environment,
      suite: folder,
      timeout: 600,
    )
  endforeach
endforeach
