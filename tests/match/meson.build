match_fixtures = static_library('match-fixtures', 'fixtures.c', dependencies: engine_headers_dep)
match_table = static_library('match-table', 'table.c', dependencies: gtk_headers_dep)

foreach name : ['turn-input', 'laying', 'guide', 'autoplay', 'session']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', link_with: match_fixtures,
               dependencies: [app_dep, support_dep]),
    env: test_env, suite: 'match', timeout: 120,
  )
endforeach

foreach name : ['window', 'commands', 'practice', 'table']
  test(
    name, with_display,
    args: executable(
      'test-' + name, 'test-' + name + '.c',
      link_with: [match_fixtures, match_table], dependencies: [app_dep, driver_dep, support_dep],
    ),
    env: test_env, suite: 'match', timeout: 900,
  )
endforeach

# Only the system's Python has pyatspi. Its library warns that GTK keeps no cache, so warnings are
# fatal to the program alone.
test(
  'screen-reader', find_program('env'),
  args: [
    'OCEANO_A11Y=1', with_display.full_path(), 'env', '-u', 'G_DEBUG', '/usr/bin/python3',
    files('test_screen_reader.py'), oceano, files('../../app/match/guide.oceano-map'),
  ],
  env: test_env, suite: 'match', timeout: 900,
)
