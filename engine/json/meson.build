engine_sources += files(
  'json-extras.c',
  'json-parse.c',
  'json-writer.c',
  'json.c',
)
