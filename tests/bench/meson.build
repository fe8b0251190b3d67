benchmark(
  'engine',
  executable('oceano-bench', 'bench.c', dependencies: [map_sets_dep, support_dep]),
  env: test_env,
  suite: 'bench',
  timeout: 900,
)
