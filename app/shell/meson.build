app_sources += files(
  'application.c',
  'launch.c',
  'preferences.c',
  'shortcuts.c',
  'window-actions.c',
  'window-editor.c',
  'window-files.c',
  'window-match.c',
  'window-stores.c',
  'window.c',
)
app_sources += gnome.compile_resources(
  'shell-resources', 'shell.gresource.xml',
  c_name: 'oc_shell',
)
