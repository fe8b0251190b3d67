ui_sources += files('own-tiles.c', 'settings-file.c',
  'settings.c')

# The settings cannot be opened without their compiled schema.
ui_sources += compiled_schema
