engine_sources += files(
  'log-lines.c',
  'roll.c',
  'sentences.c',
)
