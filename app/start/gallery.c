#include "app/start/gallery.h"

#include <math.h>

#include "app/start/map-card.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/storage/record-keeper.h"

#define CARD_WIDTH 180
#define CARD_SPACING 14

static const char *const section_captions[OC_N_SECTIONS] = {
    N_("Two players, an island of hexes, four ships and three tokens"),
    N_("Two to six players, with cards, secret objectives, ports and events"),
    N_("Draw a map of your own, or have a fair one made for you"),
};

/* These buttons follow the cards of their section. */
static const struct {
    OcSection section;
    const char *label, *icon, *action;
} command_tiles[] = {
    {OC_SECTION_CLASSIC, N_("Learn It in a Guided Match"), "oc-hint-symbolic", "win.guide-classic"},
    {OC_SECTION_OWN, N_("Generate a Map…"), "media-playlist-shuffle-symbolic", "win.generate-map"},
    {OC_SECTION_OWN, N_("Draw a Duel Map"), "oc-island-symbolic", "win.new-map::duel"},
    {OC_SECTION_OWN, N_("Draw a Classic Map"), "oc-globe-symbolic", "win.new-map::classic"},
    {OC_SECTION_OWN, N_("Trace a Picture…"), "image-x-generic-symbolic", "win.new-map::picture"},
    {OC_SECTION_OWN, N_("Import a Map…"), "mark-location-symbolic", "win.import"},
};

struct _OcGallery {
    GtkBox parent_instance;
    GtkLabel *caption;
    GtkFlowBox *sections[OC_N_SECTIONS];
    OcMapCard *last_chosen[OC_N_SECTIONS];
    GPtrArray *cards; /* These are the cards of every section. The sections own them. */
    OcMapCard *chosen;
    GCancellable *listing;
};

static guint listed_signal;

G_DEFINE_FINAL_TYPE(OcGallery, oc_gallery, GTK_TYPE_BOX)

static OcSection section_of(const OcMapItem *item)
{
    if (item->kind == OC_MAP_ITEM_LIBRARY || item->kind == OC_MAP_ITEM_FILE)
        return OC_SECTION_OWN;
    return item->map->mode == OC_MODE_DUEL ? OC_SECTION_DUEL : OC_SECTION_CLASSIC;
}

static const OcPersonStats *get_player_stats(void)
{
    OcRecordKeeper *keeper = oc_record_keeper_get();
    const OcRecordStats *stats = oc_record_keeper_get_stats(keeper);

    return stats ? oc_record_stats_find(stats, oc_record_keeper_get_player(keeper)) : NULL;
}

static void show_record(OcGallery *self)
{
    const OcPersonStats *player = get_player_stats();

    for (guint i = 0; self->cards && i < self->cards->len; i++)
        oc_map_card_show_record(self->cards->pdata[i], player);
}

static OcMapCard *add_card(OcGallery *self, const OcMapItem *item, int position)
{
    GtkWidget *card = oc_map_card_new(item);

    gtk_flow_box_insert(self->sections[section_of(item)], card, position);
    g_ptr_array_add(self->cards, card);
    oc_map_card_show_record(OC_MAP_CARD(card), get_player_stats());
    return OC_MAP_CARD(card);
}

static void remove_own_card(OcGallery *self, OcMapCard *card)
{
    if (card == self->chosen)
        self->chosen = NULL;
    if (card == self->last_chosen[OC_SECTION_OWN])
        self->last_chosen[OC_SECTION_OWN] = NULL;
    g_ptr_array_remove(self->cards, card);
    gtk_flow_box_remove(self->sections[OC_SECTION_OWN], GTK_WIDGET(card));
}

static OcMapCard *find_card(OcGallery *self, const char *key)
{
    for (guint i = 0; i < self->cards->len; i++)
        if (g_str_equal(oc_map_card_get_item(self->cards->pdata[i])->key, key))
            return self->cards->pdata[i];
    return NULL;
}

static gboolean same_contents(const OcMapItem *a, const OcMapItem *b)
{
    return g_strcmp0(a->problem, b->problem) == 0 &&
           (a->map && b->map ? oc_map_equal(a->map, b->map) : a->map == b->map);
}

/* Returns the card of a file, adding it if need be. A card that is still right is kept, with its
 * picture and the focus. */
static OcMapCard *ensure_own_card(OcGallery *self, const OcMapItem *item, int position)
{
    OcMapCard *card = find_card(self, item->key);

    if (card && same_contents(oc_map_card_get_item(card), item))
        return card;
    if (card) {
        position = gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(card));
        remove_own_card(self, card);
    }
    return add_card(self, item, position);
}

static void list_in_thread(GTask *task, gpointer source, gpointer outside,
                           GCancellable *cancellable)
{
    g_autoptr(GPtrArray) entries = oc_library_list();
    GPtrArray *items = g_ptr_array_new_with_free_func((GDestroyNotify)oc_map_item_unref);

    for (char **key = outside; *key; key++)
        if (g_file_test(*key, G_FILE_TEST_EXISTS))
            g_ptr_array_add(items, oc_map_item_new(*key));
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(items, oc_map_item_new_for_entry(entries->pdata[i]));
    g_task_return_pointer(task, items, (GDestroyNotify)g_ptr_array_unref);
}

static void on_listed(GObject *none, GAsyncResult *result, gpointer gallery)
{
    g_autoptr(GPtrArray) items = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!items)
        return;

    OcGallery *self = gallery;
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < items->len; i++)
        g_hash_table_add(kept, ensure_own_card(self, items->pdata[i], (int)i));
    for (guint i = self->cards->len; i-- > 0;) {
        GtkWidget *card = self->cards->pdata[i];
        if (gtk_widget_get_parent(card) == GTK_WIDGET(self->sections[OC_SECTION_OWN]) &&
            !g_hash_table_contains(kept, card))
            remove_own_card(self, OC_MAP_CARD(card));
    }
    g_signal_emit(self, listed_signal, 0);
}

static void stop_listing(OcGallery *self)
{
    g_cancellable_cancel(self->listing);
    g_clear_object(&self->listing);
}

void oc_gallery_refresh(OcGallery *self)
{
    g_autoptr(GStrvBuilder) outside = g_strv_builder_new();

    for (guint i = 0; i < self->cards->len; i++) {
        const OcMapItem *item = oc_map_card_get_item(self->cards->pdata[i]);
        if (item->kind == OC_MAP_ITEM_FILE)
            g_strv_builder_add(outside, item->key);
    }
    stop_listing(self);
    self->listing = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(NULL, self->listing, on_listed, self);
    g_task_set_task_data(task, g_strv_builder_end(outside), (GDestroyNotify)g_strfreev);
    g_task_run_in_thread(task, list_in_thread);
}

const OcMapItem *oc_gallery_find(OcGallery *self, const char *key)
{
    OcMapCard *card = find_card(self, key);

    return card ? oc_map_card_get_item(card) : NULL;
}

OcSection oc_gallery_choose(OcGallery *self, const OcMapItem *item)
{
    const OcSection section = section_of(item);
    OcMapCard *card =
        section == OC_SECTION_OWN ? ensure_own_card(self, item, 0) : find_card(self, item->key);

    /* A retired map has no card until it is opened by its id. */
    if (!card)
        card = add_card(self, item, 0);
    if (self->chosen && self->chosen != card)
        oc_map_card_set_chosen(self->chosen, FALSE);
    self->chosen = self->last_chosen[section] = card;
    oc_map_card_set_chosen(card, TRUE);
    return section;
}

void oc_gallery_show_section(OcGallery *self, OcSection section)
{
    gtk_label_set_text(self->caption, _(section_captions[section]));
    for (OcSection other = 0; other < OC_N_SECTIONS; other++)
        gtk_widget_set_visible(GTK_WIDGET(self->sections[other]), other == section);
}

const OcMapItem *oc_gallery_suggest(OcGallery *self, OcSection section)
{
    gpointer card = self->last_chosen[section];

    if (!card)
        card = gtk_flow_box_get_child_at_index(self->sections[section], 0);
    return OC_IS_MAP_CARD(card) ? oc_map_card_get_item(card) : NULL;
}

static gboolean scroll_to_chosen(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    GtkWidget *card = GTK_WIDGET(OC_GALLERY(widget)->chosen);
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t bounds;

    if (card && gtk_widget_get_mapped(card) && gtk_widget_get_width(card) == 0)
        return G_SOURCE_CONTINUE;
    if (card && gtk_widget_compute_bounds(card, scroller, &bounds)) {
        GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
        const double top = gtk_adjustment_get_value(scroll) + bounds.origin.y;
        gtk_adjustment_clamp_page(scroll, top - 48, top + bounds.size.height + 24);
    }
    return G_SOURCE_REMOVE;
}

void oc_gallery_reveal_chosen(OcGallery *self)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_chosen, NULL, NULL);
}

static graphene_point_t centre_of(GtkWidget *cell, OcGallery *self)
{
    graphene_rect_t bounds = {0};
    graphene_point_t centre = {0};

    if (gtk_widget_compute_bounds(cell, GTK_WIDGET(self), &bounds))
        graphene_rect_get_center(&bounds, &centre);
    return centre;
}

/* Returns the nearest cell in a direction: sideways in the same row, or up or down in any column.
 */
static GtkWidget *find_neighbour(OcGallery *self, GtkWidget *from, int dx, int dy)
{
    const graphene_point_t origin = centre_of(from, self);
    const double slack = gtk_widget_get_height(from) / 2.0;
    GtkWidget *best = NULL;
    double least = G_MAXDOUBLE;

    for (GtkWidget *cell = gtk_widget_get_first_child(gtk_widget_get_parent(from)); cell;
         cell = gtk_widget_get_next_sibling(cell)) {
        const graphene_point_t centre = centre_of(cell, self);
        const double x = centre.x - origin.x, y = centre.y - origin.y;
        const double distance = fabs(x) + 100 * fabs(y);

        if (x * dx + y * dy > slack && (dy != 0 || fabs(y) < slack) && distance < least) {
            best = cell;
            least = distance;
        }
    }
    return best;
}

/* A flow box's own arrow keys move between its cells, and not between the buttons inside them. */
static gboolean on_key_pressed(OcGallery *self, guint key, guint code, GdkModifierType state)
{
    const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    GtkWidget *cell = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_FLOW_BOX_CHILD) : NULL;

    if (!cell || (dx == 0 && dy == 0) || (state & gtk_accelerator_get_default_mod_mask()) ||
        gtk_widget_get_native(focus) != gtk_widget_get_native(cell))
        return GDK_EVENT_PROPAGATE;

    GtkWidget *next = find_neighbour(self, cell, dx, dy);
    if (next)
        gtk_widget_grab_focus(OC_IS_MAP_CARD(next) ? next : gtk_widget_get_first_child(next));
    return GDK_EVENT_STOP;
}

static void oc_gallery_dispose(GObject *object)
{
    stop_listing(OC_GALLERY(object));
    g_clear_pointer(&OC_GALLERY(object)->cards, g_ptr_array_unref);
    G_OBJECT_CLASS(oc_gallery_parent_class)->dispose(object);
}

static void oc_gallery_class_init(OcGalleryClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_gallery_dispose;
    listed_signal = g_signal_new("listed", OC_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static GtkWidget *command_tile_new(const char *label, const char *icon, const char *action)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                               "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

    gtk_box_append(box, g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "pixel-size", 32,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "justify",
                                     GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL));
    gtk_widget_add_css_class(button, "command");
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "width-request", CARD_WIDTH,
                        "child", button, NULL);
}

static void add_sections(OcGallery *self)
{
    self->caption = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->caption), "dim-label");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->caption));
    for (OcSection section = 0; section < OC_N_SECTIONS; section++) {
        self->sections[section] =
            g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                         GTK_SELECTION_NONE, "max-children-per-line", 5, "column-spacing",
                         CARD_SPACING, "row-spacing", CARD_SPACING, NULL);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->sections[section]));
    }
}

static void oc_gallery_init(OcGallery *self)
{
    g_autoptr(OcMapItem) tiles = oc_map_item_new(OC_MAP_KEY_TILES);
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "gallery");
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_object_connect(oc_record_keeper_get(), "swapped-object-signal::changed", show_record, self,
                     "swapped-object-signal::player-changed", show_record, self, NULL);

    add_sections(self);
    self->cards = g_ptr_array_new();
    for (const char *const *id = oc_builtin_map_ids(); *id; id++) {
        g_autoptr(OcMapItem) item = oc_map_item_new(*id);
        add_card(self, item, -1);
    }
    add_card(self, tiles, -1);
    for (guint i = 0; i < G_N_ELEMENTS(command_tiles); i++)
        gtk_flow_box_append(self->sections[command_tiles[i].section],
                            command_tile_new(_(command_tiles[i].label), command_tiles[i].icon,
                                             command_tiles[i].action));
}
