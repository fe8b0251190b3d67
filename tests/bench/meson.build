grounds_lib = static_library(
  'grounds', 'grounds.c',
  c_args: '-DGROUNDS_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: engine_headers_dep,
)
grounds_dep = declare_dependency(link_with: grounds_lib, dependencies: engine_dep)

executable('oceano-arena', 'arena.c', 'sparring.c', dependencies: grounds_dep)
executable('oceano-tune', 'tune.c', 'learn.c', dependencies: grounds_dep)

benchmark(
  'engine',
  executable('oceano-bench', 'bench.c', dependencies: [grounds_dep, support_dep]),
  env: test_env,
  suite: 'bench',
  timeout: 900,
)
