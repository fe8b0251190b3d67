#include "tests/tools/sparring.h"

#include "engine/ai/thumb.h"

typedef struct {
    OcMind *mind;
    const OcRules *rules;
    const OcState *state;
    SparringStyle style;
    const OcSet *held;
    guint8 steps[OC_MAX_TERRITORIES]; /* from each hex to the nearest goal that is not held */
} Bout;

const char *sparring_keyword(SparringStyle style)
{
    static const char *const keywords[] = {"rush", "turtle", "raider"};

    return keywords[style];
}

static int steps_from_berth(const Bout *bout, OcBerth berth)
{
    int steps = OC_FAR;

    OC_SET_FOREACH (t, &bout->rules->board->berths[berth].hexes, bout->rules->board->n_words)
        steps = MIN(steps, bout->steps[t] + 1);
    return steps;
}

static int steps_from(const Bout *bout, OcTerritory t)
{
    return t < OC_SHIPS ? steps_from_berth(bout, bout->state->berths[t]) : bout->steps[t];
}

static gboolean is_front(const Bout *bout, OcTerritory t)
{
    const OcSet reach = oc_rules_reach(bout->rules, bout->state, t);

    return !oc_set_covers(bout->held, &reach, bout->rules->board->n_words);
}

/* The turtle turns to the attack once it has hoarded enough. */
static OcOrder place(const Bout *bout)
{
    const OcState *state = bout->state;
    OcPick best = 0;

    OC_SET_FOREACH (t, bout->held, bout->rules->board->n_words) {
        const int armies = (int)state->territories[t].armies;
        int score = 100 * is_front(bout, t) - 3 * steps_from(bout, t) + MIN(armies, 8);

        if (bout->style == SPARRING_TURTLE && oc_set_has(&bout->rules->board->tokens, t))
            score += armies < 10 + (int)state->round ? 200 - armies : 0;
        if (bout->style == SPARRING_RAIDER && t < OC_SHIPS)
            score += state->round <= 6 ? 200 : 0;
        best = oc_pick_better(best, oc_pick(score, bout->mind->ranks[t], 0, t));
    }
    return oc_order(OC_ACTION_PLACE, 0, oc_pick_to(best), state->reserve);
}

static OcOrder sail(const Bout *bout)
{
    OcPick best = 0;

    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++) {
        OcBerth berths[OC_MAX_DESTINATIONS];
        const guint n_berths = oc_rules_destinations(bout->rules, bout->state, ship, berths);
        const int here = steps_from(bout, ship);

        for (guint i = 0; oc_set_has(bout->held, ship) && here > 1 && i < n_berths; i++) {
            const int there = steps_from_berth(bout, berths[i]);
            const int score = (int)bout->state->territories[ship].armies - 2 * there;

            if (there < here + (bout->style == SPARRING_RAIDER))
                best = oc_pick_better(best, oc_pick(score, 0, ship, berths[i]));
        }
    }
    return best ? oc_order(OC_ACTION_SAIL, oc_pick_from(best), oc_pick_to(best), 0)
                : oc_order_pass();
}

static gboolean dares(const Bout *bout, OcTerritory from, OcTerritory to)
{
    const OcBoard *board = bout->rules->board;
    const guint32 attackers = bout->state->territories[from].armies - 1;
    const guint32 defenders = bout->state->territories[to].armies;
    const gboolean onward = steps_from(bout, to) < steps_from(bout, from);

    if (bout->style == SPARRING_RUSH)
        return onward && attackers >= MIN(defenders, OC_MAX_DICE);
    if (bout->style == SPARRING_RAIDER)
        return (onward && attackers > defenders && (from >= OC_SHIPS || bout->steps[to] <= 1)) ||
               (from >= OC_SHIPS && attackers > 2 * defenders);
    if (oc_rules_count_held(bout->rules, bout->state, bout->state->player, &board->tokens) == 0)
        return onward && attackers > defenders * 3 / 2;
    return attackers >= 3 * defenders;
}

static OcOrder attack(const Bout *bout)
{
    const guint n_words = bout->rules->board->n_words;
    OcPick best = 0;

    OC_SET_FOREACH (from, bout->held, n_words) {
        const OcSet targets = oc_rules_attack_targets(bout->rules, bout->state, from);

        OC_SET_FOREACH (to, &targets, n_words) {
            const int score = -4 * steps_from(bout, to) - (int)bout->state->territories[to].armies;

            if (dares(bout, from, to))
                best = oc_pick_better(best, oc_pick(score, bout->mind->ranks[to], from, to));
        }
    }
    if (!best)
        return oc_order_pass();
    return oc_order_attack(bout->rules, bout->state, oc_pick_from(best), oc_pick_to(best), 1);
}

static OcOrder occupy(const Bout *bout)
{
    const OcState *state = bout->state;
    const OcTerritory from = state->conquest.from;
    const OcTerritory to = state->conquest.to;
    const gboolean stay =
        (bout->style == SPARRING_TURTLE && oc_set_has(&bout->rules->board->tokens, from)) ||
        (bout->steps[to] > 0 && steps_from(bout, to) > steps_from(bout, from));

    return oc_order(OC_ACTION_OCCUPY, 0, 0, stay ? 1 : state->territories[from].armies - 1);
}

OcOrder sparring_decide(OcMind *mind, const OcState *state, SparringStyle style)
{
    const OcBoard *board = mind->rules->board;
    Bout bout = {mind, mind->rules, state, style, &state->players[state->player].held};
    OcSet goals = style == SPARRING_RAIDER ? board->homes[1 - state->player] : board->tokens;

    for (guint w = 0; w < board->n_words; w++)
        goals.words[w] &= ~bout.held->words[w];
    oc_measure_steps(board, &goals, bout.steps);

    switch (state->phase) {
    case OC_PHASE_REINFORCE:
        return place(&bout);
    case OC_PHASE_SAIL:
        return sail(&bout);
    case OC_PHASE_ATTACK:
        return attack(&bout);
    case OC_PHASE_OCCUPY:
        return occupy(&bout);
    default:
        return oc_mind_decide(mind, state, OC_LEVEL_EASY);
    }
}
