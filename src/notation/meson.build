uses += jansson
sources += files(
  'words.c',
)
