test(
  'fuzzed',
  executable('test-fuzzed', 'replay.c', 'targets.c', dependencies: test_support),
  args: '--keep-going',
  depends: test_needs,
  env: test_environment,
  suite: 'engine',
)

# Only `./dev fuzz` links this, with Clang. Being a library, it is compiled in every build.
fuzzer = static_library(
  'fuzzer',
  'fuzzer.c',
  'targets.c',
  include_directories: '../../app',
  c_args: test_args,
  dependencies: [sheen, glib, json_c],
)
if cc.get_id() == 'clang'
  executable(
    'fuzzer',
    link_whole: fuzzer,
    link_args: '-fsanitize=fuzzer',
    dependencies: [sheen, libm],
    build_by_default: false,
  )
endif
