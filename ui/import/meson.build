ui_sources += files(
  '../dialogs/list-labels.c',
  'import-dialog.c',
  'place-options.c',
)
ui_sources += gnome.compile_resources(
  'import-resources', 'import.gresource.xml',
  c_name: 'oc_import',
)
