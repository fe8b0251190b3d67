/* Preloaded into a GTK program, prints the clock and the CPU time once its first frame is drawn. */
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static gboolean report(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                       gpointer unused)
{
    printf("%f %f\n", (double)g_get_monotonic_time() / G_USEC_PER_SEC,
           (double)clock() / CLOCKS_PER_SEC);
    fflush(stdout);
    return FALSE;
}

static void hook(GType type, const char *signal, GSignalEmissionHook func)
{
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, func, NULL, NULL);
}

static gboolean on_render(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                          gpointer unused)
{
    hook(GDK_TYPE_FRAME_CLOCK, "after-paint", report);
    return FALSE;
}

__attribute__((constructor)) static void install(void)
{
    g_unsetenv("LD_PRELOAD");
    hook(GDK_TYPE_SURFACE, "render", on_render);
}
