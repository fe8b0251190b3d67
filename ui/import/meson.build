ui_sources += files(
  'import-dialog.c',
  'place-options.c',
)
ui_sources += gnome.compile_resources(
  'import-resources', 'import.gresource.xml',
  c_name: 'oc_import',
)
