app_sources += files(
  'badge.c',
  'choices.c',
  'focus-scroll.c',
  'gallery.c',
  'map-card.c',
  'map-item.c',
  'match-list.c',
  'match-row.c',
  'options-dialog.c',
  'preset-bar.c',
  'presets.c',
  'rule-row.c',
  'rules-group.c',
  'ruleset.c',
  'seat-row.c',
  'setup-panel.c',
  'start-page.c',
)
app_sources += gnome.compile_resources(
  'start-resources', 'start.gresource.xml',
  c_name: 'oc_start',
)
