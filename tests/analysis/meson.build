foreach name : ['simulate', 'solver', 'balance', 'review', 'review-steps']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'analysis', timeout: 900,
  )
endforeach
