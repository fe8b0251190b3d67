test(
  'decks', with_display,
  args: executable('test-decks', 'test-decks.c', dependencies: driver_dep),
  env: test_env, suite: 'decks', timeout: 600,
)
