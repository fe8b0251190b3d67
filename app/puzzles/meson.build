app_sources += files(
  'attempt.c',
  'feedback-bar.c',
  'list.c',
  'page.c',
)
app_sources += gnome.compile_resources(
  'puzzle-page-resources', 'puzzles.gresource.xml',
  c_name: 'oc_puzzle_page',
)
