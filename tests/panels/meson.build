panels_host = static_library('panels-host', 'host.c', dependencies: gtk_headers_dep)

foreach name : ['duel', 'classic', 'log', 'fit']
  test(
    'panels-' + name, with_display,
    args: executable(
      'test-' + name, 'test-' + name + '.c',
      link_with: panels_host,
      dependencies: [driver_dep, support_dep],
    ),
    depends: mo_files,
    env: test_env,
    suite: 'panels',
    timeout: 600,
  )
endforeach

test(
  'sound', executable('test-sound', 'test-sound.c', dependencies: ui_dep),
  env: test_env,
  suite: 'panels',
  timeout: 120,
)

test(
  'panels-screen-reader', find_program('env'),
  args: [
    'OCEANO_A11Y=1', with_display.full_path(), files('test-screen-reader.py'),
    executable(
      'announcing', 'announcing.c',
      link_with: panels_host,
      dependencies: [driver_dep, support_dep],
    ),
  ],
  env: test_env,
  suite: 'panels',
  timeout: 600,
)
