foreach name : ['base', 'file', 'grammar']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'base', timeout: 600,
  )
endforeach
