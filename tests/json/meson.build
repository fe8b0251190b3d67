foreach name : ['json']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'json', timeout: 600,
  )
endforeach
