engine_sources += files(
  'balance-report.c',
  'balance-run.c',
  'balance.c',
  'luck.c',
  'review.c',
  'simulate.c',
)
