subdir('grading')
subdir('lessons')
subdir('worksheets')

sources += files(
  'examples.c',
)
