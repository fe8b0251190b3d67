#include "engine/base/environment.h"

#include <glib.h>
#include <unistd.h>

/* The environment is replaced by a changed copy with one atomic store. No copy is ever freed, so a
 * thread that is reading an earlier one is not disturbed. */
void oc_environment_set(const char *name, const char *value)
{
    static GSList *copies;

    if (g_strcmp0(g_getenv(name), value) == 0)
        return;

    char **copy = g_environ_setenv(g_get_environ(), name, value, TRUE);

    copies = g_slist_prepend(copies, copy);
    g_atomic_pointer_set(&environ, copy);
}
