/* Counts the reinforcements that a player gets at the start of a turn. */
#include "engine/rules/events.h"
#include "engine/rules/rules-private.h"

guint32 oc_rules_count_armies(const OcRules *rules, const OcState *state, OcPlayer player)
{
    guint32 armies = 0;

    for (guint w = 0; w < rules->board->n_words; w++)
        OC_WORD_FOREACH (t, w, state->players[player].held.words[w])
            armies += state->territories[t].armies;
    return armies;
}

/* Returns the room under the army limit, counting only the armies on the board. */
static guint32 room_on_board(const OcRules *rules, const OcState *state, OcPlayer player)
{
    const guint cap = rules->setup.army_cap;

    return cap == 0 ? G_MAXINT32 : cap - MIN(cap, oc_rules_count_armies(rules, state, player));
}

guint32 oc_rules_army_room(const OcRules *rules, const OcState *state, OcPlayer player)
{
    if (rules->setup.army_cap == 0)
        return OC_MAX_ARMIES;

    const guint32 room = room_on_board(rules, state, player);
    return room - MIN(room, player == state->player ? state->reserve : 0);
}

/* Returns the armies of a territory after its token, port and events have added or taken theirs.
 * `room` is how many more the army limit allows, and is kept up to date. */
static guint32 reinforce_territory(const OcRules *rules, const OcState *state, OcTerritory t,
                                   guint32 *room, OcIncome *income)
{
    const guint token = oc_set_has(&rules->board->tokens, t);
    const guint port = MIN(state->territories[t].upgraded, *room);
    guint32 armies = state->territories[t].armies;

    oc_armies_add(&armies, token + port);
    income->on_tokens += token;
    income->on_ports += port;
    *room -= port;
    if (!oc_events_have(state, OC_EFFECT_GARRISON))
        return armies;

    OcEventMask events = 0;
    const gint32 amount = oc_events_amount(rules, state, OC_EFFECT_GARRISON, t, &events);
    const gint32 most = (gint32)MIN(armies + *room, OC_MAX_ARMIES);
    const gint32 change = CLAMP((gint32)armies + amount, 1, most) - (gint32)armies;

    if (change != 0)
        income->events |= events;
    income->on_events += change;
    *room -= (guint32)change;
    return armies + (guint32)change;
}

static void count_events(const OcRules *rules, const OcState *state, OcIncome *income)
{
    const gint32 usual = (gint32)income->to_place;
    OcEventMask floor_events = 0;
    const gint32 change =
        oc_events_amount(rules, state, OC_EFFECT_REINFORCEMENTS, OC_NO_TERRITORY, &income->events);
    const gint32 floor = oc_events_amount(rules, state, OC_EFFECT_MIN_REINFORCEMENTS,
                                          OC_NO_TERRITORY, &floor_events);
    const gint32 changed = MAX(usual + change, 0);

    if (floor > changed)
        income->events |= floor_events;
    income->to_place = (guint32)MAX(changed, floor);
    income->from_events = (gint32)income->to_place - usual;
}

/* Counts the armies that a player may place freely, before the army limit. */
static OcIncome count_free_armies(const OcRules *rules, const OcState *state, OcPlayer player)
{
    const OcBoard *board = rules->board;
    const guint minimum = rules->setup.min_reinforcements;
    OcIncome income = {.territories = state->players[player].n_held,
                       .divisor = rules->mode->divisor};

    income.from_territories = income.territories / income.divisor;
    income.from_minimum = minimum - MIN(minimum, income.from_territories);
    for (guint c = 0; c < board->n_continents; c++) {
        if (oc_rules_holds(rules, state, player, &board->continents[c].territories)) {
            income.continents++;
            income.from_continents += board->continents[c].bonus;
        }
    }
    income.to_place = income.from_territories + income.from_minimum + income.from_continents;
    if (state->effects)
        count_events(rules, state, &income);
    return income;
}

/* The armies that go straight to a territory are written to `territories`, unless it is NULL. They
 * come first under the army limit. */
static OcIncome count_income(const OcRules *rules, const OcState *state, OcPlayer player,
                             OcTerritoryState *territories)
{
    const OcBoard *board = rules->board;
    const guint64 anywhere = oc_events_have(state, OC_EFFECT_GARRISON) ? ~(guint64)0 : 0;
    OcIncome income = count_free_armies(rules, state, player);
    guint32 room = room_on_board(rules, state, player);

    for (guint w = 0; w < board->n_words; w++) {
        const guint64 ports = rules->setup.ports ? board->port_territories.words[w] : 0;
        const guint64 affected = board->tokens.words[w] | ports | anywhere;

        OC_WORD_FOREACH (t, w, state->players[player].held.words[w] & affected) {
            const guint32 armies =
                reinforce_territory(rules, state, (OcTerritory)t, &room, &income);
            if (territories)
                territories[t].armies = armies;
        }
    }
    income.over_cap = income.to_place - MIN(income.to_place, room);
    income.to_place -= income.over_cap;
    return income;
}

OcIncome oc_income_collect(const OcRules *rules, OcState *state, OcPlayer player)
{
    return count_income(rules, state, player, state->territories);
}

OcIncome oc_rules_income(const OcRules *rules, const OcState *state, OcPlayer player)
{
    if (state->players[player].out)
        return (OcIncome){.divisor = rules->mode->divisor};
    return count_income(rules, state, player, NULL);
}
