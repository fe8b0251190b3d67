#include "app/start/map-card.h"

#include "engine/base/i18n.h"
#include "ui/board/thumbnail.h"

struct _OcMapCard {
    GtkFlowBoxChild parent_instance;
    GtkToggleButton *button;
    OcThumbnail *thumbnail;
    GtkInscription *title, *summary;
    GtkWidget *warning;
    GtkOverlay *overlay;
    GtkMenuButton *menu_button; /* This is NULL until it can be seen, and if there is no command. */
    GtkWidget *trophy;          /* This is NULL unless a level has been beaten on the map. */
    OcLevel beaten;
    char *record_key; /* This is NULL until it is needed. */
    OcMapItem *item;
};

G_DEFINE_FINAL_TYPE(OcMapCard, oc_map_card, GTK_TYPE_FLOW_BOX_CHILD)

static void add_command(GMenu *menu, const char *label, const char *action, const OcMapItem *item)
{
    g_autoptr(GMenuItem) entry = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(entry, action, "^ay", item->key);
    g_menu_append_item(menu, entry);
}

static void create_menu(GtkMenuButton *button, gpointer card)
{
    const OcMapItem *item = OC_MAP_CARD(card)->item;
    const gboolean own = item->kind == OC_MAP_ITEM_LIBRARY;

    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GMenu) menu = g_menu_new();
    if (item->map) {
        add_command(menu, item->kind == OC_MAP_ITEM_BUILT_IN ? _("_Edit a Copy") : _("_Edit"),
                    "win.edit-map", item);
        add_command(menu, own ? _("D_uplicate") : _("_Copy to Your Maps"), "win.duplicate-map",
                    item);
    }
    if (own && item->map)
        add_command(menu, _("_Rename…"), "win.rename-map", item);
    if (item->map)
        add_command(menu, _("E_xport…"), "win.export-map", item);
    if (item->kind != OC_MAP_ITEM_BUILT_IN)
        add_command(menu, _("Show in _Folder"), "win.show-map-in-folder", item);
    if (own)
        add_command(menu, _("_Delete"), "win.delete-map", item);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

/* The button is made on demand, because one for every card would slow the first frame. */
static void ensure_menu_button(OcMapCard *self)
{
    const OcMapItem *item = self->item;

    if (self->menu_button || item->kind == OC_MAP_ITEM_TILES ||
        (item->kind != OC_MAP_ITEM_LIBRARY && !item->map))
        return;
    self->menu_button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                     "icon-name", "view-more-symbolic", "tooltip-text", _("Map Options"), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->menu_button), "circular");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->menu_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Map Options"), -1);
    gtk_menu_button_set_create_popup_func(self->menu_button, create_menu, self, NULL);
    gtk_overlay_add_overlay(self->overlay, GTK_WIDGET(self->menu_button));
}

static void on_clicked(OcMapCard *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "start.choose", "^ay", self->item->key);
}

static void open_menu(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OcMapCard *self = OC_MAP_CARD(widget);

    on_clicked(self);
    if (self->menu_button)
        gtk_menu_button_popup(self->menu_button);
}

static void on_pressed(OcMapCard *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
    const guint button = gtk_gesture_single_get_current_button(click);

    if (button == GDK_BUTTON_SECONDARY) {
        gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
        gtk_widget_activate_action(GTK_WIDGET(self), "card.menu", NULL);
    } else if (button == GDK_BUTTON_PRIMARY && n_presses == 2) {
        gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
        gtk_widget_activate_action(GTK_WIDGET(self), "start.play", NULL);
    }
}

static gboolean oc_map_card_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(OC_MAP_CARD(widget)->button));
}

static void oc_map_card_finalize(GObject *object)
{
    oc_map_item_unref(OC_MAP_CARD(object)->item);
    g_free(OC_MAP_CARD(object)->record_key);
    G_OBJECT_CLASS(oc_map_card_parent_class)->finalize(object);
}

static void oc_map_card_class_init(OcMapCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_map_card_finalize;
    widget_class->grab_focus = oc_map_card_grab_focus;
    gtk_widget_class_install_action(widget_class, "card.menu", NULL, open_menu);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Menu, 0, "card.menu", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "card.menu",
                                        NULL);
    g_type_ensure(OC_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/map-card.ui");
    gtk_widget_class_bind_template_child(widget_class, OcMapCard, button);
    gtk_widget_class_bind_template_child(widget_class, OcMapCard, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, OcMapCard, title);
    gtk_widget_class_bind_template_child(widget_class, OcMapCard, summary);
    gtk_widget_class_bind_template_child(widget_class, OcMapCard, warning);
    gtk_widget_class_bind_template_child(widget_class, OcMapCard, overlay);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_bind_template_callback(widget_class, ensure_menu_button);
}

static void oc_map_card_init(OcMapCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void describe(OcMapCard *self)
{
    g_autofree char *beaten = self->trophy ? g_strdup_printf(_("Highest level beaten here: %s"),
                                                             oc_level_name(self->beaten))
                                           : NULL;
    const char *problem = self->item->problem;
    g_autofree char *description =
        g_strjoin(". ", problem ? problem : gtk_inscription_get_text(self->summary), beaten, NULL);

    gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), problem ? problem : beaten);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static GtkWidget *trophy_new(OcLevel level)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_START, "valign",
                                  GTK_ALIGN_START, "can-target", FALSE, NULL);

    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "oc-trophy-symbolic", "pixel-size", 12,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(GTK_BOX(box), gtk_label_new(oc_level_name(level)));
    gtk_widget_add_css_class(box, "trophy");
    if (level == OC_LEVEL_BEST)
        gtk_widget_add_css_class(box, "best");
    return box;
}

void oc_map_card_show_record(OcMapCard *self, const OcPersonStats *person)
{
    if (person && self->item->map && !self->record_key)
        self->record_key = oc_record_map_key(self->item->map);

    const OcLevel beaten = person && self->record_key
                               ? oc_person_stats_best_level(person, self->record_key)
                               : OC_LEVEL_HUMAN;
    if (beaten == self->beaten)
        return;
    if (self->trophy)
        gtk_overlay_remove_overlay(self->overlay, g_steal_pointer(&self->trophy));
    self->beaten = beaten;
    if (beaten != OC_LEVEL_HUMAN) {
        self->trophy = trophy_new(beaten);
        gtk_overlay_add_overlay(self->overlay, self->trophy);
    }
    describe(self);
}

GtkWidget *oc_map_card_new(const OcMapItem *item)
{
    OcMapCard *self = g_object_new(OC_TYPE_MAP_CARD, NULL);
    g_autofree char *title = oc_map_item_title(item);
    g_autofree char *summary = oc_map_item_summary(item);

    self->item = oc_map_item_ref(item);
    oc_thumbnail_set_map(self->thumbnail, item->map, NULL);
    gtk_inscription_set_text(self->title, title);
    gtk_inscription_set_text(self->summary, summary);
    gtk_widget_set_visible(self->warning, item->problem != NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, -1);
    describe(self);
    return GTK_WIDGET(self);
}

const OcMapItem *oc_map_card_get_item(OcMapCard *self)
{
    return self->item;
}

void oc_map_card_set_chosen(OcMapCard *self, gboolean chosen)
{
    gtk_toggle_button_set_active(self->button, chosen);
    if (chosen) {
        ensure_menu_button(self);
        gtk_widget_add_css_class(GTK_WIDGET(self), "chosen");
    } else {
        gtk_widget_remove_css_class(GTK_WIDGET(self), "chosen");
    }
}
