foreach name : ['stores', 'journals', 'async', 'kill']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', 'kill.c', dependencies: support_dep),
    env: test_env, suite: 'storage', timeout: 600,
  )
endforeach

if with_window
  test(
    'kill-window', with_display,
    args: executable(
      'test-kill-window', 'test-kill-window.c', 'kill.c',
      dependencies: [app_driver_dep, support_dep],
    ),
    env: test_env, suite: 'storage', timeout: 600,
  )
endif
