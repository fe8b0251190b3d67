/* The functions of OcPanel that only its subclasses use. */
#pragma once

#include <adwaita.h>

#include "engine/base/i18n.h"
#include "ui/panels/panel.h"
#include "ui/render/palette.h"

#define OC_PANEL_RESOURCE(name) "/games/oceano/Oceano/panels/" name

/* Connects to a signal of whichever game is shown, with the panel as the handler's first argument.
 * Use it for what cannot wait for the next update. */
void oc_panel_connect(OcPanel *self, const char *signal, GCallback handler);

/* Returns the box that holds the title, so that other widgets can go beside it. */
GtkWidget *oc_panel_get_header(OcPanel *self);

/* Turns the heading into a button that folds the panel away. Call it before the title is set.
 * Returns the box that it hides. */
GtkWidget *oc_panel_make_foldable(OcPanel *self);

void oc_panel_queue_update(OcPanel *self);
void oc_panel_request_action(OcPanel *self, const OcAction *action);

/* Makes a widget point at some territories while the pointer or the focus is on it. It may be
 * called again when they change. */
void oc_panel_point_from(OcPanel *self, GtkWidget *widget, const OcSet *places);

/* These suit OcPanelClass.applies. They return whether play has begun on a board of this kind. */
gboolean oc_panel_is_playing(OcGame *game);
gboolean oc_panel_is_duel(OcGame *game);
gboolean oc_panel_is_classic(OcGame *game);

static inline OcColour oc_panel_colour(OcGame *game, OcPlayer player)
{
    return oc_player_colour(oc_game_get_setup(game), player);
}
