sources += files(
  'crossing.c',
  'distances.c',
  'flood.c',
  'leaper.c',
  'legs.c',
  'obstacle.c',
  'paths.c',
  'table.c',
  'tally.c',
  'route.c',
)
