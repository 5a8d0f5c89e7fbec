uses += [glib, gmp, maths, threads]
sources += files(
  'attacks.c',
  'board.c',
  'error.c',
  'square.c',
  'verdict.c',
  'workers.c',
)

subdir('count')
subdir('knight')
subdir('search')
subdir('solve')
