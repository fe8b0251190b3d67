engine_sources += files(
  'balance-report.c',
  'balance-run.c',
  'balance.c',
  'battle-forecast.c',
  'chances.c',
  'luck.c',
  'review.c',
  'simulate.c',
  'step-reviewer.c',
  'task-progress.c',
)
