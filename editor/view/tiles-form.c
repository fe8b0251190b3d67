/* The side panel's form that says whether a duel map can be built from the user's own tiles. */
#include "editor/view/forms.h"

#include "editor/model/recut.h"
#include "editor/view/form-widgets.h"
#include "editor/view/own-tiles-dialog.h"
#include "engine/base/i18n.h"
#include "ui/settings/own-tiles.h"
#include "ui/settings/settings.h"

struct _OcTilesForm {
    OcForm parent_instance;

    GtkLabel *summary, *details;
    GtkWidget *recut;
};

G_DEFINE_FINAL_TYPE(OcTilesForm, oc_tiles_form, OC_TYPE_FORM)

static const OcSide sides[] = {OC_SIDE_NEUTRAL, OC_SIDE_A, OC_SIDE_B};

static gboolean recut(OcMap *map, gpointer owned, GError **error)
{
    return oc_recut(map, owned, g_cancellable_get_current(), error);
}

static void on_recut_clicked(OcTilesForm *self)
{
    const OcTileCounts owned = oc_own_tiles_load();
    oc_form_run_slow_edit(self, _("Recutting the Map…"), recut, g_memdup2(&owned, sizeof owned),
                          g_free);
}

static void begin_line(GString *lines)
{
    g_string_append(lines, lines->len > 0 ? "\n" : "");
}

/* Lists the colours of which the map has more land than the owned tiles cover. */
static void list_excess(GString *lines, const OcMap *map, const OcTileCounts *owned)
{
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        const guint excess = oc_recut_count_excess_hexes(map, owned, sides[i]);
        if (excess == 0)
            continue;
        begin_line(lines);
        g_string_append_printf(lines,
                               oc_ngettext("%s: %u hex too many", "%s: %u hexes too many", excess),
                               oc_tile_colour_name(sides[i]), excess);
    }
}

static void list_missing(GString *lines, const OcTileCounts *missing)
{
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        for (OcShape shape = 0; shape < OC_N_SHAPES; shape++) {
            if (missing->tiles[sides[i]][shape] == 0)
                continue;
            begin_line(lines);
            g_string_append_printf(lines, "%u × %s (%s)", missing->tiles[sides[i]][shape],
                                   oc_shape_name(shape), oc_tile_colour_name(sides[i]));
        }
    }
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcTilesForm *self = OC_TILES_FORM(form);
    const OcTileCounts owned = oc_own_tiles_load(), missing = oc_recut_find_missing(map, &owned);
    const gboolean entered = oc_tile_counts_hexes(&owned) > 0;
    g_autoptr(GString) lines = g_string_new(NULL);
    const char *summary = NULL;
    gboolean can_recut = FALSE;

    if (entered)
        list_excess(lines, map, &owned);
    if (!entered) {
        summary =
            _("Enter the tiles of your box, to learn whether this map can be built from them.");
    } else if (lines->len > 0) {
        summary = _("This map has more land than your tiles cover.");
    } else if (oc_tile_counts_hexes(&missing) > 0) {
        summary = _("As it is cut now, this map needs tiles that you do not have:");
        list_missing(lines, &missing);
        can_recut = TRUE;
    } else {
        summary = _("You can build this map from your tiles.");
    }

    gtk_label_set_text(self->summary, summary);
    gtk_label_set_text(self->details, lines->str);
    gtk_widget_set_visible(GTK_WIDGET(self->details), lines->len > 0);
    gtk_widget_set_visible(self->recut, can_recut);
}

static void oc_tiles_form_class_init(OcTilesFormClass *klass)
{
    OC_FORM_CLASS(klass)->refresh = refresh;
}

static void oc_tiles_form_init(OcTilesForm *self)
{
    GtkBox *column = oc_column_new();
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
    oc_column_add_label(column, _("Your Tiles"), "heading");
    self->summary = oc_column_add_label(column, NULL, NULL);
    self->details = oc_column_add_label(column, NULL, "dim-label");
    self->recut =
        oc_column_add_button(column, _("Recut to Fit"), G_CALLBACK(on_recut_clicked), self);
    gtk_widget_set_tooltip_text(self->recut, _("Divides the same land into tiles that you have"));
    oc_column_add_button(column, _("Enter Your Tiles…"), G_CALLBACK(oc_own_tiles_dialog_present),
                         self);
    g_signal_connect_object(oc_settings_get(), "changed::" OC_SETTING_OWN_TILES,
                            G_CALLBACK(oc_form_queue_refresh), self, G_CONNECT_SWAPPED);
}
