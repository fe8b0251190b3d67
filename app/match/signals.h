/* Short forms of the GObject signal calls that the classes of a match make many times. */
#pragma once

#include <glib-object.h>

/* Creates a signal that returns nothing. It has one parameter, or none for G_TYPE_NONE. */
static inline guint oc_signal_new(const char *name, GType owner, GType parameter)
{
    return g_signal_new(name, owner, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        parameter == G_TYPE_NONE ? 0 : 1, parameter);
}

/* Creates a signal with one pointer parameter. The first handler that returns TRUE stops it. */
static inline guint oc_veto_signal_new(const char *name, GType owner)
{
    return g_signal_new(name, owner, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
                        NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
}

/* Calls `handler` with `listener` as its first argument, for as long as both objects exist. */
#define oc_listen(listener, source, signal, handler)                                               \
    g_signal_connect_object(source, signal, G_CALLBACK(handler), listener, G_CONNECT_SWAPPED)
