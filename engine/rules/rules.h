/* The one judge: it lists, checks and applies actions, for both games. Nothing here allocates
 * once the rules exist. */
#pragma once

#include "engine/rules/report.h"

#define OC_UPGRADE_COST 2
#define OC_PROTECTED_ROUNDS 4
#define OC_MAX_DESTINATIONS (2 * OC_MAX_APPEARANCES)

typedef struct OcModeRules OcModeRules;

/* A board with a set-up. It is immutable and safe to share between threads. */
typedef struct {
    OcBoard *board;
    OcSetup setup; /* with the classic game's goal settled, and the seed zeroed */
    const OcModeRules *mode;
    OcSet *links; /* for each territory: its borders, and its port's link if ports are in play */
    OcTerritory event_sites[OC_EVENT_TOKENS]; /* one way to keep the tokens apart */
} OcRules;

OcRules *oc_rules_new(const OcBoard *board, const OcSetup *setup, GError **error);
OcRules *oc_rules_ref(const OcRules *rules);
void oc_rules_unref(OcRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcRules, oc_rules_unref)

/* The start position. `first` may be OC_NOBODY, to draw at random. */
void oc_rules_start(const OcRules *rules, OcState *state, guint64 seed, OcPlayer first);

OcRefusal oc_rules_check(const OcRules *rules, const OcState *state, const OcAction *action);

/* Every legal action, each count at its largest, and `pass` last. */
void oc_rules_foreach_legal(const OcRules *rules, const OcState *state, OcActionFunc func,
                            gpointer user_data);

/* Carries out an action that oc_rules_check() allows. `report` may be NULL. */
void oc_rules_apply(const OcRules *rules, OcState *state, const OcAction *action, OcReport *report);

/* Repeats a legal attack, each time with the most dice that cannot leave fewer than `keep` armies
 * (1 or more) in `from`, until the target falls or only `keep` are left. It is the same as
 * applying those attacks one by one, only faster. Returns the number of rolls. */
guint oc_rules_fight(const OcRules *rules, OcState *state, OcTerritory from, OcTerritory to,
                     guint32 keep);

/* The same, but with all the dice allowed: once, and on until `stop` armies or fewer are left. */
guint oc_rules_assault(const OcRules *rules, OcState *state, OcTerritory from, OcTerritory to,
                       guint32 stop);

/* Questions about a position. They read nothing secret, so they work on a view too. */

/* One word of the set of territories that `t` reaches now: by border, ship or port. */
static inline guint64 oc_rules_reach_word(const OcRules *rules, const OcState *state, OcTerritory t,
                                          guint word)
{
    const OcBoard *board = rules->board;
    const OcTerritoryState *territory_state = &state->territories[t];
    const OcSet *fixed =
        t < board->n_ships ? &board->berths[state->berths[t]].hexes : &rules->links[t];
    guint64 bits = fixed->words[word] | (word == 0 ? territory_state->ships : 0);

    if (G_UNLIKELY(territory_state->upgraded)) {
        const OcTerritory far = board->ports[board->territories[t].port].upgraded_link;
        if (far / 64U == word)
            bits |= (guint64)1 << (far % 64);
    }
    return bits;
}

static inline gboolean oc_rules_reaches(const OcRules *rules, const OcState *state,
                                        OcTerritory from, OcTerritory to)
{
    return (oc_rules_reach_word(rules, state, from, to / 64U) >> (to % 64) & 1) != 0;
}

OcSet oc_rules_reach(const OcRules *rules, const OcState *state, OcTerritory t);

/* What the holder of `from` could attack from there, or move armies to, whatever the phase. */
OcSet oc_rules_attack_targets(const OcRules *rules, const OcState *state, OcTerritory from);
OcSet oc_rules_move_targets(const OcRules *rules, const OcState *state, OcTerritory from);

/* The most armies that one strategic move may take from a territory. */
guint32 oc_rules_move_limit(const OcRules *rules, const OcState *state, OcTerritory from);

/* Where a ship could sail, in ascending order. Returns how many berths. */
guint oc_rules_destinations(const OcRules *rules, const OcState *state, OcTerritory ship,
                            OcBerth destinations[OC_MAX_DESTINATIONS]);

OcCombatModifiers oc_rules_combat_modifiers(const OcRules *rules, const OcState *state,
                                            OcTerritory from, OcTerritory to);

/* The most dice that an attack may ask for now. */
guint oc_rules_max_dice(const OcRules *rules, const OcState *state, OcTerritory from,
                        OcTerritory to);

/* What a player would get if their turn began now. */
OcIncome oc_rules_income(const OcRules *rules, const OcState *state, OcPlayer player);

/* Whether nobody can ever attack again, and so nobody can win: every territory is down to one army
 * and no more will come. It does read whether anyone holds a set. */
gboolean oc_rules_is_standstill(const OcRules *rules, const OcState *state);

/* Classic: a player's points, each territory being worth its number of neighbours. */
guint oc_rules_points(const OcRules *rules, const OcState *state, OcPlayer player);

static inline gboolean oc_rules_holds(const OcRules *rules, const OcState *state, OcPlayer player,
                                      const OcSet *territories)
{
    return oc_set_covers(&state->players[player].held, territories, rules->board->n_words);
}

/* How many of some territories a player holds: of the tokens, a home, the ports, a continent. */
static inline guint oc_rules_count_held(const OcRules *rules, const OcState *state, OcPlayer player,
                                        const OcSet *territories)
{
    return oc_set_count_common(&state->players[player].held, territories, rules->board->n_words);
}
