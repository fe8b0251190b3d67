foreach name : ['combat', 'duel', 'classic', 'variants', 'options', 'tournament', 'house-rules', 'lay', 'harness']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'rules', timeout: 600,
  )
endforeach
