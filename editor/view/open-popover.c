#include "editor/view/open-popover.h"

#include "editor/view/shortcuts.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/storage/library.h"
#include "ui/board/thumbnail.h"

#include <adwaita.h>

#define MAP_MIME_TYPE "application/x-oceano-map"
#define MAX_RECENT 5
#define THUMBNAIL_WIDTH 64
#define THUMBNAIL_HEIGHT 40

struct _OcOpenPopover {
    GtkPopover parent_instance;

    GCancellable *cancellable;
    GtkListBox *list;
};

/* One row of the list. A recent file's map is read later, on a worker thread. */
typedef struct {
    const char *section;
    char *path;
    const char *builtin_id;
    OcMap *map;
    char *problem;
} Item;

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(OcOpenPopover, oc_open_popover, GTK_TYPE_POPOVER)

void oc_remember_recent_map(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    char mime_type[] = MAP_MIME_TYPE, name[] = "Oceano", command[] = "oceano --edit %f";
    gtk_recent_manager_add_full(
        gtk_recent_manager_get_default(), uri,
        &(GtkRecentData){.mime_type = mime_type, .app_name = name, .app_exec = command});
}

static void item_clear(gpointer data)
{
    Item *item = data;
    g_free(item->path);
    g_free(item->problem);
    g_clear_pointer(&item->map, oc_map_unref);
}

static void item_unref(gpointer item)
{
    g_atomic_rc_box_release_full(item, item_clear);
}

static Item *add_item(GPtrArray *items, const char *section, const char *path, const OcMap *map)
{
    Item *item = g_atomic_rc_box_new0(Item);
    *item = (Item){.section = section, .path = g_strdup(path), .map = map ? oc_map_ref(map) : NULL};
    g_ptr_array_add(items, item);
    return item;
}

static int compare_latest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void add_recent(GPtrArray *items)
{
    g_autofree char *library = oc_library_folder();
    GList *recent = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                                compare_latest_first);
    for (const GList *at = recent; at && items->len < MAX_RECENT; at = at->next) {
        g_autofree char *path = g_filename_from_uri(gtk_recent_info_get_uri(at->data), NULL, NULL);
        if (path && g_str_equal(gtk_recent_info_get_mime_type(at->data), MAP_MIME_TYPE) &&
            !g_str_has_prefix(path, library) && gtk_recent_info_exists(at->data))
            add_item(items, _("Recent Files"), path, NULL);
    }
    g_list_free_full(recent, (GDestroyNotify)gtk_recent_info_unref);
}

static void read_listing(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    GPtrArray *items = data;
    for (guint i = 0; i < items->len; i++) {
        Item *item = g_ptr_array_index(items, i);
        g_autoptr(GError) error = NULL;
        item->map = oc_map_load(item->path, &error);
        item->problem = error ? g_strdup(error->message) : NULL;
    }

    g_autoptr(GPtrArray) library = oc_library_list();
    for (guint i = 0; i < library->len; i++) {
        const OcLibraryEntry *entry = g_ptr_array_index(library, i);
        add_item(items, _("Your Maps"), entry->path, entry->map)->problem =
            g_strdup(entry->problem);
    }
    for (const char *const *id = oc_builtin_map_ids(); *id; id++)
        add_item(items, _("Copy a Built-In Map"), NULL, oc_builtin_map(*id))->builtin_id = *id;
    g_task_return_boolean(task, TRUE);
}

static GtkWidget *thumbnail_new(const Item *item)
{
    if (!item->map)
        return gtk_image_new_from_icon_name("dialog-warning-symbolic");

    GtkWidget *thumbnail = oc_thumbnail_new();
    oc_thumbnail_set_map(OC_THUMBNAIL(thumbnail), item->map, NULL);
    return thumbnail;
}

static const Item *item_of(gpointer row)
{
    return g_object_get_data(row, "item");
}

static GtkWidget *row_new(Item *item)
{
    g_autofree char *file_name = item->path ? g_filename_display_basename(item->path) : NULL;
    g_autofree char *place = item->path ? g_filename_display_name(item->path) : NULL;
    const char *subtitle = item->problem                     ? item->problem
                           : item->map->mode == OC_MODE_DUEL ? _("Duel map")
                                                             : _("Classic map");
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "title-lines",
                     1, "subtitle-lines", 2, "tooltip-text", place, NULL);
    GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "width-request", THUMBNAIL_WIDTH,
                                    "height-request", THUMBNAIL_HEIGHT, "valign", GTK_ALIGN_CENTER,
                                    "overflow", GTK_OVERFLOW_HIDDEN, NULL);

    gtk_overlay_add_overlay(GTK_OVERLAY(frame), thumbnail_new(item));
    gtk_widget_add_css_class(frame, "editor-thumbnail");
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row),
                                  item->map ? oc_text_get(&item->map->name) : file_name);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), frame);
    g_object_set_data_full(G_OBJECT(row), "item", g_atomic_rc_box_acquire(item), item_unref);
    return row;
}

static void update_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    GtkWidget *header = NULL;
    if (!before || !g_str_equal(item_of(row)->section, item_of(before)->section)) {
        header = g_object_new(GTK_TYPE_LABEL, "label", item_of(row)->section, "xalign", 0.0, NULL);
        gtk_widget_set_css_classes(header, (const char *[]){"heading", "editor-section", NULL});
    }
    gtk_list_box_row_set_header(row, header);
}

/* Closing the popover cancels the task, so `data` is only used while it is valid. */
static void on_listed(GObject *source, GAsyncResult *result, gpointer data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    OcOpenPopover *self = data;
    const GPtrArray *items = g_task_get_task_data(G_TASK(result));
    for (guint i = 0; i < items->len; i++)
        gtk_list_box_append(self->list, row_new(g_ptr_array_index(items, i)));
}

static void on_row_activated(OcOpenPopover *self, GtkListBoxRow *row)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit(self, chosen_signal, 0, item_of(row)->path, item_of(row)->builtin_id);
}

static void oc_open_popover_map(GtkWidget *widget)
{
    OcOpenPopover *self = OC_OPEN_POPOVER(widget);
    GPtrArray *items = g_ptr_array_new_with_free_func(item_unref);
    add_recent(items);

    self->cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_listed, self);
    g_task_set_task_data(task, items, (GDestroyNotify)g_ptr_array_unref);
    g_task_run_in_thread(task, read_listing);
    GTK_WIDGET_CLASS(oc_open_popover_parent_class)->map(widget);
}

static void oc_open_popover_unmap(GtkWidget *widget)
{
    OcOpenPopover *self = OC_OPEN_POPOVER(widget);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    GTK_WIDGET_CLASS(oc_open_popover_parent_class)->unmap(widget);
}

static void oc_open_popover_class_init(OcOpenPopoverClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->map = oc_open_popover_map;
    widget_class->unmap = oc_open_popover_unmap;
    chosen_signal = g_signal_new("chosen", OC_TYPE_OPEN_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                OC_EDITOR_RESOURCE("open-popover.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcOpenPopover, list);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void oc_open_popover_init(OcOpenPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_header_func(self->list, update_header, NULL, NULL);
}
