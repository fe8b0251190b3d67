foreach name : ['choices']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: [app_dep, support_dep]),
    env: test_env, suite: 'start', timeout: 120,
  )
endforeach

test(
  'start-page', with_display,
  args: executable('test-start-page', 'test-start-page.c', dependencies: shell_fixture_dep),
  env: test_env, suite: 'start', timeout: 900,
)

test(
  'record-window', with_display,
  args: executable(
    'test-record-window', 'test-record-window.c',
    dependencies: [shell_fixture_dep, record_fixture_dep],
  ),
  env: test_env, suite: 'start', timeout: 600,
)

benchmark(
  'start-page', with_display,
  args: executable('bench-start-page', 'bench-start-page.c', dependencies: shell_fixture_dep),
  env: test_env, timeout: 300,
)

# The options are explained at the same test in tests/match.
test(
  'screen-reader', find_program('env'),
  args: [
    'OCEANO_A11Y=1', with_display.full_path(), 'env', '-u', 'G_DEBUG', '/usr/bin/python3',
    files('test_screen_reader.py'), oceano, files('../record/version-1/record.oceano-record'),
  ],
  env: test_env, suite: 'start', timeout: 300,
)
