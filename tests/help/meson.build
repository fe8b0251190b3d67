test(
  'rules-window', with_display,
  args: executable('test-rules', 'test-rules.c', dependencies: app_driver_dep),
  depends: mo_files,
  env: test_env,
  suite: 'help',
  timeout: 600,
)
