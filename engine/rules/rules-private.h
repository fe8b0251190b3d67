/* The functions that the files of engine/rules call in one another. Nothing outside uses them. */
#pragma once

#include "engine/rules/rules.h"

/* The differences between the duel and the classic game, beyond what their boards hold. */
struct OcModeRules {
    guint8 divisor;                     /* This many territories give one army a turn. */
    gboolean first_turn_without_income; /* The very first turn gets no reinforcements. */
    OcPhase after_reinforce;
    guint protected_rounds;
    gboolean dice_move_in;       /* A conqueror moves in at least as many armies as dice. */
    gboolean moves_one_by_chain; /* The strategic move takes one army along a chain. */
    gboolean has_cards;
    /* This places the first armies, and opens the first phase. */
    void (*set_up)(const OcRules *rules, OcState *state);
};

extern const OcModeRules oc_duel_rules;
extern const OcModeRules oc_classic_rules;

static inline void oc_armies_add(guint32 *armies, guint32 more)
{
    *armies = MIN(*armies + more, OC_MAX_ARMIES);
}

/* Returns the next seat in the turn order, whether or not its player is still in. */
static inline OcPlayer oc_seat_after(const OcRules *rules, OcPlayer seat)
{
    return (guint)seat + 1 == rules->setup.n_players ? 0 : (OcPlayer)(seat + 1);
}

/* port-links.c */

/* Returns a copy of one of a board's tables of neighbours, with the ports' links added to it if
 * `ports` is set. */
OcSet *oc_board_add_port_links(const OcBoard *board, const OcSet *table, gboolean ports);

/* rules.c */

/* Returns how many players are still in the match. */
guint oc_rules_count_playing(const OcRules *rules, const OcState *state);

/* income.c */

/* Counts a player's reinforcements, and adds those that go straight to a territory. */
OcIncome oc_income_collect(const OcRules *rules, OcState *state, OcPlayer player);

/* turn.c */

void oc_turn_begin(const OcRules *rules, OcState *state, OcPlayer player, OcReport *report);
void oc_turn_end(const OcRules *rules, OcState *state, OcReport *report);
void oc_turn_declare_winner(OcState *state, OcPlayer winner, OcVictory victory);

/* Hands a batch of starting armies to the first player from `seat` on who has any left, or begins
 * turn 1 if nobody has. */
void oc_turn_deploy_from(const OcRules *rules, OcState *state, guint seat, OcReport *report);

/* Ends the match if the player on turn has won, and says whether it did. */
gboolean oc_turn_settle_victory(const OcRules *rules, OcState *state);

/* victory.c */

/* Returns the way in which a player has won, or OC_VICTORY_NONE. */
OcVictory oc_victory_find(const OcRules *rules, const OcState *state, OcPlayer player);

/* scoring.c */

/* Makes the closing roll if one is due, and says whether it ends the match. */
gboolean oc_closing_roll(const OcRules *rules, OcState *state, OcReport *report);

/* classic.c */

/* Passes the choice of a territory to the next player, or starts deployment if none is left. */
void oc_classic_next_claim(const OcRules *rules, OcState *state, OcReport *report);

/* combat.c */

/* Builds the tables of dice. It may be called any number of times, from any thread. */
void oc_combat_prepare(void);
void oc_combat_attack(const OcRules *rules, OcState *state, const OcAction *action,
                      OcReport *report);

/* ships.c */

/* Puts a ship on a berth, and updates which territories it touches. */
void oc_ship_moor(const OcRules *rules, OcState *state, OcTerritory ship, OcBerth berth);

/* Works out afresh which territories every ship touches. */
void oc_ships_update_contacts(const OcRules *rules, OcState *state);

/* cards.c */

/* Says whether the player on turn holds these three cards. */
gboolean oc_cards_held(const OcRules *rules, const OcState *state,
                       const OcCard cards[OC_SET_CARDS]);
void oc_cards_discard(OcState *state, const OcCard cards[OC_SET_CARDS]);

/* Draws a card, reshuffling the discards if need be. Returns OC_NO_CARD if none is left. */
OcCard oc_cards_draw(OcState *state, OcPlayer player);

/* Puts the whole deck on the pile. */
void oc_cards_stack_pile(const OcRules *rules, OcState *state);

/* Empties a hand, the pile or the discards into another of them. */
void oc_cards_move_all(const OcState *state, OcSet *from, OcSet *to);

/* Gives the player on turn an eliminated player's cards, and discards at random those beyond the
 * card limit. Returns how many were kept. */
guint oc_cards_inherit(const OcRules *rules, OcState *state, OcPlayer loser);

/* Renumbers the two jokers by where they are, so that a view cannot tell one from the other. */
void oc_cards_renumber_jokers(const OcRules *rules, OcState *state);

/* objectives.c */

/* Deals an objective to every player, if the goal has objectives. */
void oc_objectives_deal(const OcRules *rules, OcState *state);

/* Replaces the objective to destroy `gone` for every player but the one who did it. */
void oc_objectives_retarget(const OcRules *rules, OcState *state, OcPlayer gone,
                            OcPlayer destroyer);
gboolean oc_objective_met(const OcRules *rules, const OcState *state, OcPlayer player);

/* Says whether a player could hold this objective under these rules. */
gboolean oc_objective_is_valid(const OcRules *rules, OcPlayer holder, const OcObjective *objective);

/* tournament-objectives.c */

#define OC_MAX_TOURNAMENT_OBJECTIVES 128

/* Fills in the tournament objectives of rules that are being built and have their points. */
void oc_tournament_objectives_build(OcRules *rules);

/* events.c */

/* Looks for five territories of which no two are adjacent, and says whether it found them. */
gboolean oc_events_find_sites(const OcBoard *board, gboolean ports,
                              OcTerritory sites[OC_EVENT_TOKENS]);

/* Puts five random events face down on five random territories. */
void oc_events_lay(const OcRules *rules, OcState *state);

/* Turns over the token that lies face down on a territory. Returns its index, or -1 if none. */
int oc_events_reveal(const OcRules *rules, OcState *state, OcTerritory territory);
