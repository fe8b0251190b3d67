deck_resources = gnome.compile_resources('deck-resources', 'events.gresource.xml', c_name: 'oc_deck')

# A copy for players to start a deck of their own from.
install_data('standard.oceano-deck', install_dir: get_option('datadir') / meson.project_name())
