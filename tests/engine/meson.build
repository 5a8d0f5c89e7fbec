uses += layers['engine']
sources += files(
  '../support/oracle.c',
  'attacks_test.c',
  'count_test.c',
  'verdict_test.c',
)
