engine_sources += files(
  'game-position.c',
  'game-seats.c',
  'game-signals.c',
  'game-undo.c',
  'game.c',
  'nouns.c',
  '../rules/nouns.c',
  'seat.c',
)
