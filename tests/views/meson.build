uses += layers['views']
sources += files(
  '../support/drive.c',
  '../support/oracle.c',
  'scene_test.c',
  'wrap_test.c',
)
