uses += ncurses
sources += files(
  'input.c',
  'screen.c',
  'signals.c',
  'terminal.c',
  'token.c',
  'true_colour.c',
)
