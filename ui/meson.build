# Painting needs no widget and no display, so oceano-cli links it too.
render_sources = []
subdir('render')
render_lib = static_library(
  'oceano-render', render_sources,
  dependencies: [engine_headers_dep, cairo_dep],
)
render_dep = declare_dependency(link_with: render_lib, dependencies: [engine_dep, cairo_dep])

if not with_window
  subdir_done()
endif

ui_sources = [icon_resources]
subdir('board')
subdir('dialogs')
subdir('panels')
subdir('import')
subdir('decks')
subdir('settings')
subdir('sound')
gtk_headers_dep = declare_dependency(dependencies: [engine_headers_dep, gtk_dep, adw_dep])
ui_lib = static_library('oceano-ui', ui_sources, dependencies: gtk_headers_dep)
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: [render_dep, gtk_headers_dep, speaker_dep])
