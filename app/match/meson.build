app_sources += files(
  'autoplay.c',
  'controls.c',
  'guide.c',
  'highlights.c',
  'laying.c',
  'page-board.c',
  'page-keys.c',
  'page-match.c',
  'page-play.c',
  'page-seats.c',
  'page.c',
  'play.c',
  'position.c',
  'prompt.c',
  'result.c',
  'timeline.c',
)
app_sources += gnome.compile_resources(
  'match-resources', 'match.gresource.xml',
  c_name: 'oc_match',
)
