#include "app/shell/map-actions.h"

#include "app/shell/undo-toast.h"
#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/file-manager.h"
#include "ui/dialogs/generator-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/name-dialog.h"
#include "ui/dialogs/progress.h"

typedef struct {
    char *key;       /* This is the key of the map that the command is about, or NULL. */
    char *text;      /* This is a name or a path that the command needs, or NULL. */
    OcMap *map;      /* The map is read from `key` unless it is given. */
    OcMapItem *made; /* This is the map that the command has added to the library, or NULL. */
    OcEditorScreen *editor; /* This is the editor that is to show the map, or NULL. */
} MapJob;

static MapJob *map_job_new(const char *key, const char *text)
{
    MapJob *job = g_new(MapJob, 1);

    *job = (MapJob){g_strdup(key), g_strdup(text)};
    return job;
}

static void map_job_free(gpointer data)
{
    MapJob *job = data;

    g_free(job->key);
    g_free(job->text);
    g_clear_pointer(&job->map, oc_map_unref);
    g_clear_pointer(&job->made, oc_map_item_unref);
    g_clear_object(&job->editor);
    g_free(job);
}

static OcStartPage *start_page_of(gpointer navigator)
{
    return oc_navigator_get_start_page(navigator);
}

/* Returns the title on the card with this key, or NULL if the card has gone. */
static char *dup_title(gpointer navigator, const char *key)
{
    const OcMapItem *item = oc_start_page_find_map(start_page_of(navigator), key);

    return item ? oc_map_item_title(item) : NULL;
}

static void show_outcome(GtkWidget *navigator, gpointer data, const GError *error)
{
    const MapJob *job = data;

    if (job->made)
        oc_start_page_select(start_page_of(navigator), job->made);
    else
        oc_start_page_refresh(start_page_of(navigator));
}

/* Runs `job`, whose heading and clean-up are the same for every command. */
static void run(gpointer navigator, OcJob job, MapJob *data)
{
    job.heading = _("Saving the Map…");
    job.free_data = map_job_free;
    job.writes = TRUE;
    oc_job_run(navigator, &job, data);
}

static gboolean load_map(MapJob *job, GError **error)
{
    if (!job->map)
        job->map = oc_map_load_key(job->key, error);
    return job->map != NULL;
}

/* Adds the map to the library, under the name in `text` if there is one. */
static gboolean add_to_library(gpointer data, OcProgress *progress, GError **error)
{
    MapJob *job = data;

    if (!load_map(job, error))
        return FALSE;

    g_autoptr(OcMap) copy = oc_map_copy(job->map);
    if (job->text) {
        oc_text_clear(&copy->name);
        oc_text_set(&copy->name, job->text, NULL);
    }
    g_autofree char *path = oc_library_add(copy, error);
    if (path)
        job->made = oc_map_item_new_for_map(path, copy);
    return path != NULL;
}

static gboolean duplicate_in_library(gpointer data, OcProgress *progress, GError **error)
{
    MapJob *job = data;
    g_autofree char *path = load_map(job, error) ? oc_library_duplicate(job->map, error) : NULL;

    if (path)
        job->made = oc_map_item_new(path);
    return path != NULL;
}

static void copy_map(GtkWidget *navigator, const char *name, const char *key)
{
    run(navigator,
        (OcJob){.error_heading = _("Cannot Copy the Map"),
                .work = add_to_library,
                .done = show_outcome},
        map_job_new(key, name));
}

static void on_duplicate(GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
    const char *key = g_variant_get_bytestring(parameter);
    const OcMapItem *item = oc_start_page_find_map(start_page_of(navigator), key);

    if (item && item->kind == OC_MAP_ITEM_BUILT_IN) {
        const OcNameQuestion question = {_("Name Your Copy"), NULL, _("_Copy")};
        g_autofree char *name = g_strdup_printf(_("%s (copy)"), oc_map_title(item->map));
        oc_ask_map_name(navigator, &question, name, copy_map, key);
    } else if (item && item->kind == OC_MAP_ITEM_FILE) {
        copy_map(navigator, NULL, key);
    } else {
        run(navigator,
            (OcJob){.error_heading = _("Cannot Copy the Map"),
                    .work = duplicate_in_library,
                    .done = show_outcome},
            map_job_new(key, NULL));
    }
}

/* The parameter is "duel", "classic", or "picture" for a classic map traced from a picture. */
static void on_new(GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
    const char *kind = g_variant_get_string(parameter, NULL);
    const gboolean classic = g_str_equal(kind, oc_mode_keyword(OC_MODE_CLASSIC));

    if (oc_navigator_get_screen(navigator))
        return;

    OcEditorPage *page = oc_navigator_edit(navigator);

    if (g_str_equal(kind, "picture"))
        oc_editor_page_trace(page, NULL);
    else
        oc_editor_page_new_map(page, classic ? OC_MODE_CLASSIC : OC_MODE_DUEL);
}

/* If the library cannot take the map, the editor can still play it and save it elsewhere. */
static void on_generated_map_added(GtkWidget *navigator, gpointer data, const GError *error)
{
    if (error) {
        oc_editor_page_open_copy(oc_navigator_edit(OC_NAVIGATOR(navigator)), ((MapJob *)data)->map);
        oc_show_toast(navigator, error->message);
    } else {
        show_outcome(navigator, data, NULL);
    }
}

static void on_generated(OcNavigator *navigator, const OcMap *map)
{
    MapJob *job = map_job_new(NULL, NULL);

    job->map = oc_map_ref(map);
    run(navigator, (OcJob){.work = add_to_library, .done = on_generated_map_added}, job);
}

static void on_generate(GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
    GtkWindow *dialog = oc_generator_dialog_new(GTK_WINDOW(gtk_widget_get_root(navigator)));

    g_signal_connect_object(dialog, "map-chosen", G_CALLBACK(on_generated), navigator,
                            G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static gboolean read_for_editing(gpointer job, OcProgress *progress, GError **error)
{
    return load_map(job, error);
}

static void on_read_for_editing(GtkWidget *navigator, gpointer data, const GError *error)
{
    const MapJob *job = data;

    if (error || oc_navigator_get_screen(OC_NAVIGATOR(navigator)))
        return;
    oc_navigator_push(OC_NAVIGATOR(navigator), job->editor);
    oc_editor_screen_open(job->editor, job->key, job->map);
}

/* The editor is built while the map is being read, so that input never waits for both the building
 * and the opening. */
static void on_edit(GSimpleAction *action, GVariant *key, gpointer navigator)
{
    MapJob *job = map_job_new(g_variant_get_bytestring(key), NULL);

    oc_job_run(navigator,
               &(OcJob){_("Opening the Map…"), _("Cannot Open the File"), read_for_editing,
                        on_read_for_editing, map_job_free},
               job);
    job->editor = g_object_ref_sink(oc_editor_screen_new());
}

static gboolean rename_in_library(gpointer data, OcProgress *progress, GError **error)
{
    const MapJob *job = data;

    return oc_library_rename(job->key, job->text, error);
}

static void on_renamed(GtkWidget *navigator, const char *name, const char *path)
{
    run(navigator,
        (OcJob){.error_heading = _("Cannot Rename the Map"),
                .work = rename_in_library,
                .done = show_outcome},
        map_job_new(path, name));
}

static void on_rename(GSimpleAction *action, GVariant *path, gpointer navigator)
{
    const OcNameQuestion question = {_("Rename the Map"), NULL, _("_Rename")};
    g_autofree char *title = dup_title(navigator, g_variant_get_bytestring(path));

    if (title)
        oc_ask_map_name(navigator, &question, title, on_renamed, g_variant_get_bytestring(path));
}

static gboolean export_map(gpointer data, OcProgress *progress, GError **error)
{
    MapJob *job = data;

    return load_map(job, error) && oc_map_save(job->map, job->text, error);
}

static void on_exported(GtkWidget *navigator, gpointer data, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(((MapJob *)data)->text);
    g_autofree char *text = g_strdup_printf(_("Map exported as “%s”"), name);

    if (!error)
        oc_show_toast(navigator, text);
}

/* `key` is an interned string. */
static void on_export_path_chosen(GtkWidget *navigator, const char *path, gpointer key)
{
    if (path)
        run(navigator,
            (OcJob){.error_heading = _("Cannot Export the Map"),
                    .work = export_map,
                    .done = on_exported},
            map_job_new(key, path));
}

static void on_export(GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
    const char *key = g_intern_string(g_variant_get_bytestring(parameter));
    g_autofree char *title = dup_title(navigator, key);

    if (title)
        oc_file_dialog_save(navigator, OC_FILE_MAP, title, NULL, on_export_path_chosen,
                            (gpointer)key);
}

static void on_show_in_folder(GSimpleAction *action, GVariant *path, gpointer navigator)
{
    oc_show_in_folder(navigator, g_variant_get_bytestring(path));
}

static gboolean delete_from_library(gpointer data, OcProgress *progress, GError **error)
{
    return oc_library_delete(((MapJob *)data)->key, error);
}

static void on_deleted(GtkWidget *navigator, gpointer data, const GError *error)
{
    const MapJob *job = data;
    g_autofree char *text = g_strdup_printf(_("Map “%s” deleted"), job->text);

    show_outcome(navigator, data, error);
    if (!error)
        oc_undo_toast_show(OC_NAVIGATOR(navigator), text, "win.restore-map", job->key);
}

static void on_delete(GSimpleAction *action, GVariant *path, gpointer navigator)
{
    g_autofree char *title = dup_title(navigator, g_variant_get_bytestring(path));

    if (title)
        run(navigator,
            (OcJob){.error_heading = _("Cannot Delete the Map"),
                    .work = delete_from_library,
                    .done = on_deleted},
            map_job_new(g_variant_get_bytestring(path), title));
}

static gboolean restore_to_library(gpointer data, OcProgress *progress, GError **error)
{
    return oc_library_restore(((MapJob *)data)->key, error);
}

static void on_restore(GSimpleAction *action, GVariant *path, gpointer navigator)
{
    run(navigator,
        (OcJob){.error_heading = _("Cannot Restore the Map"),
                .work = restore_to_library,
                .done = show_outcome},
        map_job_new(g_variant_get_bytestring(path), NULL));
}

void oc_add_map_actions(GActionMap *actions, OcNavigator *navigator)
{
    static const GActionEntry entries[] = {
        {"new-map", on_new, "s"},
        {"generate-map", on_generate},
        {"edit-map", on_edit, "ay"},
        {"duplicate-map", on_duplicate, "ay"},
        {"rename-map", on_rename, "ay"},
        {"export-map", on_export, "ay"},
        {"show-map-in-folder", on_show_in_folder, "ay"},
        {"delete-map", on_delete, "ay"},
        {"restore-map", on_restore, "ay"},
    };

    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), navigator);
}
