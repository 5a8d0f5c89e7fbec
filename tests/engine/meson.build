uses += layers['engine']
sources += files(
  '../support/oracle.c',
  '../support/puzzle.c',
  '../support/sequences.c',
  '../support/textbook_knight.c',
  'attacks_test.c',
  'deduce_test.c',
  'diagnosis_test.c',
  'distances_test.c',
  'narration_test.c',
  'obstacle_test.c',
  'path_sums_test.c',
  'paths_test.c',
  'quiz_test.c',
  'rewind_test.c',
  'search_knight_test.c',
  'search_pieces_test.c',
  'search_queens_test.c',
  'search_shapes_test.c',
  'summary_test.c',
  'table_test.c',
  'tour_test.c',
  'verdict_test.c',
  'workers_test.c',
)
subdir('count')
subdir('solve')
