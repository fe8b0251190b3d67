engine_sources += files(
  'json-parse.c',
  'json-writer.c',
  'json.c',
)
