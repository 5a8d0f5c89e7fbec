uses += layers['explorer']
sources += files(
  '../support/drive.c',
  'command_test.c',
  'player_test.c',
  'saved_test.c',
  'solver_test.c',
  'undo_test.c',
)
