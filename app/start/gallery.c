#include "app/start/gallery.h"

#include <math.h>

#include "app/start/map-card.h"
#include "engine/formats/builtin.h"

struct _OcGallery {
    GtkBox parent_instance;
    GtkFlowBox *duel_maps, *classic_maps, *own_maps;
    GPtrArray *cards; /* all of them, which their boxes own */
    OcMapCard *chosen;
    GCancellable *listing;
};

static guint listed_signal;

G_DEFINE_FINAL_TYPE(OcGallery, oc_gallery, GTK_TYPE_BOX)

static OcMapCard *add_card(OcGallery *self, GtkFlowBox *box, const OcMapItem *item, int position)
{
    GtkWidget *card = oc_map_card_new(item);

    gtk_flow_box_insert(box, card, position);
    g_ptr_array_add(self->cards, card);
    return OC_MAP_CARD(card);
}

static void remove_own_card(OcGallery *self, OcMapCard *card)
{
    if (card == self->chosen)
        self->chosen = NULL;
    g_ptr_array_remove(self->cards, card);
    gtk_flow_box_remove(self->own_maps, GTK_WIDGET(card));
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

/* The card of a file. One that is still right stays, with its picture and the focus. */
static OcMapCard *ensure_own_card(OcGallery *self, const OcMapItem *item, int position)
{
    OcMapCard *card = find_card(self, item->key);

    if (card && same_contents(oc_map_card_get_item(card), item))
        return card;
    if (card) {
        position = gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(card));
        remove_own_card(self, card);
    }
    return add_card(self, self->own_maps, item, position);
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
        if (gtk_widget_get_parent(card) == GTK_WIDGET(self->own_maps) &&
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

void oc_gallery_choose(OcGallery *self, const OcMapItem *item)
{
    const gboolean is_file = item->kind == OC_MAP_ITEM_LIBRARY || item->kind == OC_MAP_ITEM_FILE;
    OcMapCard *card = is_file ? ensure_own_card(self, item, 0) : find_card(self, item->key);

    if (self->chosen && self->chosen != card)
        oc_map_card_set_chosen(self->chosen, FALSE);
    self->chosen = card;
    oc_map_card_set_chosen(card, TRUE);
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

/* The nearest cell in a direction: sideways in the same row, up or down in any section. */
static GtkWidget *find_neighbour(OcGallery *self, GtkWidget *from, int dx, int dy)
{
    GtkFlowBox *boxes[] = {self->duel_maps, self->classic_maps, self->own_maps};
    const graphene_point_t origin = centre_of(from, self);
    const double slack = gtk_widget_get_height(from) / 2.0;
    GtkWidget *best = NULL;
    double least = G_MAXDOUBLE;

    for (guint i = 0; i < G_N_ELEMENTS(boxes); i++) {
        for (GtkWidget *cell = gtk_widget_get_first_child(GTK_WIDGET(boxes[i])); cell;
             cell = gtk_widget_get_next_sibling(cell)) {
            const graphene_point_t centre = centre_of(cell, self);
            const double x = centre.x - origin.x, y = centre.y - origin.y;
            const double distance = fabs(x) + 100 * fabs(y);

            if (x * dx + y * dy > slack && (dy != 0 || fabs(y) < slack) && distance < least) {
                best = cell;
                least = distance;
            }
        }
    }
    return best;
}

/* A flow box's own arrow keys stop at its edge. */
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
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_gallery_dispose;
    listed_signal = g_signal_new("listed", OC_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, OcGallery, duel_maps);
    gtk_widget_class_bind_template_child(widget_class, OcGallery, classic_maps);
    gtk_widget_class_bind_template_child(widget_class, OcGallery, own_maps);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void oc_gallery_init(OcGallery *self)
{
    g_autoptr(OcMapItem) tiles = oc_map_item_new(OC_MAP_KEY_TILES);

    gtk_widget_init_template(GTK_WIDGET(self));
    self->cards = g_ptr_array_new();
    for (const char *const *id = oc_builtin_map_ids(); *id; id++) {
        g_autoptr(OcMapItem) item = oc_map_item_new(*id);
        add_card(self, item->map->mode == OC_MODE_DUEL ? self->duel_maps : self->classic_maps, item,
                 -1);
    }
    add_card(self, self->duel_maps, tiles, -1);
}
