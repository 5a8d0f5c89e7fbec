project(
  'queenside', 'c',
  version: '1.1.0',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')

glib = dependency('glib-2.0', version: '>= 2.72', include_type: 'system')
gmp = dependency('gmp')
jansson = dependency('jansson')
zlib = dependency('zlib', include_type: 'system')
ncurses = dependency('ncursesw')
threads = dependency('threads')
maths = cc.find_library('m', required: false)
cairo = dependency('cairo', required: get_option('cairo'), include_type: 'system')

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  # GLib then warns of calls newer than that release, and not of those deprecated since.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72',
  '-DQUEENSIDE_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

strict = cc.get_supported_arguments(
  '-Wcast-qual', '-Wconversion', '-Wformat=2', '-Wmissing-prototypes', '-Wpedantic', '-Wshadow',
  '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
  # Newer clangs count these under -Wconversion, though in C an enum's constant is a plain int.
  '-Wno-enum-enum-conversion', '-Wno-enum-float-conversion',
)
headers = include_directories('include')

subdir('src')

# Linking every layer whole makes it an error for two of them to define the same name.
queenside = executable(
  'queenside', 'src/main.c',
  c_args: strict, dependencies: layers['cli'], link_whole: libraries, install: true,
)

data_folder = get_option('datadir')
manual_folder = data_folder / 'doc' / 'queenside'
subdir('assets')
subdir('docs')

subdir('tests')
