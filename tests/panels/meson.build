panels_host_dep = declare_dependency(
  link_with: static_library('panels-host', 'host.c', dependencies: gtk_headers_dep),
  dependencies: [driver_dep, support_dep],
)

foreach name : ['duel', 'classic', 'log', 'fit']
  test(
    'panels-' + name, with_display,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: panels_host_dep),
    depends: mo_files,
    env: test_env,
    suite: 'panels',
    timeout: 600,
  )
endforeach

test(
  'panels-screen-reader', find_program('env'),
  args: [
    'OCEANO_A11Y=1', with_display.full_path(), files('test-screen-reader.py'),
    executable('announcing', 'announcing.c', dependencies: panels_host_dep),
  ],
  env: test_env,
  suite: 'panels',
  timeout: 600,
)

test(
  'balance-panel', with_display,
  args: executable('test-balance-panel', 'test-balance-panel.c', dependencies: [driver_dep, support_dep]),
  env: test_env,
  suite: 'panels',
  timeout: 600,
)

benchmark(
  'side-bar', with_display,
  args: executable('bench-side-bar', 'bench-side-bar.c', dependencies: panels_host_dep),
  env: test_env,
  suite: 'panels',
  timeout: 600,
)
