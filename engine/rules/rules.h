/* The rules of both games. They list, check and apply actions, and answer the questions that the
 * computer players and the window have about a position, so that nothing else restates a rule.
 * Once an OcRules exists, no function in this header allocates memory. */
#pragma once

#include "engine/rules/report.h"

#define OC_UPGRADE_COST 2 /* Upgrading a port costs this many armies. */
/* Nobody is eliminated in this many first rounds of a classic game. */
#define OC_PROTECTED_ROUNDS 4
#define OC_MAX_DESTINATIONS (2 * OC_MAX_APPEARANCES)

typedef struct OcModeRules OcModeRules;

/* A board together with a set-up. It is immutable and safe to share between threads. */
typedef struct {
    OcBoard *board;
    OcSetup setup; /* The seed is 0, and a classic game's goal is never OC_GOAL_DEFAULT. */
    const OcModeRules *mode;
    OcSet *links;    /* Each territory reaches these by a border or a port. */
    OcSet *incoming; /* Each territory is reached by these in the same way. */
    guint16 *points; /* Each territory is worth as many points as it has neighbours. */
    guint n_tournament_objectives; /* This is 0 unless the goal is the tournament. */
    OcSet *tournament_objectives;
    guint protected_rounds; /* This is OC_PROTECTED_ROUNDS, or 0 in the duel. */
    /* No two of these are adjacent, so the event tokens can always go on them. */
    OcTerritory event_sites[OC_EVENT_TOKENS];
} OcRules;

/* Fails as oc_setup_check() does, or with OC_ERROR_FAULTS if the map's position is impossible. */
OcRules *oc_rules_new(const OcBoard *board, const OcSetup *setup, GError **error);
OcRules *oc_rules_ref(const OcRules *rules);
void oc_rules_unref(OcRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcRules, oc_rules_unref)

/* Fills in the start position. `first` may be OC_NOBODY, to draw the first player at random. A map
 * with a position of its own starts there, and `first` is then ignored. */
void oc_rules_start(const OcRules *rules, OcState *state, guint64 seed, OcPlayer first);

/* Returns OC_ALLOWED, or the reason why the action is not legal now. */
OcRefusal oc_rules_check(const OcRules *rules, const OcState *state, const OcAction *action);

/* Calls `func` for every legal action, with each count at its largest and `pass` last. Resigning,
 * the end of the clock and a draw are never listed. */
void oc_rules_foreach_legal(const OcRules *rules, const OcState *state, OcActionFunc func,
                            gpointer user_data);

/* Carries out an action that oc_rules_check() allows. `report` may be NULL. */
void oc_rules_apply(const OcRules *rules, OcState *state, const OcAction *action, OcReport *report);

/* Makes a legal attack with all the dice allowed, and repeats it until the target falls, `from` has
 * no more than `stop` armies (1 or more), or the rules forbid another roll. The result is the same
 * as applying those attacks one by one, only faster. Returns the number of rolls. */
guint oc_rules_assault(const OcRules *rules, OcState *state, OcTerritory from, OcTerritory to,
                       guint32 stop);

/* The questions below read nothing secret, so they work on a player's view too. */

/* Returns one 64-bit word of the set of territories that `t` reaches by border, ship or port. */
static inline guint64 oc_rules_reach_word(const OcRules *rules, const OcState *state, OcTerritory t,
                                          guint word)
{
    const OcBoard *board = rules->board;
    const OcTerritoryState *territory = &state->territories[t];
    const OcSet *fixed =
        t < board->n_ships ? &board->berths[state->berths[t]].hexes : &rules->links[t];
    guint64 bits = fixed->words[word] | (word == 0 ? territory->ships : 0);

    if (G_UNLIKELY(territory->upgraded)) {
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

/* These return the territories that `t` reaches, and those that reach `t`. The two differ only
 * across one-way borders and the links of upgraded ports. */
OcSet oc_rules_reach(const OcRules *rules, const OcState *state, OcTerritory t);
OcSet oc_rules_reached_by(const OcRules *rules, const OcState *state, OcTerritory t);

/* Says whether another player holds a territory that reaches `t`. Neutral armies never attack, so
 * they do not count. */
gboolean oc_rules_borders_enemy(const OcRules *rules, const OcState *state, OcTerritory t);

/* Says whether a player is down to one territory in the rounds in which it cannot be attacked. */
static inline gboolean oc_rules_is_protected(const OcRules *rules, const OcState *state,
                                             OcPlayer player)
{
    return state->round <= rules->protected_rounds && player != OC_NOBODY &&
           state->players[player].n_held == 1;
}

/* Says whether all attacks are forbidden in this round. */
static inline gboolean oc_rules_is_peace(const OcRules *rules, const OcState *state)
{
    return rules->setup.peaceful_first_round && state->round == 1;
}

/* Says whether some rule may now forbid an attack by two armies or more on a foreign territory that
 * they reach. While this is FALSE, callers need not ask oc_rules_can_attack() about such attacks.
 */
static inline gboolean oc_rules_attacks_are_restricted(const OcRules *rules, const OcState *state)
{
    return rules->setup.match_dice || state->round <= rules->protected_rounds ||
           oc_rules_is_peace(rules, state);
}

/* Says whether the holder of `from` could attack `to` with some number of dice, whatever the phase
 * and whoever is on turn. */
gboolean oc_rules_can_attack(const OcRules *rules, const OcState *state, OcTerritory from,
                             OcTerritory to);

/* These return what the holder of `from` could attack from there, or move armies to, whatever the
 * phase and whoever is on turn. */
OcSet oc_rules_attack_targets(const OcRules *rules, const OcState *state, OcTerritory from);
OcSet oc_rules_move_targets(const OcRules *rules, const OcState *state, OcTerritory from);

/* Returns the most armies that one strategic move may take from a territory. It can be 0. */
guint32 oc_rules_move_limit(const OcRules *rules, const OcState *state, OcTerritory from);

/* Returns the fewest armies that must move in after a conquest whose last roll had `dice` dice. */
guint32 oc_rules_least_move_in(const OcRules *rules, guint dice);

/* Leaves a position as a roll of `dice` dice that kills the last defender of `to` would. Searches
 * use it to look past a battle. */
void oc_rules_suppose_conquest(const OcRules *rules, OcState *state, OcTerritory from,
                               OcTerritory to, guint dice);

/* Returns the most armies that may move in, in OC_PHASE_OCCUPY. The fewest are `conquest.least`. */
guint32 oc_rules_max_move_in(const OcRules *rules, const OcState *state);

/* Lists the berths to which a ship could sail, in ascending order. Returns how many there are. */
guint oc_rules_destinations(const OcRules *rules, const OcState *state, OcTerritory ship,
                            OcBerth destinations[OC_MAX_DESTINATIONS]);

OcCombatModifiers oc_rules_combat_modifiers(const OcRules *rules, const OcState *state,
                                            OcTerritory from, OcTerritory to);

/* These return the fewest and the most dice that an attack may ask for now. The attack is not
 * allowed if the fewest are more than the most. */
guint oc_rules_min_dice(const OcRules *rules, const OcState *state, OcTerritory from,
                        OcTerritory to);
guint oc_rules_max_dice(const OcRules *rules, const OcState *state, OcTerritory from,
                        OcTerritory to);

/* Returns the territories that the player on turn may claim in OC_PHASE_CHOOSE. */
OcSet oc_rules_claimable(const OcRules *rules, const OcState *state);

/* Returns what a player would get if their turn began now. */
OcIncome oc_rules_income(const OcRules *rules, const OcState *state, OcPlayer player);

/* Returns a player's armies on the board. */
guint32 oc_rules_count_armies(const OcRules *rules, const OcState *state, OcPlayer player);

/* Returns how many more armies the army limit lets a player get, beyond those on the board and in
 * their reserve. Without a limit it returns OC_MAX_ARMIES. */
guint32 oc_rules_army_room(const OcRules *rules, const OcState *state, OcPlayer player);

/* Says whether nobody can ever attack again, and so nobody can win: every territory is down to one
 * army and no more will come. Unlike the other questions, it reads whether anyone holds a set. */
gboolean oc_rules_is_stalemate(const OcRules *rules, const OcState *state);

/* Returns the points of all of a player's territories in a classic game. See also scoring.h. */
guint oc_rules_points(const OcRules *rules, const OcState *state, OcPlayer player);

/* Says whether a player holds all of some territories. */
static inline gboolean oc_rules_holds(const OcRules *rules, const OcState *state, OcPlayer player,
                                      const OcSet *territories)
{
    return oc_set_covers(&state->players[player].held, territories, rules->board->n_words);
}

/* Returns how many of some territories a player holds, such as the tokens or a continent. */
static inline guint oc_rules_count_held(const OcRules *rules, const OcState *state, OcPlayer player,
                                        const OcSet *territories)
{
    return oc_set_count_common(&state->players[player].held, territories, rules->board->n_words);
}
