# A test that needs a display is declared like this:
#
#   test('name', with_display, args: executable('test-name', 'test-name.c', dependencies: driver_dep),
#        env: test_env, suite: 'folder', timeout: 600)
#
# driver_dep brings the ui layer; app_driver_dep brings the whole application.
with_display = find_program('with-display')

x11_dep = [dependency('gtk4-x11', include_type: 'system'), dependency('x11')]
driver_lib = static_library(
  'driver', 'driver.c', 'input.c',
  dependencies: [gtk_headers_dep, x11_dep],
)
driver_dep = declare_dependency(link_with: driver_lib, dependencies: [ui_dep, x11_dep])
app_driver_dep = declare_dependency(
  link_with: [static_library('app-driver', 'app-driver.c', dependencies: gtk_headers_dep), driver_lib],
  dependencies: [app_dep, x11_dep],
)
