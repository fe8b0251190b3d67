#include "ui/settings/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "engine/base/i18n.h"
#include "engine/base/paths.h"

/* The schema beside the executable comes first, so that another installed release cannot shadow
 * it. */
static GSettingsSchema *find_schema(void)
{
    const char *build_root = oc_paths_build_root();
    g_autofree char *folder = build_root ? g_build_filename(build_root, "data", "desktop", NULL)
                                         : oc_paths_installed(OC_DATADIR "/glib-2.0/schemas");
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    GSettingsSchemaSource *own =
        g_settings_schema_source_new_from_directory(folder, system, FALSE, NULL);
    GSettingsSchema *schema = NULL;

    if (own || system)
        schema = g_settings_schema_source_lookup(own ? own : system, OC_APP_ID, TRUE);
    g_clear_pointer(&own, g_settings_schema_source_unref);
    if (!schema) {
        g_printerr(_("Oceano is not fully installed: its settings schema is missing from %s\n"),
                   folder);
        exit(EXIT_FAILURE);
    }
    return schema;
}

/* A file of our own works without a session bus and follows this process's XDG folders, neither of
 * which is true of dconf. Where it cannot be written, choices still hold until the program ends. */
static GSettingsBackend *choose_backend(void)
{
    const char *wanted = g_getenv("GSETTINGS_BACKEND");
    if (wanted && !g_str_equal(wanted, "keyfile"))
        return g_settings_backend_get_default();

    g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "oceano", NULL);
    g_autofree char *path = g_build_filename(folder, "settings.ini", NULL);
    if (g_mkdir_with_parents(folder, 0700) != 0 || g_access(folder, W_OK) != 0)
        return g_memory_settings_backend_new();
    return g_keyfile_settings_backend_new(path, "/games/oceano/Oceano/", "Oceano");
}

GSettings *oc_settings_get(void)
{
    static GSettings *settings;

    if (!settings) {
        g_autoptr(GSettingsSchema) schema = find_schema();
        g_autoptr(GSettingsBackend) backend = choose_backend();
        settings = g_settings_new_full(schema, backend, NULL);
    }
    return settings;
}

double oc_settings_get_pace(void)
{
    static const double paces[] = {
        [OC_SPEED_SLOW] = 1.8,
        [OC_SPEED_NORMAL] = 1,
        [OC_SPEED_FAST] = 0.4,
        [OC_SPEED_INSTANT] = 0,
    };

    return paces[g_settings_get_enum(oc_settings_get(), OC_SETTING_SPEED)];
}
