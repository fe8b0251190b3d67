cli_env = test_env
cli_env.set('OCEANO_CLI', oceano_cli.full_path())
cli_env.set('OCEANO_SANITIZE', get_option('b_sanitize'))

foreach name : ['commands', 'import', 'protocol', 'rules']
  test(
    name, find_program('python3'), args: files('test_' + name + '.py'),
    depends: [oceano_cli, mo_files], env: cli_env, suite: 'cli', timeout: 600,
  )
endforeach
