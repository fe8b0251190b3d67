datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0/schemas')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in', output: app_id + '.desktop', type: 'desktop', po_dir: po_dir,
  install: true, install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml', po_dir: po_dir,
  install: true, install_dir: datadir / 'metainfo',
)
mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in', output: app_id + '.mime.xml', po_dir: po_dir,
  install: true, install_dir: datadir / 'mime/packages',
)

icons = files('../icons' / app_id + '.svg', '../icons' / app_id + '-symbolic.svg')
install_data(icons[0], install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(icons[1], install_dir: datadir / 'icons/hicolor/symbolic/apps')

window_manuals = files('man/oceano.6', 'man/it/oceano.6')
install_man(window_manuals[0])
install_man(window_manuals[1], locale: 'it')

# The desktop's caches are refreshed where the tools for it exist; the game runs without them.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
                                      required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
