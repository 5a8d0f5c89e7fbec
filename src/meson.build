# Lowest layer first. Each folder lists its files in `sources` and its outside libraries in `uses`,
# and becomes a static library that may call only the layers before it.
layer_names = [
  'engine',
  'formats',
  'explorer',
  'views',
  'figure',
  'classroom',
  'ui',
  'terminal',
  'cli',
]
layers = {}
libraries = []
beneath = []
foreach layer : layer_names
  sources = []
  uses = []
  subdir(layer)
  library = static_library(
    layer, sources,
    c_args: strict, include_directories: headers, dependencies: beneath + uses,
  )
  libraries += library
  beneath = [declare_dependency(
    link_with: library, include_directories: headers, dependencies: beneath + uses,
  )]
  layers += {layer: beneath[0]}
endforeach

# The one call upwards: `explorer` declares the table of views, and `views` fills it in.
layers += {'explorer': layers['views']}
