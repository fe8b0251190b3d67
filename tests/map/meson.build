foreach name : ['map']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'map', timeout: 600,
  )
endforeach
