uses += layers['ui']
sources += files(
  'keys_test.c',
  'motion_test.c',
  'viewport_test.c',
)
