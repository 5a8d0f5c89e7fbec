uses += [glib, gmp, maths, threads]
sources += files(
  'error.c',
  'words.c',
  'workers.c',
)

subdir('count')
subdir('deduce')
subdir('path')
subdir('puzzle')
subdir('search')
subdir('solve')
subdir('tour')
