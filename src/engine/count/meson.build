sources += files(
  'completion_map.c',
  'count.c',
  'formulas.c',
  'general_count.c',
  'histogram.c',
  'rooks.c',
)

subdir('queens')
