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
subdir('base')
subdir('json')
subdir('map')
subdir('rules')
subdir('game')
subdir('story')
subdir('ai')
subdir('analysis')
subdir('mapgen')
subdir('formats')
subdir('import')
subdir('storage')
subdir('record')
subdir('render')
subdir('editor')
subdir('cli')
if with_window
  subdir('board')
  subdir('panels')
  subdir('dialogs')
  subdir('decks')
  subdir('sound')
  subdir('match')
  subdir('puzzles')
  subdir('help')
  subdir('shell')
  subdir('start')
endif
if get_option('fuzz')
  subdir('fuzz')
endif
subdir('tools')
subdir('bench')
