uses += layers['classroom']
sources += files(
  '../support/drive.c',
  '../support/oracle.c',
  '../support/program.c',
  '../support/scratch.c',
  '../support/textbook_knight.c',
  'built_in_test.c',
  'grade_test.c',
  'lesson_check_test.c',
  'lesson_test.c',
  'marking_test.c',
  'presenter_test.c',
  'worksheet_test.c',
  'written_test.c',
)
if cairo.found()
  sources += files('folder_test.c', 'lesson_print_test.c')
endif
