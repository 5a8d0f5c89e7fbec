sources += files(
  'knight.c',
  'knight_notes.c',
  'notes.c',
  'outline.c',
  'palette.c',
  'queens.c',
  'queens_notes.c',
  'scene.c',
  'search_notes.c',
  'table.c',
  'wrap.c',
)
