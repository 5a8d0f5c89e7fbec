sources += files(
  'attacks.c',
  'board.c',
  'square.c',
  'verdict.c',
)
