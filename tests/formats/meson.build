uses += layers['formats']
sources += files(
  '../support/oracle.c',
  '../support/puzzle.c',
  '../support/reading.c',
  'number_grid_test.c',
  'reader_test.c',
  'styles_test.c',
  'verdict_text_test.c',
  'writer_test.c',
)
