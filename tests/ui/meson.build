uses += layers['ui']
sources += files(
  'keys_test.c',
  'viewport_test.c',
)
