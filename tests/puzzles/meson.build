test(
  'attempt', executable('test-attempt', 'test-attempt.c', dependencies: app_dep),
  env: test_env, suite: 'puzzles', timeout: 300,
)

test(
  'page', with_display,
  args: executable('test-page', 'test-page.c', dependencies: [app_dep, driver_dep]),
  env: test_env, suite: 'puzzles', timeout: 900,
)

benchmark(
  'puzzle-feedback', executable('bench-feedback', 'bench-feedback.c', dependencies: engine_dep),
  env: test_env, timeout: 300,
)
