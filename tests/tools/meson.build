map_sets_lib = static_library(
  'map-sets', 'map-sets.c', 'random-world.c',
  c_args: '-DMAP_SETS_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: engine_headers_dep,
)
map_sets_dep = declare_dependency(link_with: map_sets_lib, dependencies: engine_dep)

executable('oceano-arena', 'arena.c', 'entrant.c', 'other-build.c', dependencies: map_sets_dep)

# The trainer runs only where it is built. Its results do not depend on these flags.
executable(
  'oceano-train', 'train.c', 'learner.c', 'self-play.c',
  c_args: cc.get_supported_arguments('-march=native', '-fno-math-errno'),
  dependencies: map_sets_dep,
)
executable('oceano-mine-puzzles', 'mine-puzzles.c', 'puzzle-rating.c', dependencies: engine_dep)
