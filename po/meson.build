# build-aux/translations keeps the template and the catalogues up to date.
mo_files = i18n.gettext(meson.project_name(), preset: 'glib')[0]
