editor_model_sources = []
subdir('model')
editor_model_lib = static_library(
  'oceano-editor-model', editor_model_sources,
  dependencies: engine_headers_dep,
)
editor_model_dep = declare_dependency(link_with: editor_model_lib, dependencies: engine_dep)

if not with_window
  subdir_done()
endif

editor_view_sources = []
subdir('view')
editor_lib = static_library('oceano-editor', editor_view_sources, dependencies: gtk_headers_dep)
editor_dep = declare_dependency(link_whole: editor_lib, dependencies: [editor_model_dep, ui_dep])
