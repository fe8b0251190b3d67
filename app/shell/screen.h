/* A screen is what the window shows in front of the start page: a match, the editor or the puzzles.
 * Each kind of screen wraps one page, and does for it what the page cannot do alone, such as
 * keeping a match saved. The navigator treats all screens alike through this base class.
 *
 * Signals:
 *   back            ()                  the person wants to leave this screen
 *   play            (OcGame *game)      the person wants to play this new match
 *   open-file       (GFile *file)       the page was given a file that it cannot open itself
 *   title-changed   ()
 *   close-answered  (gboolean allowed)  the answer to oc_screen_request_close() */
#pragma once

#include <adwaita.h>

#include "engine/game/game.h"

#define OC_TYPE_SCREEN (oc_screen_get_type())
G_DECLARE_DERIVABLE_TYPE(OcScreen, oc_screen, OC, SCREEN, AdwBin)

struct _OcScreenClass {
    AdwBinClass parent_class;

    /* Each of these implements the function of the same name below. The last two are optional. */
    char *(*dup_title)(OcScreen *self);
    void (*retranslate)(OcScreen *self);
    void (*request_close)(OcScreen *self);
    void (*close)(OcScreen *self);
};

/* Returns a new string for the window's title bar, or NULL. */
char *oc_screen_dup_title(OcScreen *self);

/* Rebuilds the page in the current language, as it stands. */
void oc_screen_retranslate(OcScreen *self);

/* Makes sure that no work would be lost by closing, asking the person if need be. The screen emits
 * "close-answered" once, now or later. */
void oc_screen_request_close(OcScreen *self);

/* Tells the screen that it is leaving the window for good. */
void oc_screen_close(OcScreen *self);

/* Subclasses use the next four functions. */

void oc_screen_emit_back(OcScreen *self);
void oc_screen_emit_play(OcScreen *self, OcGame *game);
void oc_screen_answer_close(OcScreen *self, gboolean allowed);

/* Shows a page, and retires the previous one. */
void oc_screen_set_page(OcScreen *self, gpointer page);

/* Prepares a widget to be removed from its parent. It loses the focus and the handlers that `owner`
 * connected, and stays alive until the main loop is idle, because it may be emitting the very
 * signal that led to its removal. */
void oc_retire_widget(gpointer widget, gpointer owner);
