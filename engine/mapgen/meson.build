engine_sources += files(
  'generate.c',
  'island.c',
  'naming.c',
  'place.c',
  'populate.c',
  'token-search.c',
)
