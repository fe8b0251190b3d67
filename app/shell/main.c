/* This is the entry point of the window program. It reads the command line and runs the
 * application. */
#include <signal.h>
#include <stdlib.h>

#include "app/shell/application.h"
#include "engine/base/environment.h"
#include "engine/base/i18n.h"

#define EXIT_USAGE 2

static gboolean has_accessibility_bus(GDBusConnection *session)
{
    if (g_getenv("AT_SPI_BUS_ADDRESS"))
        return TRUE;

    g_autoptr(GVariant) address =
        session ? g_dbus_connection_call_sync(session, "org.a11y.Bus", "/org/a11y/bus",
                                              "org.a11y.Bus", "GetAddress", NULL, NULL,
                                              G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL)
                : NULL;
    return address != NULL;
}

/* Outside a full desktop, GTK would warn about each service that is not there. */
static void do_without_missing_services(GDBusConnection *session)
{
    if (!g_getenv("GTK_A11Y") && !has_accessibility_bus(session))
        oc_environment_set("GTK_A11Y", "none");
    if (!session && !g_getenv("GSETTINGS_BACKEND"))
        oc_environment_set("GSETTINGS_BACKEND", "keyfile");
}

int main(int argc, char **argv)
{
    /* Beyond a limit on file sizes, a save fails with its cause instead of ending the program. */
    signal(SIGXFSZ, SIG_IGN);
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

    g_autoptr(GDBusConnection) session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    do_without_missing_services(session);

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
