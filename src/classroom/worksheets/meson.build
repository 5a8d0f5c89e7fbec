sources += files(
  'exercise.c',
  'folder.c',
  'sheets.c',
  'wording.c',
  'worksheet.c',
)
