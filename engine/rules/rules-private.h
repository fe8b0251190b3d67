/* What the files of the rules share. */
#pragma once

#include "engine/rules/rules.h"

/* The number of territories for which the classic game's printed figures hold. */
#define OC_WORLD_TERRITORIES 42

/* All that differs between the two games, beyond what their boards hold. */
struct OcModeRules {
    guint8 divisor;           /* territories for each army of reinforcements */
    gboolean first_turn_bare; /* the very first turn has no reinforcements */
    OcPhase after_reinforce;
    guint protected_rounds;      /* in which nobody's last territory can be attacked */
    gboolean dice_move_in;       /* a conqueror moves in at least as many armies as dice rolled */
    gboolean moves_one_by_chain; /* the strategic move: one army along a chain, or any next door */
    gboolean has_cards;
    void (*set_out)(const OcRules *rules, OcState *state); /* the armies, and the first phase */
    OcVictory (*victory)(const OcRules *rules, const OcState *state); /* of the player on turn */
};

extern const OcModeRules oc_duel_rules;
extern const OcModeRules oc_classic_rules;

static inline void oc_armies_add(guint32 *armies, guint32 more)
{
    *armies = MIN(*armies + more, OC_MAX_ARMIES);
}

static inline void oc_state_set_owner(OcState *state, OcTerritory territory, OcPlayer owner)
{
    const OcPlayer old = state->territories[territory].owner;

    if (old != OC_NOBODY) {
        oc_set_remove(&state->players[old].held, territory);
        state->players[old].n_held--;
    }
    if (owner != OC_NOBODY) {
        oc_set_add(&state->players[owner].held, territory);
        state->players[owner].n_held++;
    }
    state->territories[territory].owner = owner;
}

/* A figure of the world map, in proportion for this board and rounded up. */
static inline guint oc_rules_scale(const OcRules *rules, guint figure)
{
    return (figure * rules->board->n_territories + OC_WORLD_TERRITORIES - 1) / OC_WORLD_TERRITORIES;
}

static inline gboolean oc_rules_is_protected(const OcRules *rules, const OcState *state,
                                             OcPlayer player)
{
    return state->round <= rules->mode->protected_rounds && player != OC_NOBODY &&
           state->players[player].n_held == 1;
}

/* rules.c */
void oc_board_link_ports(const OcBoard *board, gboolean ports, OcSet *links);
guint oc_rules_count_playing(const OcRules *rules, const OcState *state);

/* turn.c */
void oc_turn_begin(const OcRules *rules, OcState *state, OcPlayer player, OcReport *report);
void oc_turn_end(const OcRules *rules, OcState *state, OcReport *report);
void oc_turn_deploy_from(const OcRules *rules, OcState *state, guint seat, OcReport *report);
void oc_turn_declare_winner(OcState *state, OcPlayer winner, OcVictory victory);

/* Ends the game if the player on turn has won, and says whether it did. */
gboolean oc_turn_settle_victory(const OcRules *rules, OcState *state);

/* combat.c */
void oc_combat_prepare(void);
void oc_combat_attack(const OcRules *rules, OcState *state, const OcAction *action,
                      OcReport *report);

/* duel.c */
void oc_ship_moor(const OcRules *rules, OcState *state, OcTerritory ship, OcBerth berth);

/* cards.c */
gboolean oc_cards_held(const OcRules *rules, const OcState *state,
                       const OcCard cards[OC_SET_CARDS]);
void oc_cards_discard(OcState *state, const OcCard cards[OC_SET_CARDS]);
OcCard oc_cards_draw(OcState *state, OcPlayer player);

void oc_cards_stack_pile(const OcRules *rules, OcState *state);

/* Empties a hand, the pile or the discards into another of them. */
void oc_cards_move_all(const OcState *state, OcSet *from, OcSet *to);

/* The two jokers look alike. This numbers them by where they are, so nothing tells them apart. */
void oc_cards_renumber_jokers(const OcRules *rules, OcState *state);

/* objectives.c */
void oc_objectives_deal(const OcRules *rules, OcState *state, OcPlayer except);
void oc_objectives_retarget(const OcRules *rules, OcState *state, OcPlayer gone,
                            OcPlayer destroyer);
gboolean oc_objective_met(const OcRules *rules, const OcState *state, OcPlayer player);

/* events.c */
gboolean oc_events_find_sites(const OcBoard *board, const OcSet *links,
                              OcTerritory sites[OC_EVENT_TOKENS]);
void oc_events_lay(const OcRules *rules, OcState *state);
void oc_events_draw_unknown(const OcRules *rules, OcState *state);

/* Turns over the token on a territory, if one lies face down there, and gives its index or -1. */
int oc_events_reveal(const OcRules *rules, OcState *state, OcTerritory territory);
