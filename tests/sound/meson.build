foreach name : ['sound']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep),
    env: test_env, suite: 'sound', timeout: 120,
  )
endforeach
