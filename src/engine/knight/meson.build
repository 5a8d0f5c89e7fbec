sources += files(
  'crossing.c',
  'distances.c',
  'leaper.c',
  'legs.c',
  'obstacle.c',
  'paths.c',
  'table.c',
  'tally.c',
)
