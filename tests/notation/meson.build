uses += layers['notation']
sources += files(
  '../support/oracle.c',
  'verdict_text_test.c',
)
