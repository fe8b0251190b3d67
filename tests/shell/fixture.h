/* What the tests of the application's window share. */
#pragma once

#include "engine/game/game.h"
#include "tests/window/app-driver.h"

#define ODD_NAME "Niccolò <b>&%s"

/* Adds a test that begins with empty stores and default settings, and closes its windows after. */
void add_window_test(const char *path, GTestFunc test);

/* Waits for the match page. */
OcGame *await_game(void);

char *sample_path(const char *name);

/* A path in a folder of the test's own. `contents` may be NULL, for no file yet. */
char *scratch_file(const char *name, const char *contents);

/* Puts a copy of a sample in the library under a name, and returns its path. */
char *add_to_library(const char *sample, const char *name);

guint count_library(void);
guint count_matches(void);

/* Makes any legal move in a game. */
void make_a_move(OcGame *game);

/* Clicks a row of a list of choices, and then one of its choices. */
void pick(const char *row, const char *choice);

/* Clicks a menu button, and then an item of its menu. */
void pick_from_menu(const char *button, const char *item);

/* Answers the message that is open, or about to open. */
void answer(const char *button);
