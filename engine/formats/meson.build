engine_sources += files(
  'builtin.c',
  'deck-file.c',
  'game-log.c',
  'game-read.c',
  'game-verify.c',
  'game-write.c',
  'map-read.c',
  'map-write.c',
  'open.c',
  'options.c',
  'state-json.c',
)
