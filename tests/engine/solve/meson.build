sources += files(
  'all_solutions_test.c',
  'general_test.c',
  'hint_test.c',
  'large_boards_test.c',
  'positions.c',
  'product_test.c',
  'solve_test.c',
)
