sources += files(
  'completion_map.c',
  'count.c',
  'formulas.c',
  'general_count.c',
  'histogram.c',
)

subdir('queens')
