test_args = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
  # Rows of test tables leave out what they do not need.
  '-Wno-missing-field-initializers',
]
test_dependencies = [
  sheen,
  glib,
  json_c,
  libm,
  dependency('epoxy', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
]

test_support = declare_dependency(
  compile_args: test_args,
  include_directories: ['support', '../app'],
  dependencies: test_dependencies,
  link_whole: static_library(
    'test-support',
    'support/any_graph.c',
    'support/chains.c',
    'support/editions.c',
    'support/excesses.c',
    'support/harness.c',
    'support/pixels.c',
    'support/random_sketch.c',
    'support/render.c',
    'support/shell.c',
    'support/sketch.c',
    include_directories: '../app',
    c_args: test_args,
    dependencies: test_dependencies,
  ),
)

test_environment = {
  'XDG_DATA_HOME': meson.current_build_dir(),
  'SHEEN_PLUGIN_PATH': '',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'MESA_SHADER_CACHE_DIR': meson.current_build_dir() / 'shader-cache',
}
test_needs = [sheen_cli, bundled_link, sample_modules]

foreach name : ['edition', 'faulty', 'outsider']
  test_needs += shared_module(
    name,
    'plugins' / name + '.c',
    name_prefix: '',
    c_args: test_args,
    dependencies: plugin_sdk,
    link_args: '-Wl,--no-undefined',
  )
endforeach

# The sdk test builds these against an install; here they get the project's warnings.
executable('reloader', 'plugins/reloader.c', dependencies: test_dependencies)
executable('embedding-example', '../plugins/embedding/draw.c', dependencies: test_dependencies)

# A sanitizer has an allocator of its own.
heap_test = get_option('b_sanitize') == 'none' ? ['heap'] : []

# Each is FOLDER/NAME.c, and runs alone with `./dev test NAME`.
test_programs = {
  'cli': [
    'examples',
    'farm',
    'faults',
    'inner_nodes',
    'install',
    'limits',
    'manual',
    'mishaps',
    'outputs',
    'packaging',
    'picture_tests',
    'places',
    'released',
    'render',
    'saving',
    'sdk',
    'typing',
    'usage',
    'watch',
  ],
  'engine': [
    'conformance',
    'embedding',
    'extremes',
    'grouping',
    'large_graphs',
    'locale',
    'optimisations',
    'plugins',
    'random_graphs',
    'real_files',
    'real_input',
    'reload',
    'reuse',
    'shaders',
    'short_cuts',
    'subgraphs',
  ] + heap_test,
  'nodes': [
    'animation',
    'blur',
    'bump',
    'colors',
    'copies',
    'cubemap',
    'feedback',
    'fields',
    'fog',
    'glsl',
    'grab',
    'image',
    'isf',
    'lighting',
    'lut',
    'math',
    'mirror',
    'model',
    'normal_map',
    'patterns',
    'pbr',
    'post',
    'projector',
    'samples',
    'scene',
    'scene_depth',
    'shaping',
    'surroundings',
    'text',
    'video',
    'water',
  ],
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

subdir('bench')
subdir('editor')
subdir('fuzz')
