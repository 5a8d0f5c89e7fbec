sources += files(
  'deduction.c',
  'explain.c',
  'placement_puzzle.c',
  'reasoner.c',
  'route_puzzle.c',
)
