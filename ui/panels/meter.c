#include "ui/panels/meter.h"

#include "ui/board/texture.h"
#include "ui/panels/parts.h"

#define GAP 2.0F
#define NARROWEST_STEP 4.0F /* With steps of fewer pixels, a segment is drawn as one piece. */

struct _OcMeter {
    GtkWidget parent_instance;
    OcMeterSegment shares[OC_MAX_PLAYERS];
    guint n_shares, total;
};

G_DEFINE_FINAL_TYPE(OcMeter, oc_meter, GTK_TYPE_WIDGET)

void oc_meter_set_shares(OcMeter *self, const OcMeterSegment *shares, guint n_shares, guint total)
{
    g_return_if_fail(n_shares <= OC_MAX_PLAYERS);

    const gsize size = n_shares * sizeof *shares;
    if (n_shares == self->n_shares && total == self->total &&
        memcmp(shares, self->shares, size) == 0)
        return;
    memcpy(self->shares, shares, size);
    self->n_shares = n_shares;
    self->total = total;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_meter_set(OcMeter *self, OcColour colour, guint steps, guint total)
{
    oc_meter_set_shares(self, &(OcMeterSegment){colour, MIN(steps, total)}, 1, total);
}

static void fill(OcMeter *self, GtkSnapshot *snapshot, guint first, guint steps,
                 const GdkRGBA *colour)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const float step = (gtk_widget_get_width(widget) + GAP) / self->total;
    const guint run = step < NARROWEST_STEP ? steps : 1;

    for (guint i = first; i < first + steps; i += run) {
        const float left = roundf(i * step);
        const float right = MAX(roundf((i + run) * step) - GAP, left + 1);
        gtk_snapshot_append_color(
            snapshot, colour,
            &GRAPHENE_RECT_INIT(left, 0, right - left, gtk_widget_get_height(widget)));
    }
}

static void oc_meter_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OcMeter *self = OC_METER(widget);
    const OcLook look = oc_look_current();
    GdkRGBA empty = oc_part_ink(widget);
    guint filled = 0;

    if (self->total == 0)
        return;
    for (guint i = 0; i < self->n_shares; i++) {
        const OcRgb rgb = oc_palette_accent(self->shares[i].colour, look);
        fill(self, snapshot, filled, self->shares[i].steps, &(GdkRGBA){rgb.r, rgb.g, rgb.b, 1});
        filled += self->shares[i].steps;
    }
    empty.alpha = look & OC_LOOK_HIGH_CONTRAST ? 0.3F : 0.13F;
    fill(self, snapshot, filled, self->total - filled, &empty);
}

static void oc_meter_class_init(OcMeterClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->snapshot = oc_meter_snapshot;
    gtk_widget_class_set_css_name(widget_class, "meter");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void oc_meter_init(OcMeter *self)
{
    g_object_set(self, "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                 NULL);
}
