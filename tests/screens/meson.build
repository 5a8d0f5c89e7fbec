uses += layers['ui']
sources += files(
  '../support/drive.c',
  'events_test.c',
  'knight_test.c',
  'queens_test.c',
  'stage.c',
)
