record_fixture_dep = declare_dependency(
  link_with: static_library('record-fixture', 'fixture.c', dependencies: engine_headers_dep),
  dependencies: support_dep,
)

foreach name : ['file', 'stats']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: record_fixture_dep),
    env: test_env, suite: 'record', timeout: 300,
  )
endforeach
