engine_sources += files(
  'game-position.c',
  'game-seats.c',
  'game-signals.c',
  'game-undo.c',
  'game.c',
  'match-info.c',
  'nouns.c',
  'seat.c',
)
