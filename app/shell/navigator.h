/* OcNavigator holds the window's pages and moves between them without losing work. The start page
 * lies at the bottom, and screens (see screen.h) pile up in front of it: during a test match, the
 * editor waits behind the match. Only the front one is shown.
 *
 * Signals:
 *   title-changed  ()
 *   open-file      (GFile *file)  a screen was given a file that it cannot open itself */
#pragma once

#include "app/shell/editor-screen.h"
#include "app/shell/match-screen.h"
#include "app/start/start-page.h"

#define OC_TYPE_NAVIGATOR (oc_navigator_get_type())
G_DECLARE_FINAL_TYPE(OcNavigator, oc_navigator, OC, NAVIGATOR, AdwBin)

/* Returns the front screen, or NULL if there is none. */
OcScreen *oc_navigator_get_screen(OcNavigator *self);

/* Returns the start page, which is made when it is first needed. */
OcStartPage *oc_navigator_get_start_page(OcNavigator *self);

/* Shows the front screen, or the start page if there is none. */
void oc_navigator_show_front(OcNavigator *self);

/* Puts a new screen in front. */
void oc_navigator_push(OcNavigator *self, gpointer screen);

/* Puts a match in front. `origin` is the file that the game came from, or NULL. */
OcMatchPage *oc_navigator_play(OcNavigator *self, OcGame *game, const char *origin);

/* Puts a puzzle in front, or the list of puzzles for NULL. */
void oc_navigator_solve(OcNavigator *self, const OcMap *puzzle);

/* Puts a new game in front: as a puzzle if its map is one, and otherwise as a match. */
void oc_navigator_begin(OcNavigator *self, OcGame *game);

/* Puts the editor in front, on an empty duel map. */
OcEditorPage *oc_navigator_edit(OcNavigator *self);

/* Puts the editor in front, and opens a map in it as oc_editor_screen_open() does. */
void oc_navigator_edit_map(OcNavigator *self, const char *key, const OcMap *map);

typedef void (*OcNavigatorStep)(OcNavigator *self, gpointer data);

/* Closes every screen, asking the person if work would be lost, and then calls `step`. If the
 * person cancels, `step` is not called. Either way `data` is freed. A NULL step shows the start
 * page. */
void oc_navigator_leave(OcNavigator *self, OcNavigatorStep step, gpointer data,
                        GDestroyNotify free_data);

/* Closes every screen without a question, as the window goes. */
void oc_navigator_close_now(OcNavigator *self);

/* Rebuilds every page in the current language, as it stands. */
void oc_navigator_retranslate(OcNavigator *self);
