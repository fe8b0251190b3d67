engine_sources += files(
  'balance-report.c',
  'balance-run.c',
  'balance.c',
  'decision-cost.c',
  'luck.c',
  'review.c',
  'simulate.c',
)
