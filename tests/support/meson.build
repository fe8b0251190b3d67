support_lib = static_library(
  'oceano-test-support', 'design-maps.c', 'large-maps.c', 'maps.c', 'queries.c',
  'samples.c', 'table.c',
  dependencies: engine_headers_dep,
)
support_dep = declare_dependency(link_with: support_lib, dependencies: engine_dep)
