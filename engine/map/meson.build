engine_sources += files(
  'board.c',
  'borders.c',
  'cell-table.c',
  'fair.c',
  'hex.c',
  'map.c',
  'shore.c',
  'tile-counts.c',
  'validate-classic.c',
  'validate-duel.c',
  'validate.c',
)
