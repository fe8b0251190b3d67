#include "tests/window/app-driver.h"

#include "app/shell/application.h"
#include "app/shell/window.h"

/* A process can register only one application, so it is kept, and each start is a new window. */
static GtkApplication *get_application(void)
{
    static OcApplication *application;

    if (!application) {
        g_autoptr(GError) error = NULL;
        application = oc_application_new(NULL);
        g_application_register(G_APPLICATION(application), NULL, &error);
        g_assert_no_error(error);
    }
    return GTK_APPLICATION(application);
}

GtkWindow *oc_driver_start_app(const char *first_argument, ...)
{
    g_autoptr(GPtrArray) argv = g_ptr_array_new_null_terminated(8, NULL, TRUE);
    va_list arguments;

    g_ptr_array_add(argv, (gpointer) "oceano");
    va_start(arguments, first_argument);
    for (const char *next = first_argument; next; next = va_arg(arguments, const char *))
        g_ptr_array_add(argv, (gpointer)next);
    va_end(arguments);

    g_autoptr(GError) error = NULL;
    g_autoptr(OcLaunch) launch = oc_launch_parse((const char *const *)argv->pdata, &error);
    g_assert_no_error(error);

    GtkWindow *window = GTK_WINDOW(oc_window_launch(get_application(), launch));
    GtkStack *pages = GTK_STACK(adw_bin_get_child(ADW_BIN(oc_driver_find(window, "@OcNavigator"))));

    OC_WAIT_UNTIL(gtk_stack_get_visible_child(pages) != NULL);
    oc_driver_present(window);
    return window;
}
