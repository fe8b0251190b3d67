foreach name : ['palette', 'painter', 'export']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', 'image.c', dependencies: [render_dep, support_dep]),
    env: test_env, suite: 'render', timeout: 600,
  )
endforeach
