sources += files(
  'check.c',
  'cli.c',
  'explore.c',
  'input.c',
  'report.c',
  'request.c',
  'request_board.c',
  'shell.c',
  'solve.c',
  'watch.c',
)
