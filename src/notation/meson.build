uses += jansson
sources += files(
  'journey_text.c',
  'form.c',
  'reader.c',
  'verdict_text.c',
  'words.c',
  'writer.c',
)
