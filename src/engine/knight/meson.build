sources += files(
  'distances.c',
  'leaper.c',
  'obstacle.c',
  'paths.c',
  'table.c',
)
