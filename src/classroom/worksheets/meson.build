sources += files(
  'exercise.c',
  'folder.c',
  'sheets.c',
  'worksheet.c',
)
