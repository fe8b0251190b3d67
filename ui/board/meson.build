ui_sources += files(
  'canvas-effects.c',
  'canvas-keys.c',
  'canvas-paint.c',
  'canvas-places.c',
  'canvas-pointer.c',
  'canvas-subject.c',
  'canvas-view.c',
  'canvas.c',
  'place-names.c',
  'print.c',
  'render-cache.c',
  'texture.c',
)
