/* The commands that list, check and draw maps. */
#include "app/cli/command.h"
#include "engine/base/file.h"
#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/formats/open.h"
#include "engine/formats/warnings.h"
#include "engine/rules/faults.h"
#include "ui/render/export.h"

#define ID_COLUMN 18
#define SIZE_COLUMN 28
#define CELLS_SHOWN 12

static char *describe_size(const OcMap *map)
{
    const guint hexes = oc_map_count_hexes(map);
    const guint territories = map->territories->len;

    if (map->mode == OC_MODE_DUEL)
        return g_strdup_printf(oc_ngettext("duel, %u hex", "duel, %u hexes", hexes), hexes);
    return g_strdup_printf(
        oc_ngettext("classic, %u territory", "classic, %u territories", territories), territories);
}

static void write_summary(OcJsonWriter *writer, const OcMap *map)
{
    oc_json_write_string(writer, "mode", oc_mode_keyword(map->mode));
    oc_json_write_string(writer, "name",
                         map->name.en != NULL ? map->name.en : oc_text_in(&map->name, "it"));
    oc_json_write_int(writer, "hexes", oc_map_count_hexes(map));
}

static void print_maps(const char *const *ids)
{
    for (const char *const *id = ids; *id != NULL; id++) {
        g_autofree char *size = describe_size(oc_builtin_map(*id));

        oc_cli_print_column(*id, ID_COLUMN);
        oc_cli_print_column(size, SIZE_COLUMN);
        g_print("%s\n", oc_text_get(&oc_builtin_map(*id)->name));
    }
}

static void write_maps(OcJsonWriter *writer, const char *const *ids, gboolean retired)
{
    for (const char *const *id = ids; *id != NULL; id++) {
        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "id", *id);
        write_summary(writer, oc_builtin_map(*id));
        if (retired)
            oc_json_write_boolean(writer, "retired", TRUE);
        oc_json_end(writer);
    }
}

OcExit oc_command_maps(OcCall *call, GError **error)
{
    OcJsonWriter *writer;

    if (!oc_call_parse(call, NULL, NULL, 0, 0, error))
        return OC_EXIT_BAD_INPUT;
    if (!call->json) {
        print_maps(oc_builtin_map_ids());
        g_print("\n%s\n", _("Retired maps, which are not on the start page:"));
        print_maps(oc_builtin_retired_map_ids());
        return OC_EXIT_DONE;
    }
    writer = oc_json_writer_new();
    oc_json_begin_array(writer, NULL, OC_JSON_INLINE);
    write_maps(writer, oc_builtin_map_ids(), FALSE);
    write_maps(writer, oc_builtin_retired_map_ids(), TRUE);
    oc_json_end(writer);
    oc_cli_print_json(writer);
    return OC_EXIT_DONE;
}

static void write_borders(OcJsonWriter *writer, const OcBoard *board)
{
    oc_json_begin_object(writer, "borders", OC_JSON_INLINE);
    for (guint t = board->n_ships; t < board->n_territories; t++) {
        oc_json_begin_array(writer, board->territories[t].id, OC_JSON_INLINE);
        OC_SET_FOREACH (neighbour, &board->borders[t], board->n_words)
            oc_json_write_string(writer, NULL, board->territories[neighbour].id);
        oc_json_end(writer);
    }
    oc_json_end(writer);
}

static void write_finding(OcJsonWriter *writer, const char *code, const char *message,
                          const GArray *cells)
{
    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_string(writer, "code", code);
    oc_json_write_string(writer, "message", message);
    oc_json_write_cells(writer, "cells", cells);
    oc_json_end(writer);
}

static void print_check_json(const OcMap *map, const GArray *faults, const GArray *warnings)
{
    g_autoptr(OcBoard) board = faults->len == 0 ? oc_board_new(map, NULL) : NULL;
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_boolean(writer, "valid", faults->len == 0);
    write_summary(writer, map);
    oc_json_begin_array(writer, "faults", OC_JSON_INLINE);
    for (guint i = 0; i < faults->len; i++) {
        const OcFault *fault = &g_array_index(faults, OcFault, i);

        write_finding(writer, oc_fault_keyword(fault->code), fault->message, fault->cells);
    }
    oc_json_end(writer);
    oc_json_begin_array(writer, "warnings", OC_JSON_INLINE);
    for (guint i = 0; i < warnings->len; i++) {
        const OcMapWarning *warning = &g_array_index(warnings, OcMapWarning, i);

        write_finding(writer, oc_map_warning_keyword(warning->code), warning->message,
                      warning->cells);
    }
    oc_json_end(writer);
    if (board != NULL)
        write_borders(writer, board);
    oc_json_end(writer);
    oc_cli_print_json(writer);
}

static void print_check(const OcMap *map, const GArray *faults, const GArray *warnings)
{
    g_autofree char *size = describe_size(map);

    g_print("%s (%s)\n", oc_text_get(&map->name), size);
    if (faults->len == 0)
        g_print("%s\n", _("The map is valid."));
    for (guint i = 0; i < faults->len; i++) {
        const OcFault *fault = &g_array_index(faults, OcFault, i);

        g_print("  %s: %s", oc_fault_keyword(fault->code), fault->message);
        for (guint c = 0; c < MIN(fault->cells->len, CELLS_SHOWN); c++)
            g_print(" [%d, %d]", g_array_index(fault->cells, OcCell, c).q,
                    g_array_index(fault->cells, OcCell, c).r);
        g_print("%s\n", fault->cells->len > CELLS_SHOWN ? " …" : "");
    }
    if (warnings->len > 0)
        g_print("%s\n", oc_ngettext("Warning:", "Warnings:", warnings->len));
    for (guint i = 0; i < warnings->len; i++) {
        const OcMapWarning *warning = &g_array_index(warnings, OcMapWarning, i);

        g_print("  %s: %s\n", oc_map_warning_keyword(warning->code), warning->message);
    }
}

OcExit oc_command_check(OcCall *call, GError **error)
{
    g_autoptr(OcMap) map = NULL;
    g_autoptr(GArray) faults = NULL;
    g_autoptr(GArray) warnings = NULL;

    if (!oc_call_parse(call, NULL, NULL, 1, 1, error))
        return OC_EXIT_BAD_INPUT;
    map = oc_open_map(call->operands[0], error);
    if (map == NULL)
        return OC_EXIT_BAD_INPUT;
    faults = oc_map_faults(map);
    warnings = oc_map_warnings(map);
    (call->json ? print_check_json : print_check)(map, faults, warnings);
    if (faults->len == 0)
        return OC_EXIT_DONE;
    g_set_error(error, OC_ERROR, OC_ERROR_FAULTS,
                oc_ngettext("The map has %u fault and cannot be played.",
                            "The map has %u faults and cannot be played.", faults->len),
                faults->len);
    return OC_EXIT_FAULTS;
}

OcExit oc_command_render(OcCall *call, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *width = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         N_("The file to write: .png, .svg or .pdf"), "FILE"},
        {"width", 0, 0, G_OPTION_ARG_FILENAME, &width,
         N_("The width of a PNG or SVG in pixels (default: 1600)"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    guint64 pixels = 0;
    g_autoptr(OcMap) map = NULL;
    g_autoptr(OcGame) game = NULL;
    g_autoptr(GBytes) bytes = NULL;
    OcExportFormat format;
    OcPicture picture;

    if (!oc_call_parse(call, entries, NULL, 1, 1, error))
        return OC_EXIT_BAD_INPUT;
    if (output == NULL)
        return oc_call_misuse(call, _("Name the file to write with -o."), error);
    if (!oc_export_format_for_name(output, &format, error) ||
        !oc_cli_read_number(width, "--width", OC_EXPORT_MIN_WIDTH, OC_EXPORT_MAX_WIDTH, &pixels,
                            error) ||
        !oc_open_map_or_game(call->operands[0], &map, &game, error))
        return OC_EXIT_BAD_INPUT;
    picture = game != NULL ? oc_picture_of_game(game) : oc_picture_of_map(map);
    bytes = oc_export(&picture, format, (int)pixels, error);
    if (bytes == NULL || !oc_file_write(output, bytes, error))
        return OC_EXIT_BAD_INPUT;
    if (call->json) {
        OcJsonWriter *writer = oc_json_writer_new();

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "file", output);
        oc_json_end(writer);
        oc_cli_print_json(writer);
    }
    return OC_EXIT_DONE;
}
