uses += layers['ui']
sources += files(
  '../support/drive.c',
  '../support/program.c',
  '../support/scratch.c',
  'board_test.c',
  'chooser_test.c',
  'events_test.c',
  'game_test.c',
  'knight_test.c',
  'lesson_test.c',
  'pointer_test.c',
  'queens_test.c',
  'search_test.c',
  'stage.c',
)
