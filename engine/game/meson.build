engine_sources += files(
  'game-signals.c',
  'game.c',
  'seat.c',
)
