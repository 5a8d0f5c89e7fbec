# These tests reach beneath the public headers, to swap kernels and to starve the search of memory.
uses += declare_dependency(include_directories: include_directories('../../../src'))

# None of its vectors leaves the file, so how the compiler would pass one is of no concern.
uses += declare_dependency(link_with: static_library(
  'imitation-avx512', 'imitation_avx512.c',
  c_args: cc.get_supported_arguments('-Wno-psabi'), dependencies: uses,
))

sources += files(
  'completion_map_test.c',
  'count_test.c',
  'kernel_test.c',
  'naive.c',
  'sequences_test.c',
)
