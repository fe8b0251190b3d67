editor_view_sources += files(
  'bilingual.c',
  'check-form.c',
  'commands.c',
  'continents-form.c',
  'details-form.c',
  'editor-page-files.c',
  'editor-page.c',
  'form.c',
  'objectives-form.c',
  'open-popover.c',
  'overlays.c',
  'swatch.c',
  'territory-form.c',
  'workbench-actions.c',
  'workbench-toolbox.c',
  'workbench.c',
)
editor_view_sources += gnome.compile_resources(
  'editor-resources', 'editor.gresource.xml',
  c_name: 'oc_editor',
)
