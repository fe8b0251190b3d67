#include "app/cli/command.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/formats/open.h"
#include "engine/formats/warnings.h"
#include "engine/rules/faults.h"
#include "engine/rules/rule-options.h"

#define CLASSIC_SEATS 4
#define LABEL_WIDTH 30

OcExit oc_call_misuse(const OcCall *call, const char *cause, GError **error)
{
    g_set_error(error, OC_ERROR, OC_ERROR_INVALID, _("%s\nFor help, run “oceano-cli %s --help”."),
                cause, call->name);
    return OC_EXIT_BAD_INPUT;
}

gboolean oc_call_parse(OcCall *call, const GOptionEntry *entries, OcGameOptions *options,
                       guint min_operands, guint max_operands, GError **error)
{
    gboolean version = FALSE;
    const GOptionEntry common[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_("Print JSON, for programs"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->operands, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) failure = NULL;
    g_autofree char *cause = NULL;

    if (entries != NULL)
        g_option_context_add_main_entries(call->context, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(call->context, common, GETTEXT_PACKAGE);
    if (options != NULL)
        g_option_context_add_group(call->context, oc_game_options_new_group(options));
    /* GLib's own --help would keep the game options for --help-all. */
    for (char **at = call->arguments; *at != NULL && strcmp(*at, "--") != 0; at++) {
        if (strcmp(*at, "--help") == 0 || strcmp(*at, "-h") == 0) {
            g_free(*at);
            *at = g_strdup("--help-all");
        }
    }

    if (!g_option_context_parse_strv(call->context, &call->arguments, &failure)) {
        oc_call_misuse(call, failure->message, error);
        return FALSE;
    }
    if (version) {
        oc_cli_print_version();
        exit(OC_EXIT_DONE);
    }
    if (call->operands == NULL)
        call->operands = g_new0(char *, 1);
    if (g_strv_length(call->operands) > max_operands)
        cause = g_strdup_printf(_("“%s” is one argument too many."), call->operands[max_operands]);
    else if (g_strv_length(call->operands) < min_operands)
        cause =
            g_strdup_printf(_("An argument is missing: oceano-cli %s %s"), call->name, call->usage);
    else
        return TRUE;
    oc_call_misuse(call, cause, error);
    return FALSE;
}

gboolean oc_cli_read_number(const char *text, const char *what, guint64 min, guint64 max,
                            guint64 *number, GError **error)
{
    return text == NULL || oc_parse_number(text, what, min, max, number, error);
}

gboolean oc_cli_require_valid(const OcMap *map, GError **error)
{
    g_autoptr(GArray) faults = oc_map_faults(map);
    g_autoptr(GString) message = NULL;

    if (faults->len == 0)
        return TRUE;
    message = g_string_new(_("The map cannot be played."));
    for (guint i = 0; i < faults->len; i++) {
        const OcFault *fault = &g_array_index(faults, OcFault, i);

        g_string_append_printf(message, "\n  %s: %s", oc_fault_keyword(fault->code),
                               fault->message);
    }
    g_set_error_literal(error, OC_ERROR, OC_ERROR_FAULTS, message->str);
    return FALSE;
}

OcBoard *oc_cli_open_board(const char *name, GError **error)
{
    g_autoptr(OcMap) map = oc_open_map(name, error);

    return map != NULL && oc_cli_require_valid(map, error) ? oc_board_new(map, error) : NULL;
}

guint oc_cli_default_seats(const OcMap *map)
{
    return map->mode == OC_MODE_CLASSIC ? CLASSIC_SEATS : 2;
}

void oc_cli_note_idle_rules(const OcSetup *setup, OcMode mode)
{
    const OcRuleOption *rounds = oc_rule_find("rounds");
    g_autoptr(GArray) warnings = setup->deck != NULL ? oc_deck_warnings(setup->deck) : NULL;

    for (guint i = 0; warnings != NULL && i < warnings->len; i++)
        g_printerr("oceano-cli: %s\n", g_array_index(warnings, OcMapWarning, i).message);
    if (setup->rounds != oc_rule_default(rounds, setup) && setup->minutes > 0)
        g_printerr("oceano-cli: %s\n", _("The rule rounds has no effect together with minutes."));
    else if (setup->rounds != oc_rule_default(rounds, setup) && setup->goal != OC_GOAL_POINTS &&
             setup->goal != OC_GOAL_TOURNAMENT)
        g_printerr("oceano-cli: %s\n", _("The rule rounds has no effect without goal=points."));
    if (setup->strategic_move == OC_MOVE_ANY && mode == OC_MODE_CLASSIC)
        g_printerr("oceano-cli: %s\n",
                   _("The rule strategic-move has no effect on a classic map."));
}

OcExit oc_cli_status(GError *const *error)
{
    return g_error_matches(*error, OC_ERROR, OC_ERROR_FAULTS) ? OC_EXIT_FAULTS : OC_EXIT_BAD_INPUT;
}

void oc_cli_print_version(void)
{
    g_print("oceano-cli %s\n", OC_VERSION);
}

void oc_cli_print_bytes(GBytes *bytes)
{
    fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
    g_bytes_unref(bytes);
}

void oc_cli_print_json(OcJsonWriter *writer)
{
    oc_cli_print_bytes(oc_json_writer_finish(writer));
}

void oc_cli_print_column(const char *text, guint width)
{
    g_print("%s%*s", text, MAX(2, (int)width - (int)g_utf8_strlen(text, -1)), "");
}

void oc_cli_print_row(const char *label, const char *value)
{
    oc_cli_print_column(label, LABEL_WIDTH);
    g_print("%s\n", value);
}
