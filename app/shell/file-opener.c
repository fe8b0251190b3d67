#include "app/shell/file-opener.h"

#include "app/shell/draft-offer.h"
#include "editor/view/picture-file.h"
#include "engine/base/i18n.h"
#include "engine/import/import.h"
#include "engine/storage/matches.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/progress.h"
#include "ui/import/import-dialog.h"

/* A new window stays empty for at most this long while its file is being read. */
#define MAX_EMPTY_MS 300

/* A file, and what it turned out to hold. It is reference-counted. */
typedef struct {
    char *name;
    OcMapItem *map;
    OcGame *game;
} Opened;

static Opened *opened_new(const char *name)
{
    Opened *opened = g_rc_box_new0(Opened);

    opened->name = g_strdup(name);
    return opened;
}

static void opened_clear(gpointer data)
{
    Opened *opened = data;

    g_clear_pointer(&opened->map, oc_map_item_unref);
    g_clear_object(&opened->game);
    g_free(opened->name);
}

static void opened_unref(gpointer opened)
{
    g_rc_box_release_full(opened, opened_clear);
}

static gboolean read_file(gpointer data, OcProgress *unused, GError **error)
{
    Opened *opened = data;
    g_autoptr(OcMap) map = NULL;
    g_autofree char *key = oc_map_key_for_name(opened->name);

    if (!oc_open_with_journal(opened->name, &map, &opened->game, error))
        return FALSE;
    if (map)
        opened->map = oc_map_item_new_for_map(key, map);
    return TRUE;
}

static void show_faulty_map(OcNavigator *navigator, const OcMapItem *map)
{
    oc_navigator_edit_map(navigator, map->key, map->map);
    oc_show_toast(GTK_WIDGET(navigator), _("This map cannot be played until it is mended"));
}

static void show_opened(OcNavigator *navigator, gpointer data)
{
    const Opened *opened = data;

    if (opened->game) {
        g_autofree char *path = g_canonicalize_filename(opened->name, NULL);
        oc_navigator_play(navigator, opened->game, path);
    } else if (opened->map->problem) {
        show_faulty_map(navigator, opened->map);
    } else if (opened->map->map->is_puzzle) {
        oc_navigator_solve(navigator, opened->map->map);
    } else {
        oc_navigator_show_front(navigator);
        oc_start_page_select(oc_navigator_get_start_page(navigator), opened->map);
    }
}

static void on_read(GtkWidget *navigator, gpointer opened, const GError *error)
{
    if (!error)
        oc_navigator_leave(OC_NAVIGATOR(navigator), show_opened, g_rc_box_acquire(opened),
                           opened_unref);
}

static void edit_imported(OcNavigator *navigator, gpointer map)
{
    oc_editor_page_open_unsaved(oc_navigator_edit(navigator), map);
}

static void on_imported(GtkWidget *navigator, const OcMap *map, gpointer unused)
{
    oc_navigator_leave(OC_NAVIGATOR(navigator), edit_imported, oc_map_ref(map),
                       (GDestroyNotify)oc_map_unref);
}

static void import_path(GtkWidget *navigator, const char *path, gpointer unused)
{
    if (path)
        oc_import_dialog_open(navigator, path, on_imported, NULL);
}

void oc_choose_file_to_import(OcNavigator *navigator)
{
    oc_file_dialog_open(GTK_WIDGET(navigator), OC_FILE_IMPORT, import_path, NULL);
}

static void trace_picture(OcNavigator *navigator, gpointer path)
{
    oc_editor_page_trace(oc_navigator_edit(navigator), path);
}

gboolean oc_is_foreign_file(const char *path)
{
    return oc_import_recognises(path) || oc_picture_file_recognise(path);
}

static void open_foreign_file(GtkWidget *navigator, const char *path)
{
    if (oc_import_recognises(path))
        import_path(navigator, path, NULL);
    else
        oc_navigator_leave(OC_NAVIGATOR(navigator), trace_picture, g_strdup(path), g_free);
}

static void read_then(GtkWidget *navigator, const char *name,
                      void (*done)(GtkWidget *navigator, gpointer opened, const GError *error))
{
    oc_job_run(
        navigator,
        &(OcJob){_("Opening the File…"), _("Cannot Open the File"), read_file, done, opened_unref},
        opened_new(name));
}

static void open_path(GtkWidget *navigator, const char *path, gpointer unused)
{
    if (path && oc_is_foreign_file(path))
        open_foreign_file(navigator, path);
    else if (path)
        read_then(navigator, path, on_read);
}

void oc_open_file(OcNavigator *navigator, GFile *file)
{
    if (g_file_peek_path(file))
        open_path(GTK_WIDGET(navigator), g_file_peek_path(file), NULL);
    else
        oc_show_error(GTK_WIDGET(navigator), _("Cannot Open the File"),
                      _("Oceano only works with files on this computer."));
}

static void on_read_at_launch(GtkWidget *widget, gpointer opened, const GError *error)
{
    OcNavigator *navigator = OC_NAVIGATOR(widget);

    if (error) {
        if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
            g_printerr("oceano: %s\n", error->message);
        oc_navigator_show_front(navigator);
        return;
    }
    on_read(widget, opened, NULL);
    if (!OC_IS_MATCH_SCREEN(oc_navigator_get_screen(navigator)))
        oc_offer_drafts(navigator);
}

static void fill_empty_window(gpointer data)
{
    g_autoptr(OcNavigator) navigator = data;

    if (gtk_widget_get_mapped(GTK_WIDGET(navigator)) && !oc_navigator_get_screen(navigator))
        oc_navigator_show_front(navigator);
}

void oc_open_at_launch(OcNavigator *navigator, const char *name)
{
    if (oc_is_foreign_file(name)) {
        oc_navigator_show_front(navigator);
        open_foreign_file(GTK_WIDGET(navigator), name);
    } else {
        read_then(GTK_WIDGET(navigator), name, on_read_at_launch);
        g_timeout_add_once(MAX_EMPTY_MS, fill_empty_window, g_object_ref(navigator));
    }
}

void oc_choose_file_to_open(OcNavigator *navigator)
{
    OcScreen *screen = oc_navigator_get_screen(navigator);

    if (OC_IS_EDITOR_SCREEN(screen))
        gtk_widget_activate_action(GTK_WIDGET(oc_editor_screen_get_page(OC_EDITOR_SCREEN(screen))),
                                   "editor.open", NULL);
    else
        oc_file_dialog_open(GTK_WIDGET(navigator), OC_FILE_MAP_OR_GAME, open_path, NULL);
}

static gboolean on_drop(OcNavigator *navigator, const GValue *value)
{
    oc_open_file(navigator, g_value_get_object(value));
    return TRUE;
}

void oc_open_dropped_files(OcNavigator *navigator)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);

    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), navigator);
    gtk_widget_add_controller(GTK_WIDGET(navigator), GTK_EVENT_CONTROLLER(target));
}
