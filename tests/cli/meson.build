uses += layers['engine']
sources += files(
  '../support/program.c',
  'cli_test.c',
  'path_test.c',
  'table_test.c',
  'count_test.c',
)
