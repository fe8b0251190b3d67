ui_sources += files('own-tiles.c', 'settings.c')
