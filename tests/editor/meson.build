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
editor_test_needs = [test_needs, test_gate, sheen_editor]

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
    env: test_environment,
    suite: 'editor',
    timeout: 900,
  )
endforeach

benchmark(
  'editor',
  executable('bench-editor', 'bench.c', dependencies: editor_test_support),
  depends: editor_test_needs,
  env: test_environment,
  timeout: 900,
  verbose: true,
)
