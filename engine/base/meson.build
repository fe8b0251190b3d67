engine_sources += files('error.c', 'i18n.c', 'paths.c', 'text.c')
