/* The base of every panel beside the board. A panel follows one game through its signals and never
 * acts on it. It hides itself while it has nothing to say about that game (the continents in a
 * duel, the tray once the tiles are down), so a page may hold them all.
 *
 * Property:
 *   game              the OcGame shown, or NULL
 * Signals, which are requests to the page:
 *   action-requested  (const OcAction *)  carry this out for the player on turn
 *   places-pointed    (const OcSet *)     light these territories; NULL to light none again */
#pragma once

#include <gtk/gtk.h>

#include "engine/game.h"

#define OC_TYPE_PANEL (oc_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(OcPanel, oc_panel, OC, PANEL, GtkBox)

struct _OcPanelClass {
    GtkBoxClass parent_class;

    /* Whether the panel has anything to say about the game as it stands. NULL for always. */
    gboolean (*applies)(OcGame *game);

    /* Reads everything afresh. It is called, if the panel applies, for another game or board, after
     * an undo or a seek, and when a seat changes. */
    void (*reload)(OcPanel *self, OcGame *game);
};

OcGame *oc_panel_get_game(OcPanel *self);
void oc_panel_set_game(OcPanel *self, OcGame *game);
