uses += [layers['terminal'], vterm, maths]
uses += declare_dependency(include_directories: include_directories('../../src'))
sources += files(
  '../project/whole.c',
  '../support/decoders.c',
  '../support/pty.c',
  '../support/pty_images.c',
  '../support/pty_screen.c',
  'click_test.c',
  'encoders_test.c',
  'home_test.c',
  'images_test.c',
  'input_test.c',
  'kinds.c',
  'kinds_test.c',
  'leaving_test.c',
  'looks_test.c',
  'monkey.c',
  'monkey_test.c',
  'pace_test.c',
  'progress_test.c',
  'size_test.c',
  'user.c',
)
