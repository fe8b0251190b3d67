engine_sources = [map_resources, deck_resources, puzzle_resources]
subdir('base')
subdir('json')
subdir('map')
subdir('rules')
subdir('game')
subdir('story')
subdir('ai')
subdir('analysis')
subdir('mapgen')
subdir('formats')
subdir('import')
subdir('storage')

engine_headers_dep = declare_dependency(
  include_directories: root_include,
  dependencies: [gio_dep, pixbuf_dep, m_dep],
)
engine_lib = static_library(
  'oceano-engine', engine_sources,
  link_whole: kernel_libs, dependencies: engine_headers_dep,
)
# A layer that holds resources is linked whole, so that they register themselves.
engine_dep = declare_dependency(link_whole: engine_lib, dependencies: engine_headers_dep)
