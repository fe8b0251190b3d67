subdir('cli')

if not with_window
  subdir_done()
endif

app_sources = []
subdir('match')
subdir('puzzles')
subdir('help')
subdir('record')
subdir('start')
subdir('shell')
app_lib = static_library('oceano-app', app_sources, dependencies: gtk_headers_dep)
app_dep = declare_dependency(link_whole: app_lib, dependencies: editor_dep)

oceano = executable('oceano', 'shell/main.c', dependencies: app_dep, install: true)
