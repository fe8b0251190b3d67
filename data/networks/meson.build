network_resources = gnome.compile_resources(
  'network-resources', 'networks.gresource.xml',
  c_name: 'oc_networks',
)
