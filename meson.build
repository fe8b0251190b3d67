project(
  'oceano', 'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'games.oceano.Oceano'
with_window = get_option('window')

# The floor is Debian 12. Pinning both ends keeps newer API out and newer deprecations quiet.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Oceano"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # A fused multiply-add rounds differently, and a seed must give the same game on any machine.
    '-ffp-contract=off',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# The x87 unit keeps extra precision in intermediate results, which would change a seed's game.
if host_machine.cpu_family() == 'x86'
  add_project_arguments('-msse2', '-mfpmath=sse', language: 'c')
endif

m_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
cairo_dep = dependency('pangocairo', include_type: 'system')
if with_window
  gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adw_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  pulse_dep = dependency('libpulse-simple', required: get_option('pulseaudio'), include_type: 'system')
endif

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('OC_APP_ID', app_id)
config.set_quoted('OC_VERSION', meson.project_version())
config.set_quoted('OC_BINDIR', get_option('prefix') / get_option('bindir'))
config.set_quoted('OC_DATADIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('OC_LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
root_include = include_directories('.')

subdir('po')
subdir('data')
subdir('engine')
subdir('ui')
subdir('editor')
subdir('app')
if get_option('tests')
  subdir('tests')
endif
