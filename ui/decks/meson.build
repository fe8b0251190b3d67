ui_sources += files(
  'deck-editor.c',
  'deck-chooser.c',
  'event-form.c',
  'token-view.c',
)
ui_sources += gnome.compile_resources(
  'decks-resources', 'decks.gresource.xml',
  c_name: 'oc_decks',
)
