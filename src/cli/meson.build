sources += files(
  'check.c',
  'cli.c',
  'explore.c',
  'input.c',
  'path.c',
  'report.c',
  'request.c',
  'request_board.c',
  'shell.c',
  'solve.c',
  'table.c',
  'watch.c',
)
