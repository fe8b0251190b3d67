/* A widget that draws a bar of equal steps, filled from the left in the players' colours. Screen
 * readers skip it, so its row must give the figures in words. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/palette.h"

#define OC_TYPE_METER (oc_meter_get_type())
G_DECLARE_FINAL_TYPE(OcMeter, oc_meter, OC, METER, GtkWidget)

typedef struct {
    OcColour colour;
    guint steps;
} OcMeterSegment;

/* Shows at most one segment for each player. Together they must not exceed `total` steps. */
void oc_meter_set_shares(OcMeter *self, const OcMeterSegment *shares, guint n_shares, guint total);

/* Shows a single segment. */
void oc_meter_set(OcMeter *self, OcColour colour, guint steps, guint total);
