#include "app/start/seat-row.h"

#include "app/start/badge.h"
#include "engine/base/i18n.h"

#define BADGE_SIZE 22

struct _OcSeatRow {
    GtkListBoxRow parent_instance;
    GtkMenuButton *colour_button, *level_button;
    GtkEntry *name_entry;
    GtkImage *level_icon;
    GtkLabel *level_label;
    GtkWidget *badge;
    OcChoices *choices;
    guint seat;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(OcSeatRow, oc_seat_row, GTK_TYPE_LIST_BOX_ROW)

static OcSeatChoice *seat_of(OcSeatRow *self)
{
    return &self->choices->seats[self->seat];
}

static void on_name_changed(OcSeatRow *self)
{
    g_free(seat_of(self)->name);
    seat_of(self)->name = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->name_entry)));
    g_signal_emit(self, changed_signal, 0);
}

static void describe(gpointer widget, const char *label, const char *value)
{
    g_autofree char *name = g_strdup_printf("%s: %s", label, value);

    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void oc_seat_row_update(OcSeatRow *self)
{
    const OcSeatChoice *seat = seat_of(self);
    g_autofree char *name = g_strdup_printf(_("Name of player %u"), self->seat + 1);
    g_autofree char *colour = g_strdup_printf(_("Colour of player %u"), self->seat + 1);
    g_autofree char *level = g_strdup_printf(_("Who plays as player %u"), self->seat + 1);

    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->name_entry)), seat->name)) {
        g_signal_handlers_block_by_func(self->name_entry, on_name_changed, self);
        gtk_editable_set_text(GTK_EDITABLE(self->name_entry), seat->name);
        g_signal_handlers_unblock_by_func(self->name_entry, on_name_changed, self);
    }
    oc_badge_set_colour(self->badge, seat->colour);
    gtk_entry_set_placeholder_text(self->name_entry, oc_colour_name(seat->colour));
    gtk_label_set_text(self->level_label, oc_level_name(seat->level));
    gtk_image_set_from_icon_name(self->level_icon, seat->level == OC_LEVEL_HUMAN
                                                       ? "avatar-default-symbolic"
                                                       : "computer-symbolic");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->name_entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name, -1);
    describe(self->colour_button, colour, oc_colour_name(seat->colour));
    describe(self->level_button, level, oc_level_name(seat->level));
}

static void on_colour(GtkWidget *widget, const char *action, GVariant *colour)
{
    OcSeatRow *self = OC_SEAT_ROW(widget);

    gtk_menu_button_popdown(self->colour_button);
    oc_choices_set_colour(self->choices, self->seat, g_variant_get_uint32(colour) % OC_N_COLOURS);
    g_signal_emit(self, changed_signal, 0);
}

static void on_level(GSimpleAction *action, GVariant *keyword, gpointer row)
{
    if (!oc_level_parse(g_variant_get_string(keyword, NULL), &seat_of(row)->level, NULL))
        return;
    g_simple_action_set_state(action, keyword);
    g_signal_emit(row, changed_signal, 0);
}

static void create_colour_popover(GtkMenuButton *button, gpointer unused)
{
    if (gtk_menu_button_get_popover(button))
        return;

    GtkWidget *grid = gtk_grid_new();
    for (int colour = 0; colour < OC_N_COLOURS; colour++) {
        GtkWidget *choice = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "tooltip-text",
                                         oc_colour_name(colour), "child",
                                         oc_badge_new(colour, BADGE_SIZE + 8), NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       oc_colour_name(colour), -1);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(choice), "u", colour);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(choice), "row.colour");
        gtk_grid_attach(GTK_GRID(grid), choice, colour % 3, colour / 3, 1, 1);
    }
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL));
}

static void create_level_menu(GtkMenuButton *button, gpointer unused)
{
    if (gtk_menu_button_get_menu_model(button))
        return;

    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) computer = g_menu_new();
    for (OcLevel level = 0; level < OC_N_LEVELS; level++) {
        g_autofree char *action = g_strconcat("seat.level::", oc_level_keyword(level), NULL);
        if (oc_level_is_offered(level))
            g_menu_append(level == OC_LEVEL_HUMAN ? menu : computer, oc_level_name(level), action);
    }
    g_menu_append_section(menu, _("Computer"), G_MENU_MODEL(computer));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void oc_seat_row_class_init(OcSeatRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    changed_signal = g_signal_new("changed", OC_TYPE_SEAT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/seat-row.ui");
    gtk_widget_class_bind_template_child(widget_class, OcSeatRow, colour_button);
    gtk_widget_class_bind_template_child(widget_class, OcSeatRow, level_button);
    gtk_widget_class_bind_template_child(widget_class, OcSeatRow, name_entry);
    gtk_widget_class_bind_template_child(widget_class, OcSeatRow, level_icon);
    gtk_widget_class_bind_template_child(widget_class, OcSeatRow, level_label);
    gtk_widget_class_install_action(widget_class, "row.colour", "u", on_colour);
}

static void oc_seat_row_init(OcSeatRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->badge = oc_badge_new(OC_COLOUR_RED, BADGE_SIZE);
    gtk_menu_button_set_child(self->colour_button, self->badge);
    gtk_menu_button_set_create_popup_func(self->colour_button, create_colour_popover, NULL, NULL);
    gtk_menu_button_set_create_popup_func(self->level_button, create_level_menu, NULL, NULL);
    gtk_entry_set_max_length(self->name_entry, OC_MAX_NAME_LENGTH);
}

OcSeatRow *oc_seat_row_new(OcChoices *choices, guint seat)
{
    OcSeatRow *self = g_object_new(OC_TYPE_SEAT_ROW, NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) level = g_simple_action_new_stateful(
        "level", G_VARIANT_TYPE_STRING,
        g_variant_new_string(oc_level_keyword(choices->seats[seat].level)));

    self->choices = choices;
    self->seat = seat;
    g_signal_connect_object(level, "change-state", G_CALLBACK(on_level), self, 0);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(level));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "seat", G_ACTION_GROUP(actions));
    g_signal_connect_swapped(self->name_entry, "changed", G_CALLBACK(on_name_changed), self);
    oc_seat_row_update(self);
    return self;
}
