uses += jansson
sources += files(
  'journey_text.c',
  'words.c',
)
