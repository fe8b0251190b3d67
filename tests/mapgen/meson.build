foreach name : ['builtin', 'generate', 'place', 'rebalance']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'mapgen', timeout: 600,
  )
endforeach

benchmark(
  'design', executable('bench-design', 'bench-design.c', dependencies: engine_dep),
  suite: 'mapgen', timeout: 600,
)
