engine_sources += files(
  'appraisal.c',
  'bot.c',
  'explain.c',
  'move-in.c',
  'player.c',
  'reason.c',
  'tile-laying-bot.c',
  'common/bot-context.c',
  'common/objective-targets.c',
  'common/order.c',
  'eval/features-classic.c',
  'eval/features-duel.c',
  'eval/influence-map.c',
  'eval/network.c',
  'eval/outlook.c',
  'eval/standings.c',
  'eval/survey.c',
  'graph/graph-evaluate.c',
  'graph/graph-features.c',
  'graph/graph-network.c',
  'graph/objective-features.c',
  'heuristic/continents-style.c',
  'heuristic/duel-styles.c',
  'heuristic/easy-classic.c',
  'heuristic/easy-duel.c',
  'heuristic/styles.c',
  'odds/battle.c',
  'odds/dice.c',
  'odds/odds.c',
  'search/attack.c',
  'search/beam.c',
  'search/deploy.c',
  'search/evaluate.c',
  'search/fortify.c',
  'search/line.c',
  'search/march.c',
  'search/planner.c',
  'search/reinforce.c',
  'search/search.c',
)
engine_sources += network_resources

# The networks' arithmetic is built for each set of vector instructions, and chosen at run time.
kernels = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  kernels += {'avx2': ['-mavx2'], 'avx512': ['-mavx512f']}
endif
kernel_libs = []
foreach name, flags : kernels
  kernel_libs += static_library(
    'oceano-kernel-' + name, 'eval/kernel.c', 'graph/graph-kernel.c',
    c_args: ['-DOC_KERNEL=oc_kernel_' + name, '-DOC_GRAPH_KERNEL=oc_graph_kernel_' + name, flags],
    include_directories: root_include,
    dependencies: gio_dep,
  )
endforeach
