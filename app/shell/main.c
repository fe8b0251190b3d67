#include <stdlib.h>

#include "app/shell/application.h"
#include "engine/base/i18n.h"

#define EXIT_USAGE 2

int main(int argc, char **argv)
{
    g_set_prgname("oceano");
    oc_i18n_init(NULL);
    gtk_disable_setlocale();
    oc_application_apply_language();

    g_autoptr(GError) error = NULL;
    g_autoptr(OcLaunch) launch = oc_launch_parse((const char *const *)argv, &error);
    if (!launch) {
        g_printerr("oceano: %s\n%s\n", error->message, _("Try “oceano --help”."));
        return EXIT_USAGE;
    }
    if (launch->kind == OC_LAUNCH_VERSION) {
        g_print("oceano %s\n", OC_VERSION);
        return EXIT_SUCCESS;
    }

    /* The desktop matches a window to its launcher by this name. */
    g_set_prgname(OC_APP_ID);
    g_set_application_name("Oceano");
    if (!gtk_init_check()) {
        g_printerr("oceano: %s\n", _("There is no display to open a window on. "
                                     "oceano-cli works without one."));
        return EXIT_FAILURE;
    }

    g_autoptr(OcApplication) application = oc_application_new(launch);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
