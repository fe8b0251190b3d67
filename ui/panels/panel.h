/* The base class of every panel beside the board. A panel follows one game through its signals and
 * never acts on it. It hides itself while it has nothing to say about that game, as the continents
 * do in a duel, so a page may hold all of them.
 *
 * Properties:
 *   game   The OcGame on show, or NULL.
 *   title  The heading. In a template, children of type "suffix" go beside it.
 *
 * Signals, which are requests to the panel's owner:
 *   action-requested  (const OcAction *)  Make this action for the player on turn.
 *   places-pointed    (const OcSet *)     Highlight these territories, or none for NULL. */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/game.h"

#define OC_TYPE_PANEL (oc_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(OcPanel, oc_panel, OC, PANEL, GtkBox)

/* A burst of actions costs a panel one update, just before the next frame. */
struct _OcPanelClass {
    GtkBoxClass parent_class;

    /* This list, which ends with NULL, names the game's signals that cause an update. A new game,
     * an undo, a seek and a change of seat always cause one. */
    const char *const *signals;

    /* Returns whether the panel has anything to say about the game now. NULL means always. */
    gboolean (*applies)(OcGame *game);

    /* Drops what was kept about the last game, as soon as the game is replaced. It may be NULL. */
    void (*forget)(OcPanel *self);

    /* Makes the rows for a new game or board, ahead of its first update. It may be NULL. */
    void (*build)(OcPanel *self, OcGame *game);

    void (*update)(OcPanel *self, OcGame *game);
};

OcGame *oc_panel_get_game(OcPanel *self);
void oc_panel_set_game(OcPanel *self, OcGame *game);

/* Folds a panel to its heading, or unfolds it. Only the events panel can be folded. */
void oc_panel_set_folded(OcPanel *self, gboolean folded);
