baselines = []
foreach job : ['check', 'count', 'table']
  baselines += executable('textbook-' + job, 'textbook_@0@.c'.format(job))
endforeach

folders = '-DPROGRAM_FOLDERS="@0@:@1@"'.format(meson.project_build_root(), meson.current_build_dir())
foreach name : ['solvers', 'jobs']
  program = executable(
    'bench-' + name, 'race.c', name + '.c', c_args: folders, dependencies: layers['engine'],
  )
  benchmark(name, program, depends: [queenside, baselines], timeout: 0)
endforeach

searches = executable(
  'bench-searches', 'searches.c', '../support/oracle.c', '../support/puzzle.c',
  include_directories: include_directories('..'), dependencies: layers['formats'],
)
benchmark('searches', searches)

latency = executable(
  'bench-latency', 'latency.c',
  '../support/decoders.c', '../support/pty.c', '../support/pty_images.c', '../support/pty_screen.c',
  c_args: test_defines, include_directories: test_headers, dependencies: [glib, vterm, zlib],
)
benchmark('latency', latency, depends: queenside, timeout: 0)

sequences = executable(
  'bench-sequences', 'sequences.c', '../support/sequences.c',
  c_args: test_defines, include_directories: test_headers, dependencies: layers['engine'],
)
benchmark('sequences', sequences, timeout: 0)

puzzles = executable('bench-puzzles', 'puzzles.c', dependencies: layers['engine'])
benchmark('puzzles', puzzles, timeout: 0)
