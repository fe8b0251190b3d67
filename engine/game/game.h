/* A match: the one GObject that changes a position. It keeps the history, undoes and redoes, and
 * emits signals once a change is complete, in this order, each only if it applies:
 *
 *   board-changed           ()  the map changed while laying, or play began on it
 *   event-revealed          (guint token)
 *   dice-rolled             (const OcReport *)
 *   ship-moved              (guint ship, guint from_berth, guint to_berth)
 *   territory-changed       (guint territory)  holder, armies or port; once for each
 *   secrets-changed         (guint player)     their cards or their objective
 *   player-eliminated       (guint player)
 *   reinforcements-changed  ()  the reserve, or a new turn's count
 *   phase-changed           ()  the phase, the player on turn or the turn
 *   acted                   (const OcReport *)  for every action, redone ones too
 *   rewound                 ()  instead of `acted`, after an undo or a seek: reread the history
 *   game-over               ()
 *   changed                 ()  always, last
 *
 * `seat-changed` (guint player) and then `changed` follow a new name or level. A handler must not
 * act on the game; it may arrange to do so later. */
#pragma once

#include <gio/gio.h>

#include "engine/game/seat.h"
#include "engine/rules/lay.h"
#include "engine/rules/rules.h"

#define OC_TYPE_GAME (oc_game_get_type())
G_DECLARE_FINAL_TYPE(OcGame, oc_game, OC, GAME, GObject)

/* Every seat starts as a nameless person's. */
OcGame *oc_game_new(const OcMap *map, const OcSetup *setup, GError **error);

/* A duel that begins by laying the tiles. */
OcGame *oc_game_new_laying(OcTileSet set, const OcSetup *setup, GError **error);

/* A new game with the same set-up, seats and first `n_actions` actions. */
OcGame *oc_game_fork(OcGame *self, guint n_actions);

/* Moves a fork of `source` to the position after its first `n_actions` actions. */
void oc_game_seek(OcGame *self, OcGame *source, guint n_actions);

/* The set-up as it was given, with the seed. */
const OcSetup *oc_game_get_setup(OcGame *self);

/* While laying, what lies on the table so far. */
const OcMap *oc_game_get_map(OcGame *self);

/* NULL unless the game began by laying; afterwards it stays, at OC_LAY_DONE. */
const OcLay *oc_game_get_lay(OcGame *self);

/* These three are NULL while laying. The state holds every secret: show only what view.h would. */
const OcBoard *oc_game_get_board(OcGame *self);
const OcRules *oc_game_get_rules(OcGame *self);
const OcState *oc_game_get_state(OcGame *self);

OcPhase oc_game_get_phase(OcGame *self);
OcPlayer oc_game_get_player(OcGame *self);

/* How the current turn's reinforcements were counted, or NULL before the first turn. */
const OcIncome *oc_game_get_income(OcGame *self);

/* The name to show: the chosen one, or else the colour's. */
const char *oc_game_get_name(OcGame *self, OcPlayer player);

/* The chosen name, or NULL. */
const char *oc_game_get_chosen_name(OcGame *self, OcPlayer player);
void oc_game_set_name(OcGame *self, OcPlayer player, const char *name);
OcLevel oc_game_get_level(OcGame *self, OcPlayer player);
void oc_game_set_level(OcGame *self, OcPlayer player, OcLevel level);

/* Like oc_game_set_level(), but the seat stays a person's: they are still at the screen, and may
 * take it back by lending it to OC_LEVEL_HUMAN. */
void oc_game_lend_seat(OcGame *self, OcPlayer player, OcLevel level);

/* Lends the seat if it is to be a person's, and otherwise sets its level. */
void oc_game_set_seat(OcGame *self, OcPlayer player, OcLevel level, gboolean of_person);

gboolean oc_game_is_lent(OcGame *self, OcPlayer player);

/* Whether a person plays the seat or has lent it. */
gboolean oc_game_belongs_to_person(OcGame *self, OcPlayer player);

/* Whether several people are at the screen, those who are out or have lent their seats included. */
gboolean oc_game_is_shared(OcGame *self);

OcRefusal oc_game_check(OcGame *self, const OcAction *action);

/* Every legal action, each count at its largest: a new array of OcAction. */
GArray *oc_game_list_legal(OcGame *self);

/* Checks the action and carries it out. A refused one changes nothing. */
OcRefusal oc_game_act(OcGame *self, const OcAction *action);

/* Passes on behalf of a player who has nothing to do. Undo steps over such a pass. */
OcRefusal oc_game_pass_automatically(OcGame *self);

/* For loading a game that nothing follows yet: checks and acts, without a signal. */
OcRefusal oc_game_restore_action(OcGame *self, const OcAction *action, gboolean automatic);

/* The same as oc_game_act() for an action's text form. */
gboolean oc_game_act_text(OcGame *self, const char *text, GError **error);

/* The history. A report stays valid until the game next changes. */
guint oc_game_count_actions(OcGame *self);
const OcReport *oc_game_get_report(OcGame *self, guint index);

/* Why undo is off, as a translated sentence, or NULL if it is possible. It never goes back past a
 * roll, a draw, a reveal, an elimination, a victory or the end of a turn. */
const char *oc_game_why_no_undo(OcGame *self);
gboolean oc_game_undo(OcGame *self);
gboolean oc_game_can_redo(OcGame *self);
gboolean oc_game_redo(OcGame *self);
