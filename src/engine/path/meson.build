sources += files(
  'corner_astar.c',
  'distances.c',
  'flood.c',
  'leaper.c',
  'lower_bound.c',
  'obstacle.c',
  'path_counts.c',
  'paths.c',
  'route.c',
  'table.c',
)
