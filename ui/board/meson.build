ui_sources += files(
  'canvas-effects.c',
  'canvas-keys.c',
  'canvas-paint.c',
  'canvas-places.c',
  'canvas-pointer.c',
  'canvas-subject.c',
  'canvas-view.c',
  'canvas.c',
  'mosaic.c',
  'place-names.c',
  'print.c',
  'texture.c',
)
