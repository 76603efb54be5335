one_pixel = executable('one-pixel', 'one_pixel.c', dependencies: dependency('epoxy', include_type: 'system'))
exporters = [model_libraries, dependency('stb', include_type: 'system')]

foreach name : ['files', 'gallery', 'graphs', 'growth', 'nodes', 'sequences', 'startup']
  benchmark(
    name,
    executable(
      'bench-' + name,
      name + '.c',
      'timing.c',
      dependencies: [test_support, name == 'files' ? exporters : []],
    ),
    args: '--quiet',
    depends: [test_needs, one_pixel],
    env: test_environment,
    timeout: 900,
    verbose: true,
  )
endforeach
