/* The base of every panel beside the board. A panel follows one game through its signals and never
 * acts on it. It hides itself while it has nothing to say about that game (the continents in a
 * duel, the tray once the tiles are down), so a page may hold them all.
 *
 * Properties:
 *   game              the OcGame shown, or NULL
 *   title             its heading; in a template, children of type "suffix" go beside it
 * Signals, which are requests to the page:
 *   action-requested  (const OcAction *)  carry this out for the player on turn
 *   places-pointed    (const OcSet *)     light these territories; NULL to light none again */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/game.h"

#define OC_TYPE_PANEL (oc_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(OcPanel, oc_panel, OC, PANEL, GtkBox)

/* A burst of actions costs a panel one update, just before the next frame. */
struct _OcPanelClass {
    GtkBoxClass parent_class;

    /* The game's signals that call for an update, ending with NULL. Another game, an undo, a seek
     * and a change of seat always do. */
    const char *const *signals;

    /* Whether the panel has anything to say about the game as it stands. NULL for always. */
    gboolean (*applies)(OcGame *game);

    /* Called at once for another game or none, to drop what was kept of the last. May be NULL. */
    void (*forget)(OcPanel *self);

    /* Makes the rows for a new game or board, ahead of its first update. May be NULL. */
    void (*build)(OcPanel *self, OcGame *game);

    void (*update)(OcPanel *self, OcGame *game);
};

OcGame *oc_panel_get_game(OcPanel *self);
void oc_panel_set_game(OcPanel *self, OcGame *game);
