foreach name : ['game', 'starts-and-ends']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'game', timeout: 600,
  )
endforeach
