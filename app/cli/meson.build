# The tests and the fuzzer speak the protocol without a process in between.
protocol_dep = declare_dependency(sources: files('protocol.c'), dependencies: engine_dep)

oceano_cli = executable(
  'oceano-cli', 'balance.c', 'command.c', 'import.c', 'main.c', 'maps.c', 'measure.c', 'play.c',
  'progress.c', 'puzzles.c', 'replay.c', 'results.c', 'review.c',
  dependencies: [protocol_dep, render_dep],
  install: true,
)

install_man('man/oceano-cli.6')
install_man('man/it/oceano-cli.6', locale: 'it')
