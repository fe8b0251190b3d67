shell_fixture_dep = declare_dependency(
  link_with: static_library('shell-fixture', 'fixture.c', dependencies: gtk_headers_dep),
  dependencies: [app_driver_dep, support_dep],
)

test(
  'stored-settings',
  executable('test-stored-settings', 'test-stored-settings.c', dependencies: [app_dep, support_dep]),
  env: test_env, suite: 'shell', timeout: 120,
)

test(
  'window', with_display,
  args: executable('test-window', 'test-window.c', dependencies: shell_fixture_dep),
  env: test_env, suite: 'shell', timeout: 900,
)

test(
  'icons', with_display,
  args: executable('test-icons', 'test-icons.c', dependencies: app_driver_dep),
  env: test_env, suite: 'shell', timeout: 300,
)

test(
  'desktop', find_program('python3'),
  args: [
    files('test_desktop.py'), oceano, desktop_file, metainfo_file, mime_file,
    files('../../build-aux' / app_id + '.json'), window_manuals,
  ],
  env: test_env, suite: 'shell', timeout: 300,
)

test(
  'process', with_display, args: ['python3', files('test_process.py'), oceano, oceano_cli],
  env: test_env, suite: 'shell', timeout: 600,
)

benchmark(
  'start-up', with_display,
  args: [
    'python3', files('bench_startup.py'),
    shared_module('frame-probe', 'frame-probe.c', dependencies: gtk_dep),
    executable('empty-window', 'empty-window.c', dependencies: adw_dep),
    oceano,
    executable('make-record', 'make-record.c', dependencies: record_fixture_dep),
  ],
  timeout: 900,
)

benchmark(
  'input-wait', with_display,
  args: executable('bench-input-wait', 'bench-input-wait.c', dependencies: shell_fixture_dep),
  env: test_env, suite: 'shell', timeout: 900,
)
