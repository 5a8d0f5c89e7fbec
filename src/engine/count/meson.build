sources += files(
  'count.c',
  'heat.c',
  'walk.c',
)
