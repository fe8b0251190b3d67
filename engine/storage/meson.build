engine_sources += files(
  'autosave.c',
  'background-writer.c',
  'journal.c',
  'library.c',
  'matches.c',
  'recovery.c',
  'store.c',
)
