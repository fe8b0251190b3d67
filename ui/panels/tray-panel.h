/* The panel of the tiles that are still to be laid. While a person is to lay, one tile that they
 * can lay is always picked: the panel picks one as each turn begins.
 *
 * Signal:
 *   tile-picked  ()  Another tile has been picked. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_TRAY_PANEL (oc_tray_panel_get_type())
G_DECLARE_FINAL_TYPE(OcTrayPanel, oc_tray_panel, OC, TRAY_PANEL, OcPanel)

/* Gets the picked tile. Returns FALSE if there is none. */
gboolean oc_tray_panel_get_tile(OcTrayPanel *self, OcSide *side, OcShape *shape);

/* Picks a tile, if it can be laid. */
void oc_tray_panel_pick(OcTrayPanel *self, OcSide side, OcShape shape);

/* Picks the next tile that can be laid or, with a negative step, the previous one. */
void oc_tray_panel_pick_next(OcTrayPanel *self, int step);

/* Returns the shape of the tile in a legal OC_ACTION_LAY. */
OcShape oc_tile_shape(const OcAction *lay);
