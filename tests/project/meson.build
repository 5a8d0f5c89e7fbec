uses += [
  layers['ui'],
  declare_dependency(compile_args: '-DQUEENSIDE_LAYERS="@0@"'.format(' '.join(layer_names))),
]
sources += files(
  '../support/program.c',
  '../support/scratch.c',
  'descriptors_test.c',
  'examples_test.c',
  'help_test.c',
  'layers_test.c',
  'references_test.c',
  'tree.c',
  'views_test.c',
  'whole.c',
)
