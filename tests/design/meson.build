foreach name : ['balance', 'builtin', 'generate', 'layer', 'place']
  test(
    'design-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'design', timeout: 600,
  )
endforeach

benchmark(
  'design',
  executable('bench-design', 'bench-design.c', dependencies: engine_dep),
  timeout: 600,
)
