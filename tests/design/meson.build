fixtures_dep = declare_dependency(
  link_with: static_library('design-fixtures', 'fixtures.c', dependencies: engine_headers_dep),
  dependencies: engine_dep,
)

foreach name : ['balance', 'builtin', 'generate', 'layer', 'place']
  test(
    'design-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: fixtures_dep),
    env: test_env, suite: 'design', timeout: 600,
  )
endforeach

if with_window
  test(
    'design-widgets', with_display,
    args: executable('test-widgets', 'test-widgets.c', dependencies: [fixtures_dep, driver_dep]),
    env: test_env, suite: 'design', timeout: 600,
  )
endif

benchmark(
  'design',
  executable('bench-design', 'bench-design.c', dependencies: engine_dep),
  timeout: 600,
)
