engine_sources += files(
  'balance.c',
  'generate.c',
  'island.c',
  'layer.c',
  'naming.c',
  'place.c',
  'settle.c',
  'trial.c',
  'tryout.c',
  'verdict.c',
)
