uses += [layers['terminal'], vterm, maths]
sources += files(
  '../support/pty.c',
  'click_test.c',
  'home_test.c',
  'input_test.c',
  'kinds_test.c',
  'leaving_test.c',
  'monkey.c',
  'monkey_test.c',
  'pace_test.c',
  'size_test.c',
  'user.c',
)
