foreach name : ['odds', 'evaluation', 'players', 'tactics', 'tile-laying-bot']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', '../tools/random-world.c', dependencies: support_dep),
    env: test_env, suite: 'ai', timeout: 900,
  )
endforeach
