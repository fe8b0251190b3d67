hand_dep = declare_dependency(
  link_with: static_library('editor-hand', 'hand.c', dependencies: engine_headers_dep),
  dependencies: [editor_model_dep, support_dep],
)

foreach name : ['document', 'duel', 'classic', 'properties']
  test(
    'editor-' + name,
    executable('test-editor-' + name, 'test-' + name + '.c', dependencies: hand_dep),
    env: test_env, suite: 'editor', timeout: 600,
  )
endforeach

if not with_window
  subdir_done()
endif

desk_dep = declare_dependency(
  link_with: static_library('editor-desk', 'desk.c', dependencies: gtk_headers_dep),
  dependencies: app_driver_dep,
)

foreach name : ['window', 'keeping']
  test(
    'editor-' + name, with_display,
    args: executable('test-editor-' + name, 'test-' + name + '.c', dependencies: desk_dep),
    env: test_env, suite: 'editor', timeout: 900,
  )
endforeach

benchmark(
  'editor', with_display,
  args: executable('bench-editor', 'bench-editor.c', dependencies: [desk_dep, hand_dep]),
  env: test_env, timeout: 600,
)
