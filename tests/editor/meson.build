tool_driver_dep = declare_dependency(
  link_with: static_library('tool-driver', 'tool-driver.c', dependencies: engine_headers_dep),
  dependencies: [editor_model_dep, support_dep],
)

foreach name : ['document', 'document-file', 'duel', 'duel-design', 'classic', 'tracing', 'properties']
  test(
    'editor-' + name,
    executable('test-editor-' + name, 'test-' + name + '.c', dependencies: tool_driver_dep),
    env: test_env, suite: 'editor', timeout: 600,
  )
endforeach

if not with_window
  subdir_done()
endif

editor_driver_dep = declare_dependency(
  link_with: static_library('editor-driver', 'editor-driver.c', dependencies: gtk_headers_dep),
  dependencies: app_driver_dep,
)

foreach name : ['window', 'files']
  test(
    'editor-' + name, with_display,
    args: executable('test-editor-' + name, 'test-' + name + '.c', dependencies: editor_driver_dep),
    env: test_env, suite: 'editor', timeout: 900,
  )
endforeach

benchmark(
  'editor', with_display,
  args: executable('bench-editor', 'bench-editor.c', dependencies: [editor_driver_dep, tool_driver_dep]),
  env: test_env, timeout: 600,
)
