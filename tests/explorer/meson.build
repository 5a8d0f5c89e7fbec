uses += layers['classroom']
sources += files(
  '../support/drive.c',
  '../support/program.c',
  '../support/scratch.c',
  'annotations_test.c',
  'command_test.c',
  'document_test.c',
  'game_test.c',
  'player_test.c',
  'puzzle_test.c',
  'recent_test.c',
  'routes_test.c',
  'saved_test.c',
  'settings_test.c',
  'solver_test.c',
  'undo_test.c',
)
