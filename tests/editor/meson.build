if not is_variable('editor')
  subdir_done()
endif

subdir('plugins')

editor_test_dependencies = [editor, dependency('x11', include_type: 'system')]
editor_test_support = declare_dependency(
  include_directories: 'support',
  dependencies: [test_support, editor_test_dependencies],
  link_with: static_library(
    'editor-test-support',
    'support/graphs.c',
    'support/screen.c',
    'support/user.c',
    dependencies: [
      test_support.partial_dependency(compile_args: true, includes: true),
      editor_test_dependencies,
    ],
  ),
)

# For a build with ThreadSanitizer, which cannot follow the locks of GLib or of the driver.
glib_order = shared_module(
  'glib-order',
  'glib_order.c',
  dependencies: dependency('gio-2.0', include_type: 'system').partial_dependency(compile_args: true),
  gnu_symbol_visibility: 'default',
  override_options: 'b_sanitize=none',
)
add_test_setup(
  'threads',
  env: {
    'LD_PRELOAD': glib_order.full_path(),
    'LP_NUM_THREADS': '0',
    'TSAN_OPTIONS': 'report_mutex_bugs=0 detect_deadlocks=0 suppressions=' + meson.current_source_dir() / 'threads.supp',
  },
  timeout_multiplier: 3,
)

editor_test_needs = [test_needs, test_gate, sheen_editor, glib_order]

foreach name : [
  'canvas',
  'code',
  'documents',
  'edits',
  'feedback',
  'ice',
  'inspector',
  'reload',
  'scale',
  'subgraphs',
  'undo',
  'viewer',
]
  test(
    'editor_' + name,
    executable('test-' + name, name + '.c', dependencies: editor_test_support),
    args: '--keep-going',
    depends: editor_test_needs,
    # GLib has no frame pointers, so a leak report cannot tell the toolkit's leaks from ours.
    env: test_environment + {'LSAN_OPTIONS': 'detect_leaks=0'},
    suite: 'editor',
    timeout: 900,
  )
endforeach

benchmark(
  'editor_actions',
  executable('bench-editor-actions', 'bench_actions.c', dependencies: editor_test_support),
  depends: editor_test_needs,
  env: test_environment,
  timeout: 900,
  verbose: true,
)

benchmark(
  'editor',
  executable('bench-editor', 'bench.c', dependencies: editor_test_support),
  depends: editor_test_needs,
  env: test_environment,
  timeout: 900,
  verbose: true,
)
