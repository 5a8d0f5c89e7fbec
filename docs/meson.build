# The program writes its own subcommands and options into the man page.
if meson.can_run_host_binaries()
  template = configure_file(
    input: 'queenside.1.in', output: 'queenside.1.in',
    configuration: {
      'VERSION': meson.project_version(),
      'DATADIR': get_option('prefix') / data_folder,
      'OPTIONS': '@OPTIONS@',
    },
  )
  custom_target(
    input: template, output: 'queenside.1',
    command: [queenside, '--man-page', '@INPUT@'], capture: true,
    install: true, install_dir: get_option('mandir') / 'man1',
  )
endif

install_data('../README.md', install_dir: manual_folder)
install_subdir(
  meson.current_source_dir(),
  exclude_files: ['meson.build', 'queenside.1.in'], install_dir: manual_folder,
)
