sources += files(
  'bounds.c',
  'classes.c',
  'hint.c',
  'patterns.c',
  'solve.c',
)

subdir('general')
subdir('queens')
