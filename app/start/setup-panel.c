#include "app/start/setup-panel.h"

#include "app/start/focus-scroll.h"
#include "app/start/rules-group.h"
#include "app/start/seat-row.h"
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/storage/record-keeper.h"
#include "ui/board/thumbnail.h"

/* In a panel lower than this many pixels, the picture of the map gives way to the presets. */
#define MIN_HEIGHT_FOR_PREVIEW 620

struct _OcSetupPanel {
    GtkBox parent_instance;
    OcThumbnail *preview;
    GtkLabel *title, *description, *problem, *players_note;
    GtkWidget *options, *seat_buttons, *add_button, *remove_button, *play_button, *mend_button;
    GtkListBox *seat_list;
    OcRulesGroup *rules;

    OcSeatRow *seats[OC_MAX_PLAYERS]; /* Each row is made when it is first needed. */
    guint n_seats;
    guint fit_idle;
    OcChoices *choices;
    OcMapItem *item;
};

G_DEFINE_FINAL_TYPE(OcSetupPanel, oc_setup_panel, GTK_TYPE_BOX)

static void show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

static void update(OcSetupPanel *self);

static void update_seats(OcSetupPanel *self, const OcFit *fit)
{
    self->n_seats = fit->setup.n_players;
    for (guint p = 0; p < OC_MAX_PLAYERS; p++) {
        if (!self->seats[p] && p < self->n_seats) {
            self->seats[p] = oc_seat_row_new(self->choices, p);
            g_signal_connect_swapped(self->seats[p], "changed", G_CALLBACK(update), self);
            gtk_list_box_append(self->seat_list, GTK_WIDGET(self->seats[p]));
        } else if (self->seats[p] && p >= self->n_seats) {
            gtk_list_box_remove(self->seat_list, GTK_WIDGET(g_steal_pointer(&self->seats[p])));
        } else if (self->seats[p]) {
            oc_seat_row_update(self->seats[p]);
        }
    }

    const gboolean full = self->n_seats == OC_MAX_PLAYERS;
    gtk_widget_set_visible(self->seat_buttons,
                           oc_choices_get_mode(self->choices) == OC_MODE_CLASSIC);
    gtk_widget_set_sensitive(self->remove_button, self->n_seats > 2);
    gtk_widget_set_sensitive(self->add_button, !full && !fit->why_no_more_players);
    show_text(self->players_note,
              full ? _("A match has at most six players.")
              : fit->why_no_more_players
                  ? _("This map has no room for another player: each needs three territories.")
                  : NULL);
}

static void update(OcSetupPanel *self)
{
    g_autoptr(GError) error = NULL;
    g_auto(OcFit) fit = oc_choices_fit(self->choices, oc_choices_get_rules(self->choices));
    const char *problem = self->item->problem;

    if (!problem && !oc_setup_check(&fit.setup, self->choices->board, &error))
        problem = error->message;
    const gboolean mendable = problem && self->item->map;

    oc_thumbnail_set_map(self->preview, self->item->map, fit.setup.colours);
    show_text(self->problem, problem);
    gtk_widget_set_visible(self->options, !problem && !self->item->map->is_puzzle);
    gtk_widget_set_visible(self->mend_button, mendable);
    gtk_widget_set_visible(self->play_button, !mendable);
    gtk_widget_set_sensitive(self->play_button, !problem);
    update_seats(self, &fit);
    oc_rules_group_show(self->rules, self->choices, &fit);
    oc_record_keeper_set_player(oc_record_keeper_get(), oc_choices_get_first_person(self->choices));
}

static void on_add(OcSetupPanel *self)
{
    self->choices->n_players = self->n_seats + 1;
    update(self);
}

static void on_remove(OcSetupPanel *self)
{
    self->choices->n_players = self->n_seats - 1;
    update(self);
}

static void on_mend(OcSetupPanel *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.edit-map", "^ay", self->item->key);
}

const char *oc_setup_panel_get_map_key(OcSetupPanel *self)
{
    return self->choices->map_key;
}

static const char *describe(const OcMapItem *item)
{
    if (item->kind == OC_MAP_ITEM_TILES)
        return _("Take turns to lay the tiles and place the ships, then fight for the island that "
                 "you have made.");
    return item->map ? oc_text_get(&item->map->description) : NULL;
}

void oc_setup_panel_set_item(OcSetupPanel *self, const OcMapItem *item)
{
    g_autoptr(OcMapItem) previous = self->item;
    g_autofree char *title = oc_map_item_title(item);
    g_autoptr(OcBoard) board = oc_map_item_dup_board(item);

    self->item = oc_map_item_ref(item);
    oc_choices_set_board(self->choices, board);
    g_free(self->choices->map_key);
    self->choices->map_key = g_strdup(item->key);

    gtk_label_set_text(self->title, title);
    show_text(self->description, describe(item));
    update(self);
}

OcGame *oc_setup_panel_create_game(OcSetupPanel *self, GError **error)
{
    if (self->item->problem) {
        g_set_error_literal(error, OC_ERROR, OC_ERROR_FAULTS, self->item->problem);
        return NULL;
    }
    return oc_choices_create_game(self->choices, error);
}

void oc_setup_panel_focus_play(OcSetupPanel *self)
{
    gtk_widget_grab_focus(gtk_widget_get_visible(self->play_button) ? self->play_button
                                                                    : self->mend_button);
}

static void fit_preview(gpointer panel)
{
    OcSetupPanel *self = panel;

    self->fit_idle = 0;
    gtk_widget_set_visible(GTK_WIDGET(self->preview),
                           gtk_widget_get_height(panel) >= MIN_HEIGHT_FOR_PREVIEW);
}

/* This is called during layout, when no widget may be shown or hidden. */
static void on_resized(OcSetupPanel *self)
{
    if (!self->fit_idle)
        self->fit_idle = g_idle_add_once(fit_preview, self);
}

/* The seats follow the record, so that the next match does not bring the old name back. */
static void on_person_renamed(OcSetupPanel *self, const char *name, const char *new_name)
{
    for (guint p = 0; p < OC_MAX_PLAYERS; p++) {
        OcSeatChoice *seat = &self->choices->seats[p];

        if (seat->level == OC_LEVEL_HUMAN && oc_record_names_equal(seat->name, name)) {
            g_free(seat->name);
            seat->name = g_strdup(new_name);
            break;
        }
    }
    oc_choices_save(self->choices);
    update(self);
}

/* The choices are saved when the panel is hidden, not at each key typed, because saving waits for
 * the disk. */
static void oc_setup_panel_unmap(GtkWidget *widget)
{
    oc_choices_save(OC_SETUP_PANEL(widget)->choices);
    GTK_WIDGET_CLASS(oc_setup_panel_parent_class)->unmap(widget);
}

static void oc_setup_panel_dispose(GObject *object)
{
    G_OBJECT_CLASS(oc_setup_panel_parent_class)->dispose(object);
    g_clear_handle_id(&OC_SETUP_PANEL(object)->fit_idle, g_source_remove);
}

static void oc_setup_panel_finalize(GObject *object)
{
    OcSetupPanel *self = OC_SETUP_PANEL(object);

    g_clear_pointer(&self->item, oc_map_item_unref);
    oc_choices_free(self->choices);
    G_OBJECT_CLASS(oc_setup_panel_parent_class)->finalize(object);
}

static void oc_setup_panel_class_init(OcSetupPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_setup_panel_dispose;
    G_OBJECT_CLASS(klass)->finalize = oc_setup_panel_finalize;
    widget_class->unmap = oc_setup_panel_unmap;
    g_type_ensure(OC_TYPE_THUMBNAIL);
    g_type_ensure(OC_TYPE_RULES_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/setup-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, preview);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, title);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, description);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, problem);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, players_note);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, options);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, seat_buttons);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, add_button);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, remove_button);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, play_button);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, mend_button);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, seat_list);
    gtk_widget_class_bind_template_child(widget_class, OcSetupPanel, rules);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_resized);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_mend);
}

static void oc_setup_panel_init(OcSetupPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->choices = oc_choices_load();
    g_signal_connect_object(oc_record_keeper_get(), "renamed", G_CALLBACK(on_person_renamed), self,
                            G_CONNECT_SWAPPED);
    oc_scroll_to_focus(self->options);
    oc_thumbnail_make_prominent(self->preview);
}
