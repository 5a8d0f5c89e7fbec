uses += layers['engine']
sources += files(
  '../support/oracle.c',
  '../support/textbook_knight.c',
  'attacks_test.c',
  'count_test.c',
  'distances_test.c',
  'obstacle_test.c',
  'paths_test.c',
  'table_test.c',
  'verdict_test.c',
  'workers_test.c',
)
