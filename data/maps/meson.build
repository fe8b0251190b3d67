map_resources = gnome.compile_resources('map-resources', 'maps.gresource.xml', c_name: 'oc_maps')
