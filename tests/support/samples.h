/* These are sample matches and files for the tests of formats and storage. */
#pragma once

#include "engine/game/game.h"

/* Every kind of match: both games, laying, each variant, goal and house rule. */
#define OC_SAMPLE_KINDS 10
#define OC_SAMPLE_DUEL 0
#define OC_SAMPLE_LAYING 2
#define OC_SAMPLE_CLASSIC 5

#define OC_SAMPLE_NAME "Niccolò <b>&%s \"Perù/海\" \\"

OcGame *oc_sample_game(guint kind, guint64 seed);

/* Plays one random action, now and then an automatic pass or an undo. FALSE if the game is over. */
gboolean oc_sample_step(OcGame *game, OcRng *rng);
void oc_sample_play(OcGame *game, guint n_steps, OcRng *rng);

/* The same history, seats, position, coming dice and legal actions. */
void oc_sample_assert_same(OcGame *a, OcGame *b);

/* A path in a folder of the running test's own, with spaces and accents in its name. */
char *oc_sample_path(const char *name);

char *oc_sample_read(const char *path);

/* Takes bytes, and returns them as a string. */
char *oc_sample_text(GBytes *bytes);

/* A text with its first `old` replaced. */
GBytes *oc_sample_edit(const char *text, const char *old, const char *replacement);

/* Checks that an error has this code of OC_ERROR, and a message that matches a pattern. */
void oc_sample_assert_error(const GError *error, int code, const char *pattern);

/* GLib leaks the names of each test's folders on purpose. Holding on to them leaves LeakSanitizer
 * only our own leaks to report; a suppression could not see that far into GLib's stack. This is a
 * set-up function. */
void oc_sample_hold_folder_names(gpointer fixture, gconstpointer data);

/* g_test_add_func() and g_test_add_data_func() for programs with G_TEST_OPTION_ISOLATE_DIRS. */
void oc_sample_add_test(const char *path, GTestFunc func);
void oc_sample_add_data_test(const char *path, gconstpointer data, GTestDataFunc func);
