/* The panel of a person's cards in the classic game, from which they trade sets. A lone person
 * always sees their cards, with their objective. At a shared screen the panel shows only the cards
 * of the person on turn, once they ask, and covers them when the turn passes. It never shows the
 * computer's. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_CARDS_PANEL (oc_cards_panel_get_type())
G_DECLARE_FINAL_TYPE(OcCardsPanel, oc_cards_panel, OC, CARDS_PANEL, OcPanel)

/* Uncovers the cards or covers them again, as the panel's button does. */
void oc_cards_panel_toggle(OcCardsPanel *self);
