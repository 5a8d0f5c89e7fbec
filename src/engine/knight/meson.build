sources += files(
  'leaper.c',
)
