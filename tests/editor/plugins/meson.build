test_gate = shared_module(
  'gate',
  'gate.c',
  name_prefix: '',
  c_args: test_args,
  dependencies: plugin_sdk,
)
