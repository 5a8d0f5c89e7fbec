sources += files(
  'cli.c',
)
