/* The commands that list the built-in puzzles and solve a position. */
#include "engine/formats/puzzles.h"
#include "app/cli/command.h"
#include "engine/analysis/solver.h"
#include "engine/formats/builtin.h"

#define ID_COLUMN 14
#define CHANCE_COLUMN 8

static void print_puzzles_json(void)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_array(writer, NULL, OC_JSON_INLINE);
    for (const char *const *id = oc_puzzle_ids(); *id != NULL; id++) {
        const OcMap *map = oc_builtin_map(*id);

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "id", *id);
        oc_json_write_string(writer, "name", oc_text_get(&map->name));
        oc_json_write_double(writer, "chance", map->puzzle_chance);
        for (OcPuzzleIdea idea = 0; idea < OC_N_IDEAS; idea++)
            if (oc_puzzle_has_idea(*id, idea))
                oc_json_write_string(writer, "idea", oc_puzzle_idea_keyword(idea));
        oc_json_end(writer);
    }
    oc_json_end(writer);
    oc_cli_print_json(writer);
}

OcExit oc_command_puzzles(OcCall *call, GError **error)
{
    if (!oc_call_parse(call, NULL, NULL, 0, 0, error))
        return OC_EXIT_BAD_INPUT;
    if (call->json) {
        print_puzzles_json();
        return OC_EXIT_DONE;
    }
    for (const char *const *id = oc_puzzle_ids(); *id != NULL; id++) {
        const OcMap *map = oc_builtin_map(*id);
        g_autofree char *chance = oc_format_percent(map->puzzle_chance, 0);

        oc_cli_print_column(*id, ID_COLUMN);
        oc_cli_print_column(chance, CHANCE_COLUMN);
        g_print("%s\n", oc_text_get(&map->name));
    }
    return OC_EXIT_DONE;
}

OcExit oc_command_solve(OcCall *call, GError **error)
{
    OcSolution solution;

    if (!oc_call_parse(call, NULL, NULL, 1, 1, error))
        return OC_EXIT_BAD_INPUT;

    g_autoptr(OcBoard) board = oc_cli_open_board(call->operands[0], error);
    if (board == NULL || !oc_solve_map(board->map, NULL, &solution, error))
        return oc_cli_status(error);

    g_autofree char *action = oc_action_to_text(&solution.action, board);
    if (call->json) {
        OcJsonWriter *writer = oc_json_writer_new();

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_double(writer, "chance", solution.chance);
        oc_json_write_string(writer, "action", action);
        oc_json_end(writer);
        oc_cli_print_json(writer);
    } else {
        g_autofree char *chance = oc_format_percent(solution.chance, 2);

        oc_cli_print_row(_("Best chance in this turn"), chance);
        oc_cli_print_row(_("First action"), action);
    }
    return OC_EXIT_DONE;
}
