uses += [glib, gmp, maths, threads]
sources += files(
  'error.c',
  'state_table.c',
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
