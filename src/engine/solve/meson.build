sources += files(
  'bounds.c',
  'budget.c',
  'classes.c',
  'constructions.c',
  'greedy.c',
  'hint.c',
  'product.c',
  'solve.c',
)

subdir('general')
subdir('queens')
