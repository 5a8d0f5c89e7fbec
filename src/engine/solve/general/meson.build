sources += files(
  'backtrack.c',
  'cliques.c',
  'covering.c',
  'diagram.c',
  'general.c',
  'lagrange.c',
  'local.c',
  'packing.c',
  'problem.c',
  'race.c',
  'sweep.c',
  'tree.c',
)
