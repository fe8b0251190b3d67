samples_dep = declare_dependency(
  link_with: static_library('io-samples', 'kill.c', 'samples.c', dependencies: engine_headers_dep),
  dependencies: engine_dep,
)

foreach name : ['json', 'file', 'map-file', 'game-file', 'stores', 'kill']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: samples_dep),
    env: test_env, suite: 'io', timeout: 600,
  )
endforeach

if with_window
  test(
    'kill-window', with_display,
    args: executable('test-kill-window', 'test-kill-window.c',
                     dependencies: [app_driver_dep, samples_dep]),
    env: test_env, suite: 'io', timeout: 600,
  )
endif

benchmark(
  'files', executable('bench-files', 'bench-files.c', dependencies: samples_dep),
  env: test_env, suite: 'io', timeout: 600,
)
