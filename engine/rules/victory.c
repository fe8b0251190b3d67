#include "engine/rules/victory.h"

#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "engine/rules/objectives.h"
#include "engine/rules/rules-private.h"
#include "engine/rules/scoring.h"

static gboolean is_duel(const OcRules *rules)
{
    return rules->board->mode == OC_MODE_DUEL;
}

static gboolean has_objectives(const OcRules *rules)
{
    return rules->setup.goal == OC_GOAL_OBJECTIVES || rules->setup.goal == OC_GOAL_TOURNAMENT;
}

static gboolean has_ports(const OcRules *rules)
{
    return rules->setup.ports;
}

static gboolean is_for_the_world(const OcRules *rules)
{
    return rules->setup.goal == OC_GOAL_WORLD;
}

static gboolean holds_enemy_home(const OcRules *rules, const OcState *state, OcPlayer player)
{
    return is_duel(rules) && oc_rules_holds(rules, state, player, &rules->board->homes[1 - player]);
}

static gboolean holds_tokens(const OcRules *rules, const OcState *state, OcPlayer player)
{
    return is_duel(rules) && oc_rules_holds(rules, state, player, &rules->board->tokens);
}

static gboolean holds_ports(const OcRules *rules, const OcState *state, OcPlayer player)
{
    return has_ports(rules) &&
           oc_rules_holds(rules, state, player, &rules->board->port_territories);
}

static gboolean is_last_left(const OcRules *rules, const OcState *state, OcPlayer player)
{
    for (OcPlayer other = 0; other < (OcPlayer)rules->setup.n_players; other++)
        if (other != player && !state->players[other].out)
            return FALSE;
    return TRUE;
}

typedef struct {
    const char *keyword;
    gboolean (*is_possible)(const OcRules *rules);
    /* Says whether the player has won. It is NULL if an action or a turn's end declares it. */
    gboolean (*is_won)(const OcRules *rules, const OcState *state, OcPlayer player);
    const char *name;
    const char *announcement; /* This has %s for the winner's noun. */
    const char *explanation;
} Victory;

/* When several victories come at once, the earliest row counts. */
static const Victory victories[] = {
    [OC_VICTORY_NONE] = {.name = NC_("ending", "No winner")},
    [OC_VICTORY_HOME] = {"home", is_duel, holds_enemy_home, NC_("ending", "Home taken"),
                         N_("%s holds every hex of the opponent’s colour and wins."),
                         N_("Every hex of the opponent’s colour has fallen.")},
    [OC_VICTORY_TOKENS] = {"tokens", is_duel, holds_tokens, NC_("ending", "Three tokens"),
                           N_("%s holds all three tokens and wins."),
                           N_("All three tokens are in the same hands.")},
    [OC_VICTORY_OBJECTIVE] = {"objective", has_objectives, oc_objective_met,
                              NC_("ending", "Objective"),
                              N_("%s completes their secret objective and wins."),
                              N_("The secret objective is met:")},
    [OC_VICTORY_PORTS] = {"ports", has_ports, holds_ports, NC_("ending", "Every port"),
                          N_("%s holds every port and wins."),
                          N_("Every port is in the same hands.")},
    [OC_VICTORY_WORLD] = {"world", is_for_the_world, is_last_left,
                          NC_("ending", "Last player left"),
                          N_("%s has no opponent left and wins."),
                          N_("No opponent is left on the board.")},
    [OC_VICTORY_POINTS] = {"points", oc_rules_has_scores, NULL, NC_("ending", "Points"),
                           N_("%s has the most points and wins."),
                           N_("The match is decided on points.")},
    [OC_VICTORY_RESIGNATION] = {"resignation", NULL, NULL, NC_("ending", "Resignation"),
                                N_("%s wins, as the last opponent has resigned."),
                                N_("The last opponent has resigned.")},
};

G_STATIC_ASSERT(G_N_ELEMENTS(victories) == OC_N_VICTORIES);

static const struct {
    const char *keyword, *announcement, *explanation;
} draws[] = {
    [OC_DRAW_STALEMATE] = {"stalemate", N_("Nobody can attack any more, so the match is a draw."),
                           N_("No territory has an army to spare, and no more will come.")},
    [OC_DRAW_TURN_LIMIT] = {"turn-limit",
                            N_("Nobody has won by turn 1,000, so the match is a draw."),
                            N_("The computer players have reached turn 1,000 without a winner.")},
};

const char *oc_victory_keyword(OcVictory victory)
{
    return victories[victory].keyword;
}

const char *oc_draw_keyword(OcDraw draw)
{
    return draws[draw].keyword;
}

gboolean oc_victory_is_possible(const OcRules *rules, OcVictory victory)
{
    return victories[victory].is_possible && victories[victory].is_possible(rules);
}

const char *oc_victory_name(OcVictory victory)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "ending", victories[victory].name);
}

OcVictory oc_victory_find(const OcRules *rules, const OcState *state, OcPlayer player)
{
    /* This runs after most actions. Unrolling lets the compiler inline the tests. */
#pragma GCC unroll 16
    for (guint victory = 0; victory < OC_N_VICTORIES; victory++)
        if (victories[victory].is_won && victories[victory].is_won(rules, state, player))
            return (OcVictory)victory;
    return OC_VICTORY_NONE;
}

char *oc_victory_announce(const OcState *state, const char *winner)
{
    g_return_val_if_fail(state->phase == OC_PHASE_OVER, NULL);
    if (state->draw != OC_DRAW_NONE)
        return g_strdup(_(draws[state->draw].announcement));

    g_autoptr(GString) sentence = g_string_new(_(victories[state->victory].announcement));
    g_string_replace(sentence, "%s", winner, 1);
    return oc_sentence("%s", sentence->str);
}

/* Returns the sentence that says how a tie on points was broken, or NULL if there was no tie. */
static const char *explain_tie(const OcRules *rules, const OcState *state)
{
    const OcPlayer winner = state->winner;
    const char *explanation = NULL;

    for (OcPlayer other = 0; other < (OcPlayer)rules->setup.n_players; other++) {
        if (other == winner || state->players[other].out ||
            oc_rules_score(rules, state, other) != oc_rules_score(rules, state, winner))
            continue;
        if (rules->setup.goal != OC_GOAL_TOURNAMENT)
            return _("The tie goes to the player with the most armies.");
        if (oc_rules_points(rules, state, other) == oc_rules_points(rules, state, winner))
            return _("The tie goes to the player who is later in the turn order.");
        explanation = _("The tie goes to the player with the most points outside their objective.");
    }
    return explanation;
}

char *oc_victory_explain(const OcRules *rules, const OcState *state)
{
    g_return_val_if_fail(state->phase == OC_PHASE_OVER, NULL);
    if (state->draw != OC_DRAW_NONE)
        return g_strdup(_(draws[state->draw].explanation));

    const char *explanation = _(victories[state->victory].explanation);
    g_autofree char *detail = NULL;
    const char *tie = NULL;

    if (state->victory == OC_VICTORY_OBJECTIVE) {
        detail = oc_objective_describe(rules, &state->players[state->winner].objective);
    } else if (state->victory == OC_VICTORY_POINTS) {
        const guint score = oc_rules_score(rules, state, state->winner);
        detail = g_strdup_printf(
            oc_ngettext("The winner has %u point.", "The winner has %u points.", score), score);
        tie = explain_tie(rules, state);
    }
    return g_strjoin("\n", explanation, detail, tie, NULL);
}
