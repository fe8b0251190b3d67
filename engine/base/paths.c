#include "config.h"

#include "engine/base/paths.h"

#include <string.h>

/* Returns the executable's folder, or the configured one on a system that cannot tell. */
static char *executable_folder(void)
{
    g_autofree char *executable = g_file_read_link("/proc/self/exe", NULL);
    return executable ? g_path_get_dirname(executable) : g_strdup(OC_BINDIR);
}

static gpointer find_build_root(gpointer unused)
{
    g_autofree char *folder = executable_folder();

    /* The program may be installed inside a build tree. It then lies in a folder named like
     * OC_BINDIR, which no folder of the tree itself is. */
    g_autofree char *name = g_path_get_basename(folder);
    g_autofree char *bin = g_path_get_basename(OC_BINDIR);
    if (g_str_equal(name, bin))
        return NULL;

    for (char *end = folder + strlen(folder); end && end != folder; end = strrchr(folder, '/')) {
        *end = '\0';
        g_autofree char *marker = g_build_filename(folder, "meson-private", NULL);
        if (g_file_test(marker, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&folder);
    }
    return NULL;
}

const char *oc_paths_build_root(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, find_build_root, NULL);
}

char *oc_paths_installed(const char *configured)
{
    g_auto(GStrv) from = g_strsplit(OC_BINDIR, "/", -1);
    g_auto(GStrv) to = g_strsplit(configured, "/", -1);
    g_autoptr(GString) relative = g_string_new(".");
    g_autofree char *folder = executable_folder();
    guint common = 0;

    while (from[common] && to[common] && g_str_equal(from[common], to[common]))
        common++;
    for (guint i = common; from[i]; i++)
        g_string_append(relative, "/..");
    for (guint i = common; to[i]; i++)
        g_string_append_printf(relative, "/%s", to[i]);
    return g_canonicalize_filename(relative->str, folder);
}
