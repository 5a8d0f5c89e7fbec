uses += layers['figure']
sources += files(
  '../support/program.c',
  '../support/scratch.c',
  'annotations_test.c',
  'command_test.c',
  'figure_test.c',
  'fixture.c',
  'outline_test.c',
  'subcommand_test.c',
)
sources += cairo.found() ? files('cairo_test.c', 'diagram_test.c', 'lettering_test.c', 'slides_test.c') : files('no_cairo_test.c')
