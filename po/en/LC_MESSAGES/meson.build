mo_files += custom_target(
  'en.mo', input: '../../en.po', output: 'oceano.mo', build_by_default: true,
  command: ['msgfmt', '-o', '@OUTPUT@', '@INPUT@'],
  install: true, install_dir: get_option('localedir') / 'en/LC_MESSAGES',
)
