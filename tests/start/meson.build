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
