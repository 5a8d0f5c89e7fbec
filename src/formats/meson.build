uses += jansson
sources += files(
  'form.c',
  'journey_text.c',
  'verdict_text.c',
  'writer.c',
)

subdir('read')
