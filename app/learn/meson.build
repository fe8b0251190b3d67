app_sources += files(
  'chapters.c',
  'illustration.c',
  'rules-window.c',
  'scene-view.c',
  'scenes.c',
)
app_sources += gnome.compile_resources(
  'learn-resources', 'learn.gresource.xml',
  c_name: 'oc_learn',
)
