app_sources += files(
  'badge.c',
  'choices.c',
  'gallery.c',
  'map-card.c',
  'map-item.c',
  'match-list.c',
  'match-row.c',
  'rules-group.c',
  'seat-row.c',
  'setup-panel.c',
  'start-page.c',
)
app_sources += gnome.compile_resources(
  'start-resources', 'start.gresource.xml',
  c_name: 'oc_start',
)
