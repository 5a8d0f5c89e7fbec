uses += layers['views']
sources += files(
  '../support/drive.c',
  '../support/oracle.c',
  'legend_test.c',
  'scene_test.c',
  'search_layout_test.c',
  'wrap_test.c',
)
