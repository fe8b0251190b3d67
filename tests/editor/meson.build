hand_dep = declare_dependency(
  link_with: static_library('editor-hand', 'hand.c', dependencies: engine_headers_dep),
  dependencies: editor_model_dep,
)

foreach name : ['document', 'duel', 'classic', 'properties']
  test(
    name, executable('test-editor-' + name, 'test-' + name + '.c', dependencies: hand_dep),
    env: test_env, suite: 'editor', timeout: 600,
  )
endforeach
