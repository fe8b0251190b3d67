foreach name : ['odds', 'players', 'tactics', 'simulate', 'review']
  test(
    'ai-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    suite: 'ai',
    timeout: 900,
  )
endforeach
