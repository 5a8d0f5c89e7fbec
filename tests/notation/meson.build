uses += layers['notation']
sources += files(
  '../support/oracle.c',
  '../support/puzzle.c',
  'narration_test.c',
  'rewind_test.c',
  'reader_test.c',
  'styles_test.c',
  'verdict_text_test.c',
  'writer_test.c',
)
