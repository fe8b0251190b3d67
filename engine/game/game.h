/* OcGame is a match: its set-up, its seats, its position and the history of its actions. It is the
 * only object through which the window and the protocol change a position. Once a change is
 * complete it emits these signals, in this order, each only if it applies:
 *
 *   board-changed           ()  The map changed while laying, or play began on it.
 *   event-revealed          (guint token)
 *   dice-rolled             (const OcReport *)
 *   ship-moved              (guint ship, guint from_berth, guint to_berth)
 *   territory-changed       (guint territory)  Its holder, armies or port changed.
 *   secrets-changed         (guint player)  Their cards or their objective changed.
 *   player-eliminated       (guint player)
 *   reinforcements-changed  ()  The reserve changed, or a new turn began.
 *   phase-changed           ()  The phase, the player on turn or the turn changed.
 *   acted                   (const OcReport *)  An action was made or redone.
 *   rewound                 ()  An undo, a take-back or a seek changed the history.
 *   game-over               ()  The match was won or drawn.
 *   changed                 ()  This one is always emitted.
 *
 * A new name or level emits `seat-changed` (guint player) and then `changed`. A change to the
 * facts of match-info.h emits `info-changed` alone. A handler must not act on the game, but it may
 * arrange to do so later. */
#pragma once

#include <gio/gio.h>

#include "engine/game/seat.h"
#include "engine/rules/lay.h"
#include "engine/rules/rules.h"

#define OC_TYPE_GAME (oc_game_get_type())
G_DECLARE_FINAL_TYPE(OcGame, oc_game, OC, GAME, GObject)

/* Starts a match from the deal, or from the map's own position if it has one. In all of these
 * constructors every seat starts as a person's, without a name. */
OcGame *oc_game_new(const OcMap *map, const OcSetup *setup, GError **error);

/* Starts a match from a position built with engine/rules/start.h, which is checked first. The
 * position must come from rules with the same map and set-up. */
OcGame *oc_game_new_at(const OcMap *map, const OcSetup *setup, const OcState *start,
                       GError **error);

/* These start a duel that begins by laying the tiles of a built-in set, or any tiles. */
OcGame *oc_game_new_laying(OcTileSet set, const OcSetup *setup, GError **error);
OcGame *oc_game_new_laying_tiles(const OcTileCounts *tiles, const OcSetup *setup, GError **error);

/* Returns a new game with the same set-up, seats and first `n_actions` actions. */
OcGame *oc_game_fork(OcGame *self, guint n_actions);

/* Moves a fork of `source` to the position after its first `n_actions` actions. */
void oc_game_seek(OcGame *self, OcGame *source, guint n_actions);

/* Returns the set-up as it was given, with the seed. */
const OcSetup *oc_game_get_setup(OcGame *self);

/* Returns the position given to oc_game_new_at(), or NULL if the game began in another way. */
const OcState *oc_game_get_start(OcGame *self);

/* Returns the map, which while laying is what lies on the table so far. */
const OcMap *oc_game_get_map(OcGame *self);

/* Returns NULL unless the game began by laying. After laying, its step is OC_LAY_DONE. */
const OcLay *oc_game_get_lay(OcGame *self);

/* These return NULL while laying. The state holds every secret: show only what view.h would. */
const OcBoard *oc_game_get_board(OcGame *self);
const OcRules *oc_game_get_rules(OcGame *self);
const OcState *oc_game_get_state(OcGame *self);

OcPhase oc_game_get_phase(OcGame *self);
OcPlayer oc_game_get_player(OcGame *self);

/* Returns how the current turn's reinforcements were counted, or NULL before the first turn. */
const OcIncome *oc_game_get_income(OcGame *self);

/* Returns the name to show, which is the chosen one or else the colour's. */
const char *oc_game_get_name(OcGame *self, OcPlayer player);

/* Returns the chosen name, or NULL. */
const char *oc_game_get_chosen_name(OcGame *self, OcPlayer player);
void oc_game_set_name(OcGame *self, OcPlayer player, const char *name);
OcLevel oc_game_get_level(OcGame *self, OcPlayer player);
void oc_game_set_level(OcGame *self, OcPlayer player, OcLevel level);

/* Sets the level as oc_game_set_level() does, but the seat stays a person's: they are still at the
 * screen, and may take it back by lending it to OC_LEVEL_HUMAN. */
void oc_game_lend_seat(OcGame *self, OcPlayer player, OcLevel level);

/* Lends the seat if it is to be a person's, and otherwise sets its level. */
void oc_game_set_seat(OcGame *self, OcPlayer player, OcLevel level, gboolean of_person);

gboolean oc_game_is_lent(OcGame *self, OcPlayer player);

/* Says whether a person plays the seat or has lent it. */
gboolean oc_game_belongs_to_person(OcGame *self, OcPlayer player);

/* Says whether several people share the screen, even if some are out or have lent their seats. */
gboolean oc_game_is_shared(OcGame *self);

OcRefusal oc_game_check(OcGame *self, const OcAction *action);

/* Returns a new array of OcAction with every legal action, each count at its largest. */
GArray *oc_game_list_legal(OcGame *self);

/* Checks the action and carries it out. A refused one changes nothing. */
OcRefusal oc_game_act(OcGame *self, const OcAction *action);

/* Passes on behalf of a player who has nothing to do. Undo steps over such a pass. */
OcRefusal oc_game_pass_automatically(OcGame *self);

/* Ends the match as a draw if it is a stalemate, or if it has reached OC_DRAW_TURN and no person is
 * playing a seat that is still in. Says whether it did. The window calls this before each decision;
 * the protocol never does. The draw is logged as an action. */
gboolean oc_game_settle_draw(OcGame *self);

/* Says which reason for a draw oc_game_settle_draw() would find, without acting on it. */
OcDraw oc_game_find_draw(OcGame *self);

/* Makes the next placing of the last ship propose these hexes for the tokens, if they are three
 * grey ones. Loading calls it before the log, so that a save does not depend on the heuristic. */
void oc_game_expect_proposal(OcGame *self, const OcCell tokens[OC_TOKENS]);

/* Checks an action and carries it out without any signal. It is for loading a saved game. */
OcRefusal oc_game_restore_action(OcGame *self, const OcAction *action, gboolean automatic);

/* Does the same as oc_game_act() for an action's text form. */
gboolean oc_game_act_text(OcGame *self, const char *text, GError **error);

/* These give the history. A report stays valid until the game next changes. */
guint oc_game_count_actions(OcGame *self);
const OcReport *oc_game_get_report(OcGame *self, guint index);

/* Returns why undo is not possible, as a translated sentence, or NULL if it is. Undo never goes
 * back past a roll, a drawn card, a revealed event, an elimination, a victory or a turn's end. */
const char *oc_game_why_no_undo(OcGame *self);
gboolean oc_game_undo(OcGame *self);
gboolean oc_game_can_redo(OcGame *self);
gboolean oc_game_redo(OcGame *self);

/* A take-back undoes the action that handed play to the next player, such as laying a tile or
 * ending a turn. It is possible only if that showed nothing hidden (a card, dice or an event) and
 * the next player has done nothing. This returns whose action it would undo, or OC_NOBODY. */
OcPlayer oc_game_find_take_back(OcGame *self);

/* Takes that action back, and says whether it could. oc_game_redo() makes it again. */
gboolean oc_game_take_back(OcGame *self);
