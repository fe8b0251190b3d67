engine_sources += files(
  'game-signals.c',
  'game.c',
  'nouns.c',
  '../rules/nouns.c',
  'seat.c',
)
