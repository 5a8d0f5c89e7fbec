uses += layers['explorer']
sources += files('replay_test.c')

# scripts/fuzz configures a build for libFuzzer, and asks for fuzz-TARGET.
has_libfuzzer = '-fsanitize=fuzzer-no-link' in get_option('c_args')

foreach target : ['commands', 'reader']
  uses += declare_dependency(link_with: static_library(
    'replay-' + target, target + '.c',
    c_args: '-DLLVMFuzzerTestOneInput=fuzz_' + target, dependencies: layers['explorer'],
  ))
  if has_libfuzzer
    executable(
      'fuzz-' + target, target + '.c',
      link_args: '-fsanitize=fuzzer', dependencies: layers['explorer'],
    )
  endif
endforeach
