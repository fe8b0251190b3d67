foreach name : ['map-file', 'map-version-2', 'unknown-keys', 'game-file', 'game-version-2']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'formats', timeout: 600,
  )
endforeach

benchmark(
  'files', executable('bench-files', 'bench-files.c', dependencies: support_dep),
  env: test_env, suite: 'formats', timeout: 600,
)
