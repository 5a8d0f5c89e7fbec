foreach folder : ['boards', 'lessons']
  install_subdir(folder, install_dir: data_folder / 'queenside')
endforeach

# The manual's pages find their pictures by relative links.
install_subdir('screenshots', install_dir: manual_folder / 'assets')

install_data(
  'completions/queenside.bash',
  rename: 'queenside', install_dir: data_folder / 'bash-completion/completions',
)
install_data('completions/queenside.fish', install_dir: data_folder / 'fish/vendor_completions.d')

# Debian's zsh looks in site-functions only under /usr/local.
debian_zsh = get_option('prefix') == '/usr' and import('fs').exists('/etc/debian_version')
install_data(
  'completions/_queenside',
  install_dir: data_folder / 'zsh' / (debian_zsh ? 'vendor-completions' : 'site-functions'),
)
