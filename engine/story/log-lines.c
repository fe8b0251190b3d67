#include "engine/story/log-lines.h"

#include "engine/base/i18n.h"
#include "engine/story/sentences.h"

static void add_line(GArray *lines, OcLogLine line)
{
    g_array_append_val(lines, line);
}

void oc_log_lines_add_opening(GArray *lines, OcGame *game)
{
    const gboolean deploys =
        oc_game_get_map(game)->mode == OC_MODE_CLASSIC && oc_game_get_start(game) == NULL;
    const gboolean set_up = deploys || oc_game_get_lay(game) != NULL;

    add_line(lines, (OcLogLine){.kind = OC_LOG_HEADING,
                                .player = set_up ? OC_NOBODY : oc_game_get_state(game)->first,
                                .turn = set_up ? 0 : 1});
}

void oc_log_lines_add_action(GArray *lines, OcGame *game, guint index)
{
    const OcReport *report = oc_game_get_report(game, index);
    OcLogLine *last = lines->len > 0 ? &g_array_index(lines, OcLogLine, lines->len - 1) : NULL;
    const OcLogLine line = {OC_LOG_ACTIONS, report->player, report->turn, index, 1, report->action};

    if (last && last->kind == OC_LOG_ACTIONS && last->first + last->n_actions == index &&
        oc_sentence_gathers(oc_game_get_report(game, index - 1), report)) {
        last->n_actions++;
        last->last = report->action;
    } else if (oc_sentence_tells(report)) {
        add_line(lines, line);
    }
    if (report->turn_began) {
        add_line(lines, (OcLogLine){OC_LOG_HEADING, report->next, report->turn + 1});
        if (report->income.to_place + report->income.over_cap > 0)
            add_line(lines, (OcLogLine){OC_LOG_INCOME, report->next, report->turn + 1, index, 1});
    }
}

void oc_log_lines_add_ending(GArray *lines, OcGame *game)
{
    const OcState *state = oc_game_get_state(game);

    if (oc_game_get_phase(game) == OC_PHASE_OVER)
        add_line(lines, (OcLogLine){OC_LOG_VICTORY, state ? state->winner : OC_NOBODY});
}

char *oc_log_line_text(const OcLogLine *line, OcGame *game)
{
    switch (line->kind) {
    case OC_LOG_HEADING:
        if (line->turn == 0)
            return g_strdup(oc_phase_name(oc_game_get_lay(game) ? OC_PHASE_LAY : OC_PHASE_DEPLOY));
        return g_strdup_printf(_("Turn %u: %s"), line->turn, oc_game_get_name(game, line->player));
    case OC_LOG_INCOME:
        return oc_sentence_income(game, oc_game_get_report(game, line->first));
    case OC_LOG_ACTIONS:
        return oc_sentence_actions(game, line->first, line->n_actions);
    default:
        return oc_sentence_phase(game);
    }
}

char *oc_log_story(OcGame *game)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(OcLogLine));
    GString *story = g_string_new(NULL);

    oc_log_lines_add_opening(lines, game);
    for (guint i = 0; i < oc_game_count_actions(game); i++)
        oc_log_lines_add_action(lines, game, i);
    oc_log_lines_add_ending(lines, game);
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *text = oc_log_line_text(&g_array_index(lines, OcLogLine, i), game);

        g_string_append_printf(story, "%s\n", text);
    }
    return g_string_free(story, FALSE);
}
