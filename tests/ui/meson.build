uses += layers['ui']
sources += files(
  'keys_test.c',
  'motion_test.c',
  'note_picture_test.c',
  'viewport_test.c',
)
