uses += layers['engine']
sources += files(
  '../support/program.c',
  'cli_test.c',
)
