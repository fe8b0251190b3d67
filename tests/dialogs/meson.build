test(
  'dialogs', with_display,
  args: executable('test-dialogs', 'test-dialogs.c', dependencies: driver_dep),
  env: test_env, suite: 'dialogs', timeout: 600,
)
