/* Games to seat the panels at, and ways to read what they show. */
#pragma once

#include "tests/window/driver.h"
#include "ui/panels/panels.h"

#define SIDE_BAR_WIDTH 280

/* Ada (red) and Bruno on the sample island, Ada first. */
OcGame *test_host_duel(guint64 seed, gboolean events);

/* The world with both variants, still to be deployed. The first `n_people` seats are people's. */
OcGame *test_host_world(guint64 seed, guint n_players, guint n_people, OcGoal goal);

OcGame *test_host_laying(guint64 seed);

void test_host_act(OcGame *game, const char *action);

/* Plays the easy computer's move for whoever is on turn, and returns its report. */
const OcReport *test_host_step(OcGame *game);

#define PLAY_UNTIL(game, condition)                                                                \
    while (!(condition))                                                                           \
    test_host_step(game)

/* Plays the games that `make` gives for one `seed` after another, until a condition holds. A test
 * that needs a rare position then survives a change to the computer's play. */
#define FIND_GAME(game, make, condition)                                                           \
    for (guint seed = 1; !(game) || !(condition);)                                                 \
        if ((game) && oc_game_get_phase(game) != OC_PHASE_OVER) {                                  \
            test_host_step(game);                                                                  \
        } else {                                                                                   \
            g_clear_object(&(game));                                                               \
            (game) = (make);                                                                       \
            seed++;                                                                                \
        }

/* Passes if it can, so that the match goes on and never ends. */
void test_host_dawdle(OcGame *game);

/* Whether the first player is reinforcing, with a set to trade. */
gboolean test_host_can_trade(OcGame *game);

/* A panel alone in a window as wide as the side bar. */
gpointer test_host_show(GType type, OcGame *game);

/* Closes the panel's window, and checks that the panel is finalised. */
void test_host_close(gpointer panel);

/* The first widget whose accessible name matches a pattern. There must be one. */
GtkWidget *test_host_named(gpointer panel, const char *pattern);

/* The text of every label inside a widget, hidden ones too if asked, one to a line. It holds until
 * the next call. */
const char *test_host_read(gpointer widget, gboolean hidden_too);

#define assert_shows(widget, text) test_host_check(widget, text, TRUE, G_STRLOC)
#define assert_hides(widget, text) test_host_check(widget, text, FALSE, G_STRLOC)

void test_host_check(gpointer widget, const char *text, gboolean shown, const char *where);
