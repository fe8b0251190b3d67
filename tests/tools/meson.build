map_sets_lib = static_library(
  'map-sets', 'map-sets.c', 'random-world.c',
  c_args: '-DMAP_SETS_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: engine_headers_dep,
)
map_sets_dep = declare_dependency(link_with: map_sets_lib, dependencies: engine_dep)

executable('oceano-arena', 'arena.c', 'entrant.c', 'other-build.c', dependencies: map_sets_dep)

# The trainers run only where they are built. Their results do not depend on these flags.
native_args = cc.get_supported_arguments('-march=native', '-fno-math-errno')
executable(
  'oceano-train', 'train.c', 'adam.c', 'learner.c', 'self-play.c', 'training-rules.c',
  c_args: native_args, dependencies: map_sets_dep,
)
executable(
  'oceano-train-graph', 'train-graph.c', 'adam.c', 'graph-gradient.c', 'graph-learner.c', 'muon.c',
  'recorded-game.c', 'training-rules.c',
  c_args: native_args, dependencies: map_sets_dep,
)
executable('oceano-mine-puzzles', 'mine-puzzles.c', 'puzzle-rating.c', dependencies: engine_dep)
