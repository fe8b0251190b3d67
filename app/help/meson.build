app_sources += files(
  'chapters.c',
  'illustration.c',
  'rules-window.c',
  'scene-view.c',
  'scenes.c',
)
app_sources += gnome.compile_resources(
  'help-resources', 'help.gresource.xml',
  c_name: 'oc_help',
)
