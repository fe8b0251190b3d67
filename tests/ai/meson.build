foreach name : ['odds', 'evaluation', 'players', 'tactics', 'tile-laying-bot']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', '../tools/random-world.c', dependencies: support_dep),
    env: test_env, suite: 'ai', timeout: 900,
  )
endforeach

test(
  'graph-network',
  executable(
    'test-graph-network', 'test-graph-network.c', '../tools/adam.c', '../tools/graph-gradient.c',
    '../tools/graph-learner.c', '../tools/muon.c', '../tools/random-world.c',
    '../tools/recorded-game.c', '../tools/training-rules.c',
    dependencies: support_dep,
  ),
  env: test_env, suite: 'ai', timeout: 900,
)
