ui_sources += files('balance-panel.c', 'generator-dialog.c', 'share-bar.c')
ui_sources += gnome.compile_resources(
  'design-resources', 'design.gresource.xml',
  c_name: 'oc_design',
)
