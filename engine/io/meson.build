engine_sources += files(
  'builtin.c',
  'deck-file.c',
  'file.c',
  'json-parse.c',
  'json-writer.c',
  'json.c',
  'map-read.c',
  'map-write.c',
  'options.c',
)
