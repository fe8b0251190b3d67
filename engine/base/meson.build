engine_sources += files(
  'error.c',
  'file.c',
  'i18n.c',
  'paths.c',
  'text.c',
)
