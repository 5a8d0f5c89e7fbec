uses += jansson
sources += files(
  'diagnosis_text.c',
  'form.c',
  'found_board.c',
  'journey_text.c',
  'number_grid.c',
  'number_rows.c',
  'route_file.c',
  'tour_text.c',
  'verdict_text.c',
  'writer.c',
)

subdir('read')
subdir('text')
