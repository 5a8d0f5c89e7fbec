uses += [ncurses, zlib]
sources += files(
  'image_layer.c',
  'images.c',
  'input.c',
  'kitty.c',
  'queries.c',
  'screen.c',
  'signals.c',
  'sixel.c',
  'terminal.c',
  'token.c',
  'true_colour.c',
)
