map_sets_lib = static_library(
  'map-sets', 'map-sets.c',
  c_args: '-DGROUNDS_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: engine_headers_dep,
)
map_sets_dep = declare_dependency(link_with: map_sets_lib, dependencies: engine_dep)

executable('oceano-arena', 'arena.c', dependencies: map_sets_dep)
