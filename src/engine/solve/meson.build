sources += files(
  'bounds.c',
  'classes.c',
  'constructions.c',
  'hint.c',
  'solve.c',
)

subdir('general')
subdir('queens')
