ui_sources += files(
  'file-dialog.c',
  'file-manager.c',
  'generator-dialog.c',
  'list-labels.c',
  'message.c',
  'name-dialog.c',
  'progress.c',
  'rebalance-dialog.c',
)
ui_sources += gnome.compile_resources(
  'dialogs-resources', 'dialogs.gresource.xml',
  c_name: 'oc_dialogs',
)
