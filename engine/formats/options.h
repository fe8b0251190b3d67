/* The GAME OPTIONS of both programs: --seed, --first, --ports, --events, --deck and --rule. */
#pragma once

#include "engine/game/seat.h"
#include "engine/rules/setup.h"

typedef struct OcGameOptions OcGameOptions;

OcGameOptions *oc_game_options_new(void);
void oc_game_options_free(OcGameOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcGameOptions, oc_game_options_free)

/* A new group to add to a GOptionContext or a GApplication. Parsing fills in `options`. */
GOptionGroup *oc_game_options_new_group(OcGameOptions *options);

/* The seed to use where none is given, in place of a random one. */
void oc_game_options_set_default_seed(OcGameOptions *options, guint64 seed);

/* Whether any of the options was given. */
gboolean oc_game_options_given(const OcGameOptions *options);

/* The set-up that the options describe, with a random seed unless one was given. Its deck belongs
 * to `options`. Whether it suits the map is for oc_setup_check() or oc_game_new() to say. */
gboolean oc_game_options_get_setup(OcGameOptions *options, guint n_players, OcSetup *setup,
                                   GError **error);

/* Applies the values of --rule: a list that ends with NULL, or NULL for none. */
gboolean oc_parse_rules(char **rules, OcSetup *setup, GError **error);

/* Reads the value of --players, such as "human,easy": 2 to 6 levels. */
gboolean oc_parse_players(const char *text, OcLevel levels[OC_MAX_PLAYERS], guint *n_players,
                          GError **error);

/* Reads the whole number given for `what` ("--games"), with an error that names the range. */
gboolean oc_parse_number(const char *text, const char *what, guint64 min, guint64 max,
                         guint64 *number, GError **error);
