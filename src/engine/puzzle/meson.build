sources += files(
  'attacks.c',
  'board.c',
  'rule.c',
  'square.c',
  'verdict.c',
)
