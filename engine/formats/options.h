/* The game options that both programs take on the command line (--seed, --ports, --rule and so on),
 * and the set-up that results from them together with a map's own defaults. */
#pragma once

#include "engine/game/seat.h"
#include "engine/rules/setup.h"

/* Returns the set-up that a map asks for: its own rules, ports, events and deck, less those that
 * cannot be used with this many players. The deck belongs to the map or is the built-in one. */
OcSetup oc_setup_for_board(const OcBoard *board, guint n_players);

/* Returns the deck that a map is played with when events are on: its own, or the built-in one. */
const OcDeck *oc_map_event_deck(const OcMap *map);

typedef struct OcGameOptions OcGameOptions;

OcGameOptions *oc_game_options_new(void);
void oc_game_options_free(OcGameOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcGameOptions, oc_game_options_free)

/* Returns a new group to add to a GOptionContext or a GApplication. Parsing fills in `options`. */
GOptionGroup *oc_game_options_new_group(OcGameOptions *options);

/* Sets the seed to use where none is given, in place of a random one. */
void oc_game_options_set_default_seed(OcGameOptions *options, guint64 seed);

/* Says whether any of the options was given. */
gboolean oc_game_options_given(const OcGameOptions *options);

/* Fills in the set-up that the options describe on top of the map's own defaults. `map` is NULL for
 * a duel that begins by laying. The seed is random unless one was given, and the deck belongs to
 * `options` or to the map. Whether the result suits the map is for oc_setup_check() to say. */
gboolean oc_game_options_get_map_setup(OcGameOptions *options, const OcMap *map, guint n_players,
                                       OcSetup *setup, GError **error);

/* Does the same without a map. */
gboolean oc_game_options_get_setup(OcGameOptions *options, guint n_players, OcSetup *setup,
                                   GError **error);

/* Reads the value of --players, such as "human,easy": 2 to 6 levels. */
gboolean oc_parse_players(const char *text, OcLevel levels[OC_MAX_PLAYERS], guint *n_players,
                          GError **error);

/* Reads the whole number given for `what` ("--games"), with an error that names the range. */
gboolean oc_parse_number(const char *text, const char *what, guint64 min, guint64 max,
                         guint64 *number, GError **error);
