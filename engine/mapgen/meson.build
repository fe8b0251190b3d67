engine_sources += files(
  'candidate.c',
  'fair-search.c',
  'generate.c',
  'island.c',
  'isometry.c',
  'map-changes.c',
  'naming.c',
  'place.c',
  'populate.c',
  'rebalance.c',
  'recipe.c',
)
