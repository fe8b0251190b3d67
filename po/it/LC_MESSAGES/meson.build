parts = []
foreach part : ['core', 'files', 'ai', 'maps', 'board', 'panels', 'match', 'editor', 'shell']
  parts += files('../../parts' / part + '.po')
endforeach
mo_files += custom_target(
  'it.mo', input: parts, output: 'oceano.mo', build_by_default: true,
  command: ['sh', '-c', 'out=$1; shift; msgcat --use-first "$@" | msgfmt -o "$out" -', 'sh',
            '@OUTPUT@', '@INPUT@'],
  install: true, install_dir: get_option('localedir') / 'it/LC_MESSAGES',
)
