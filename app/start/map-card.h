/* A map's card in the gallery. Clicking it activates "start.choose", and a double click
 * "start.play"; its menu holds the window's commands on maps. */
#pragma once

#include <gtk/gtk.h>

#include "app/start/map-item.h"
#include "engine/storage/record-stats.h"

#define OC_TYPE_MAP_CARD (oc_map_card_get_type())
G_DECLARE_FINAL_TYPE(OcMapCard, oc_map_card, OC, MAP_CARD, GtkFlowBoxChild)

GtkWidget *oc_map_card_new(const OcMapItem *item);
const OcMapItem *oc_map_card_get_item(OcMapCard *self);

/* Shows the highest level that the person has beaten on the map. `person` may be NULL. */
void oc_map_card_show_record(OcMapCard *self, const OcPersonStats *person);

/* Marks the card, or unmarks it, as the one chosen. */
void oc_map_card_set_chosen(OcMapCard *self, gboolean chosen);
