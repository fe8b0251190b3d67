# The script `run` configures a build in which everything is instrumented, and runs these programs.
foreach name : ['map', 'game', 'journal', 'record', 'protocol', 'import', 'cards']
  executable(
    'fuzz-' + name, 'fuzz-' + name + '.c', 'fuzz.c',
    dependencies: [support_dep, protocol_dep],
    link_args: '-fsanitize=fuzzer',
  )
endforeach
