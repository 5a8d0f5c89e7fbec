criterion = dependency('criterion', required: get_option('tests'), include_type: 'system')
vterm = dependency('vterm', required: get_option('tests'), include_type: 'system')
if not (criterion.found() and vterm.found())
  subdir_done()
endif

# Without these, Criterion reports a test as passed after a leak or undefined behaviour.
test_environment = environment({
  'ASAN_OPTIONS': 'abort_on_error=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'TSAN_OPTIONS': 'halt_on_error=1',
  'G_SLICE': 'always-malloc',
  'G_DEBUG': 'fatal-criticals',
})
test_headers = include_directories('.')
test_defines = [
  # One limit for all: Criterion loses track of its timers when their lengths differ.
  '-DSUITE_TIMEOUT=600',
  '-DQUEENSIDE_PROGRAM="@0@"'.format(queenside.full_path()),
  '-DQUEENSIDE_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
]

# Each folder lists its files in `sources`, and what they link with in `uses`.
foreach suite : [
  'engine',
  'formats',
  'explorer',
  'views',
  'ui',
  'screens',
  'figure',
  'classroom',
  'terminal',
  'cli',
  'fuzz',
  'project',
]
  sources = []
  uses = []
  subdir(suite)
  program = executable(
    'test-' + suite, sources,
    c_args: test_defines, include_directories: test_headers, dependencies: uses + criterion,
  )
  test(suite, program, env: test_environment, depends: queenside, timeout: 900)
endforeach

subdir('bench')
subdir('threads')
