foreach name : ['game-maps', 'places']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', 'sources.c', dependencies: support_dep),
    env: test_env, suite: 'import', timeout: 600,
  )
endforeach

if with_window
  test(
    'import-dialog', with_display,
    args: executable('test-import-dialog', 'test-import-dialog.c', dependencies: driver_dep),
    env: test_env, suite: 'import', timeout: 600,
  )
endif
