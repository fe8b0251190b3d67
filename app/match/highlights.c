#include "app/match/highlights.h"

#include "app/match/queries.h"
#include "app/match/recap.h"
#include "engine/base/i18n.h"
#include "engine/rules/scoring.h"
#include "ui/panels/objective-panel.h"

/* A hint draws at most this many planned attacks, since the dice will change the plan anyway. */
#define MOST_ARROWS 4

static void add_set(OcMarks *marks, OcMarkKind kind, const OcSet *set)
{
    OC_SET_FOREACH (t, set, OC_SET_WORDS)
        oc_marks_add_territory(marks, kind, t, NULL);
}

char *oc_highlights_odds_label(const OcTurnInput *input, OcTerritory target)
{
    const gboolean aimed = target == input->to;
    const double odds =
        oc_query_odds(input->game, input->from, target, aimed ? input->dice : OC_MAX_DICE,
                      aimed ? input->armies.value : 1);
    g_autofree char *percent = oc_format_percent(odds, 0);

    return g_strconcat(percent, oc_query_hides_event(input->game, target) ? "?" : "", NULL);
}

static void add_targets(OcMarks *marks, const OcTurnInput *input, gboolean odds)
{
    const OcSet targets = oc_rules_attack_targets(oc_game_get_rules(input->game),
                                                  oc_game_get_state(input->game), input->from);

    OC_SET_FOREACH (t, &targets, OC_SET_WORDS) {
        g_autofree char *label = odds ? oc_highlights_odds_label(input, t) : NULL;

        oc_marks_add_territory(marks, OC_MARK_TARGET, t, label);
    }
}

static void add_berths(OcMarks *marks, OcGame *game, OcTerritory ship)
{
    const OcRules *rules = oc_game_get_rules(game);
    OcBerth berths[OC_MAX_DESTINATIONS];
    const guint n_berths = oc_rules_destinations(rules, oc_game_get_state(game), ship, berths);

    for (guint i = 0; i < n_berths; i++)
        oc_marks_add_cell(marks, OC_MARK_DESTINATION, oc_shore_cell(rules->board->shore, berths[i]),
                          NULL);
}

static void add_destinations(OcMarks *marks, const OcTurnInput *input)
{
    OcSet targets = {0};

    if (input->stage != OC_STAGE_OCCUPY)
        targets = oc_rules_move_targets(oc_game_get_rules(input->game),
                                        oc_game_get_state(input->game), input->from);
    if (input->to != OC_NO_TERRITORY) {
        g_autofree char *label = g_strdup_printf("+%u", input->armies.value);

        oc_set_remove(&targets, input->to);
        oc_marks_add_territory(marks, OC_MARK_DESTINATION, input->to, label);
    }
    add_set(marks, OC_MARK_DESTINATION, &targets);
}

OcMarks *oc_highlights_of_input(const OcTurnInput *input, gboolean odds)
{
    OcMarks *marks = oc_marks_new();

    if (input->from == OC_NO_TERRITORY) {
        const OcSet sources = oc_query_sources(input->game);

        add_set(marks, OC_MARK_CHOICE, &sources);
        return marks;
    }

    if (input->phase == OC_PHASE_SAIL)
        add_berths(marks, input->game, input->from);
    else if (input->phase == OC_PHASE_ATTACK)
        add_targets(marks, input, odds);
    else
        add_destinations(marks, input);
    oc_marks_add_territory(marks, OC_MARK_SELECTED, input->from, NULL);
    if (input->to != OC_NO_TERRITORY)
        oc_marks_add_arrow(marks, input->from, input->to, NULL);
    return marks;
}

OcMarks *oc_highlights_of_laying(const OcLaying *laying, OcGame *game)
{
    g_autoptr(GArray) spots = oc_laying_spots(laying, game);
    const gboolean picking = oc_game_get_lay(game)->step == OC_LAY_TOKENS && !laying->has_token;
    OcMarks *marks = oc_marks_new();

    if (spots->len > 0)
        oc_marks_add_cells(marks, picking ? OC_MARK_CHOICE : OC_MARK_DESTINATION,
                           &g_array_index(spots, OcCell, 0), spots->len);
    if (laying->has_token)
        oc_marks_add_cell(marks, OC_MARK_SELECTED, laying->token, NULL);
    return marks;
}

static void add_ghost(OcMarks *marks, OcGame *game, const OcAction *action)
{
    const gboolean good = oc_game_check(game, action) == OC_ALLOWED;

    if (action->kind == OC_ACTION_LAY)
        oc_marks_add_ghost_tile(marks, action->side, action->cells, action->count, good);
    else if (action->kind == OC_ACTION_SHIP)
        oc_marks_add_ghost_ship(marks, (OcSide)oc_game_get_player(game), action->cells[0], good);
    else
        oc_marks_add_ghost_token(marks, action->cells[1], good);
}

OcMarks *oc_highlights_of_ghost(const OcLaying *laying, OcGame *game)
{
    OcMarks *marks = oc_marks_new();
    OcAction action;

    if (oc_laying_preview(laying, game, &action))
        add_ghost(marks, game, &action);
    return marks;
}

static void add_placement(OcMarks *marks, OcMarkKind kind, const OcAction *action)
{
    g_autofree char *label = g_strdup_printf("+%u", action->count);

    oc_marks_add_territory(marks, kind, action->to, label);
}

OcMarks *oc_highlights_of_last_action(OcGame *game)
{
    const OcReport *report = oc_query_last_report(game);
    OcMarks *marks = oc_marks_new();

    if (!report)
        return marks;

    const OcAction *action = &report->action;

    if (action->kind == OC_ACTION_ATTACK || action->kind == OC_ACTION_MOVE)
        oc_marks_add_arrow(marks, action->from, action->to, NULL);
    else if (action->kind == OC_ACTION_OCCUPY)
        oc_marks_add_arrow(marks, report->from, report->to, NULL);
    else if (action->kind == OC_ACTION_PLACE || action->kind == OC_ACTION_UPGRADE ||
             action->kind == OC_ACTION_CLAIM)
        oc_marks_add_territory(marks, OC_MARK_POINTED, action->to, NULL);
    return marks;
}

static void add_advised_move(OcMarks *marks, OcTerritory from, OcTerritory to, guint32 armies)
{
    g_autofree char *label = g_strdup_printf("+%u", armies);

    oc_marks_add_arrow(marks, from, to, label);
}

OcMarks *oc_highlights_of_advice(const OcAdvice *advice, OcGame *game)
{
    const OcAction *action = &advice->action;
    const OcState *state = oc_game_get_state(game);
    OcMarks *marks = oc_marks_new();

    switch (action->kind) {
    case OC_ACTION_PLACE:
        add_placement(marks, OC_MARK_POINTED, action);
        break;
    case OC_ACTION_SAIL:
        /* The attacks that follow start from a berth that the ship has yet to reach. */
        oc_marks_add_cell_arrow(marks, oc_query_cell(game, action->from),
                                oc_shore_cell(oc_game_get_board(game)->shore, action->to), NULL);
        return marks;
    case OC_ACTION_ATTACK:
        oc_marks_add_territory(marks, OC_MARK_POINTED, action->to, NULL);
        if (advice->n_attacks == 0)
            oc_marks_add_arrow(marks, action->from, action->to, NULL);
        break;
    case OC_ACTION_OCCUPY:
        oc_marks_add_territory(marks, OC_MARK_POINTED, state->conquest.to, NULL);
        return marks;
    case OC_ACTION_MOVE:
        add_advised_move(marks, action->from, action->to, action->count);
        break;
    case OC_ACTION_CLAIM:
    case OC_ACTION_UPGRADE:
        oc_marks_add_territory(marks, OC_MARK_POINTED, action->to, NULL);
        break;
    case OC_ACTION_LAY:
    case OC_ACTION_SHIP:
    case OC_ACTION_TOKEN:
        add_ghost(marks, game, action);
        break;
    default:
        break;
    }

    for (guint i = 0, n_drawn = 0; i < advice->n_attacks && n_drawn < MOST_ARROWS; i++) {
        const OcPlannedAttack *attack = &advice->attacks[i];

        /* A ship that has yet to sail may not border its target. */
        if (!oc_rules_reaches(oc_game_get_rules(game), state, attack->from, attack->to))
            continue;

        g_autofree char *label = advice->n_attacks > 1 ? g_strdup_printf("%u", ++n_drawn) : NULL;

        oc_marks_add_arrow(marks, attack->from, attack->to, label);
    }
    return marks;
}

OcMarks *oc_highlights_of_places(const OcSet *places)
{
    OcMarks *marks = oc_marks_new();

    add_set(marks, OC_MARK_POINTED, places);
    return marks;
}

OcMarks *oc_highlights_of_attack(const OcAction *attack)
{
    OcMarks *marks = oc_marks_new();

    oc_marks_add_territory(marks, OC_MARK_TARGET, attack->to, NULL);
    oc_marks_add_arrow(marks, attack->from, attack->to, NULL);
    return marks;
}

OcMarks *oc_highlights_of_losses(OcGame *game)
{
    g_auto(OcRecap) recap = oc_recap_of_turn(game);
    OcMarks *marks = oc_marks_new();

    add_set(marks, OC_MARK_LOST, &recap.lost);
    return marks;
}

OcMarks *oc_highlights_of_objective(OcGame *game, OcPlayer player)
{
    const OcRules *rules = oc_game_get_rules(game);
    const OcSet places = oc_objective_places(game, player);
    OcMarks *marks = oc_marks_new();

    if (oc_set_count(&places, OC_SET_WORDS) == 0)
        return marks;
    OC_SET_FOREACH (t, &rules->board->all, OC_SET_WORDS)
        if (!oc_set_has(&places, t))
            oc_marks_add_territory(marks, OC_MARK_DIMMED, t, NULL);
    OC_SET_FOREACH (t, &places, OC_SET_WORDS) {
        g_autofree char *points = NULL;

        if (oc_rules_has_scores(rules))
            /* Translators: a territory's points, in at most five characters. */
            points = g_strdup_printf(_("%u pt"), (guint)rules->points[t]);
        oc_marks_add_territory(marks, OC_MARK_OBJECTIVE, t, points);
    }
    return marks;
}
