engine_sources += files(
  'dict.c',
  'environment.c',
  'error.c',
  'file-write.c',
  'file.c',
  'grammar.c',
  'i18n.c',
  'paths.c',
  'text.c',
)
