sources += files(
  'completion_map.c',
  'count.c',
  'counts.c',
  'formulas.c',
  'general_count.c',
)

subdir('queens')
