board_test_dep = [driver_dep, support_dep]

foreach name : ['pointer', 'keys', 'frames']
  program = executable(
    'test-canvas-' + name, 'test-' + name + '.c', 'fixture.c',
    dependencies: board_test_dep,
  )
  foreach scale : name == 'keys' ? ['1'] : ['1', '2']
    test(
      'canvas-@0@-scale-@1@'.format(name, scale), with_display,
      args: ['env', 'GDK_SCALE=' + scale, program],
      env: test_env, suite: 'board', timeout: 600,
    )
  endforeach
endforeach

foreach name, source : {'frames': 'bench-frames', 'board-latency': 'bench-latency'}
  benchmark(
    name, with_display,
    args: executable(source, source + '.c', 'fixture.c', dependencies: board_test_dep),
    env: test_env, suite: 'board', timeout: 1200,
  )
endforeach
