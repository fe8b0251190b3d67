/* The command that imports other games' maps and real places. */
#include "engine/import/import.h"
#include "app/cli/command.h"
#include "engine/formats/map-file.h"

#include <string.h>

OcExit oc_command_import(OcCall *call, GError **error)
{
    g_autofree char *name_field = NULL;
    g_autofree char *group_field = NULL;
    g_autofree char *only = NULL;
    g_autofree char *territories = NULL;
    const GOptionEntry entries[] = {
        {"name-field", 0, 0, G_OPTION_ARG_FILENAME, &name_field,
         N_("Real places: the property that names the regions (default: guessed)"), N_("FIELD")},
        {"group-field", 0, 0, G_OPTION_ARG_FILENAME, &group_field,
         N_("Real places: the property that gives the continents (default: guessed)"), N_("FIELD")},
        {"only", 0, 0, G_OPTION_ARG_FILENAME, &only,
         N_("Real places: use only the regions with this value"), N_("FIELD=VALUE")},
        {"territories", 0, 0, G_OPTION_ARG_FILENAME, &territories,
         N_("Real places: merge the regions down to this many territories"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    guint64 count = 0;
    g_auto(GStrv) filter = NULL;
    g_autoptr(OcImportFile) file = NULL;
    g_autoptr(OcImportResult) result = NULL;
    OcImportOptions options;

    if (!oc_call_parse(call, entries, NULL, 1, 1, error) ||
        !oc_cli_read_number(territories, "--territories", OC_IMPORT_MIN_TERRITORIES,
                            OC_MAX_CLASSIC_TERRITORIES, &count, error))
        return OC_EXIT_BAD_INPUT;
    options = (OcImportOptions){name_field, group_field, .territories = (guint)count};
    if (only != NULL) {
        if (only[0] == '=' || strchr(only, '=') == NULL || !g_utf8_validate(only, -1, NULL))
            return oc_call_misuse(call, _("Write the filter as --only FIELD=VALUE."), error);
        filter = g_strsplit(only, "=", 2);
        options.only_field = g_strstrip(filter[0]);
        options.only_value = g_strstrip(filter[1]);
    }
    file = oc_import_file_load(call->operands[0], error);
    if (file == NULL)
        return OC_EXIT_BAD_INPUT;
    if (oc_import_file_get_format(file) != OC_IMPORT_PLACES &&
        (name_field != NULL || group_field != NULL || only != NULL || territories != NULL))
        return oc_call_misuse(call, _("These options apply only to GeoJSON and TopoJSON files."),
                              error);
    result = oc_import_convert(file, &options, NULL, error);
    if (result == NULL)
        return OC_EXIT_BAD_INPUT;
    for (guint i = 0; i < result->notes->len; i++)
        g_printerr("%s\n", (const char *)result->notes->pdata[i]);
    oc_cli_print_bytes(oc_map_to_bytes(result->map));
    return OC_EXIT_DONE;
}
