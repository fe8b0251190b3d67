#include "ui/settings/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "engine/base/i18n.h"
#include "engine/base/paths.h"
#include "ui/settings/settings-file.h"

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

static gboolean can_write_in(const char *folder)
{
    g_autofree char *probe = g_build_filename(folder, ".probe-XXXXXX", NULL);
    const int file = g_mkstemp(probe);

    if (file < 0)
        return FALSE;
    g_unlink(probe);
    const gboolean written = write(file, "\n", 1) == 1;
    close(file);
    return written;
}

/* A file of our own works without a session bus and follows this process's XDG folders, neither of
 * which is true of dconf. Where it cannot be written, choices still hold until the program ends. */
static GSettings *open_own_file(GSettingsSchema *schema)
{
    g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "oceano", NULL);
    g_autofree char *path = g_build_filename(folder, "settings.ini", NULL);
    g_autoptr(GSettingsBackend) backend =
        g_mkdir_with_parents(folder, 0700) == 0 && oc_settings_file_repair(path)
            ? g_keyfile_settings_backend_new(path, g_settings_schema_get_path(schema),
                                             OC_SETTINGS_GROUP)
            : g_memory_settings_backend_new();
    GSettings *settings = g_settings_new_full(schema, backend, NULL);

    if (!can_write_in(folder))
        g_settings_delay(settings);
    return settings;
}

GSettings *oc_settings_get(void)
{
    static GSettings *settings;

    if (!settings) {
        g_autoptr(GSettingsSchema) schema = find_schema();
        const char *backend = g_getenv("GSETTINGS_BACKEND");
        settings = backend && !g_str_equal(backend, "keyfile")
                       ? g_settings_new_full(schema, NULL, NULL)
                       : open_own_file(schema);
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
