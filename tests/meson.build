test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
})

subdir('support')
if with_window
  subdir('window')
endif
subdir('rules')
subdir('io')
subdir('ai')
subdir('render')
subdir('cli')
if get_option('fuzz')
  subdir('fuzz')
endif
if with_window
  subdir('board')
  subdir('panels')
  subdir('match')
  subdir('learn')
  subdir('shell')
endif
subdir('design')
subdir('editor')
subdir('bench')
