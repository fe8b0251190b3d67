app_sources += files(
  'charts.c',
  'next-step.c',
  'person-view.c',
  'record-texts.c',
  'record-window.c',
  'result-note.c',
)
app_sources += gnome.compile_resources(
  'record-resources', 'record.gresource.xml',
  c_name: 'oc_record',
)
