sources += files(
  'annotation_drawing.c',
  'booklet.c',
  'caption.c',
  'commands.c',
  'coordinates.c',
  'diagram.c',
  'export.c',
  'figure.c',
  'layout.c',
  'lesson_page.c',
  'lettering.c',
  'links.c',
  'overview.c',
  'paper_notes.c',
  'pen.c',
  'plain_text.c',
  'printed_board.c',
  'raster.c',
  'search_drawing.c',
  'slides.c',
  'squares.c',
  'swatch.c',
  'tex.c',
  'tikz_pen.c',
  'tile.c',
)

if cairo.found()
  sources += files('cairo_pen.c', 'raster_pen.c', 'svg_pen.c', 'typeset.c')
  uses += [cairo, dependency('pangocairo', version: '>= 1.44', include_type: 'system')]
else
  sources += files('no_cairo.c')
endif
