sources = files(
  'sg-alpha-beta.c',
  'sg-budget.c',
  'sg-computer.c',
  'sg-evaluation.c',
  'sg-history.c',
  'sg-inputs.c',
  'sg-ladder.c',
  'sg-look-ahead.c',
  'sg-mcts.c',
  'sg-network.c',
  'sg-node.c',
  'sg-search.c',
  'sg-solver.c',
  'sg-view.c',
  'sg-weights.c',
  'sg-why.c',
)
sources += gnome.compile_resources(
  'sg-network-resources',
  data_dir / 'networks' / 'networks.gresource.xml',
  source_dir: data_dir / 'networks',
  c_name: 'sg_network',
)
