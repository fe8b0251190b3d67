foreach name : ['sound']
  test(
    name, executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep),
    env: test_env, suite: 'sound', timeout: 120,
  )
endforeach

if pulse_dep.found()
  test(
    'pulseaudio', executable('test-pulseaudio', 'test-pulseaudio.c', dependencies: [ui_dep, pulse_dep]),
    env: test_env, suite: 'sound', timeout: 120,
  )
endif
