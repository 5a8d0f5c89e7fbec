uses += layers['formats']
sources += files(
  '../support/program.c',
  'check_test.c',
  'cli_test.c',
  'count_test.c',
  'path_test.c',
  'placements_test.c',
  'solve_test.c',
  'table_test.c',
  'tour_test.c',
)
