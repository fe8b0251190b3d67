icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml', c_name: 'oc_icons')
