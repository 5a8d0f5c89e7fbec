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
  'lettering.c',
  'links.c',
  'overview.c',
  'paper_notes.c',
  'pen.c',
  'plain_text.c',
  'printed_board.c',
  'raster.c',
  'search_drawing.c',
  'slide_layout.c',
  'slides.c',
  'squares.c',
  'swatch.c',
  'tex.c',
  'tikz_pen.c',
  'tile.c',
)

if cairo.found()
  sources += files('cairo_pen.c', 'pango_loader.c', 'raster_pen.c', 'svg_pen.c', 'typeset.c')
  # Only Pango's headers are used here: pango_loader.c opens the library when it is needed.
  pango = dependency('pangocairo', version: '>= 1.44', include_type: 'system')
  pango_file = 'libpangocairo-1.0' + (host_machine.system() == 'darwin' ? '.0.dylib' : '.so.0')
  uses += [
    cairo,
    cc.find_library('dl', required: false),
    pango.partial_dependency(compile_args: true, includes: true),
    declare_dependency(compile_args: '-DPANGO_LIBRARY="@0@"'.format(pango_file)),
  ]
else
  sources += files('no_cairo.c')
endif
