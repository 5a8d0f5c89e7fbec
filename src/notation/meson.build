uses += jansson
sources += files(
  'narration.c',
  'narration_code.c',
  'narration_knight.c',
  'narration_queens.c',
  'narration_quiz.c',
  'journey_text.c',
  'form.c',
  'verdict_text.c',
  'words.c',
  'writer.c',
)

subdir('read')
