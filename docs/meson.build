configure_file(
  input: 'queenside.1.in', output: 'queenside.1',
  configuration: {
    'VERSION': meson.project_version(),
    'DATADIR': get_option('prefix') / data_folder,
  },
  install_dir: get_option('mandir') / 'man1',
)

install_data('../README.md', install_dir: manual_folder)
install_subdir(
  meson.current_source_dir(),
  exclude_files: ['meson.build', 'queenside.1.in'], install_dir: manual_folder,
)
