app_sources += files(
  'application.c',
  'draft-offer.c',
  'editor-screen.c',
  'file-opener.c',
  'launch.c',
  'map-actions.c',
  'match-actions.c',
  'match-screen.c',
  'navigator.c',
  'preferences.c',
  'primary-menu.c',
  'puzzle-screen.c',
  'screen.c',
  'shortcuts.c',
  'undo-toast.c',
  'window.c',
)
app_sources += gnome.compile_resources(
  'shell-resources', 'shell.gresource.xml',
  c_name: 'oc_shell',
)
