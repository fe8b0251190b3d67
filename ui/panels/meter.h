/* A bar of equal steps, filled from the left in the players' colours. It is decoration: its row
 * gives the figures in words. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/palette.h"

#define OC_TYPE_METER (oc_meter_get_type())
G_DECLARE_FINAL_TYPE(OcMeter, oc_meter, OC, METER, GtkWidget)

typedef struct {
    OcColour colour;
    guint steps;
} OcMeterSegment;

/* At most one share for each player; together they fill no more than `total` steps. */
void oc_meter_set_shares(OcMeter *self, const OcMeterSegment *shares, guint n_shares, guint total);

/* One share. */
void oc_meter_set(OcMeter *self, OcColour colour, guint steps, guint total);
