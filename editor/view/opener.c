#include "editor/view/opener.h"

#include "editor/model/map-name.h"
#include "editor/view/picture-file.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/open.h"
#include "engine/import/import.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/generator-dialog.h"
#include "ui/dialogs/progress.h"

struct _OcOpener {
    GObject parent_instance;

    GtkWidget *owner;
    OcTools *tools;
    OcDocumentFile *file;
    OcSaver *saver;
};

/* What the user asked for when they chose a file. */
typedef enum {
    ANY_FILE,
    PICTURE,             /* This is a picture to trace over the open map. */
    PICTURE_FOR_NEW_MAP, /* This is a picture to trace a new map from. */
} Request;

/* Something that is being opened. `map`, `game` and `picture` are all NULL for a file to import. */
typedef struct {
    OcOpener *opener;
    char *path; /* This may be NULL. */
    Request request;
    OcMap *map;
    OcGame *game;
    OcSegmentedImage *picture;
} Opening;

enum {
    STARTED,
    OPEN_OTHER,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(OcOpener, oc_opener, G_TYPE_OBJECT)

static Opening *opening_new(OcOpener *self, const OcMap *map, const char *path)
{
    Opening *opening = g_new(Opening, 1);
    *opening = (Opening){g_object_ref(self), g_strdup(path), .map = map ? oc_map_ref(map) : NULL};
    return opening;
}

static void opening_free(gpointer data)
{
    Opening *opening = data;
    g_clear_pointer(&opening->picture, oc_segmented_image_free);
    g_clear_pointer(&opening->map, oc_map_unref);
    g_clear_object(&opening->game);
    g_free(opening->path);
    g_object_unref(opening->opener);
    g_free(opening);
}

void oc_opener_start(OcOpener *self, const OcMap *map, const char *path, gboolean saved)
{
    oc_document_file_set_path(self->file, path, path ? map : NULL);
    oc_tools_start(self->tools, map, saved);
    g_signal_emit(self, signals[STARTED], 0);
}

void oc_opener_restore(OcOpener *self, const OcDraft *draft)
{
    oc_document_file_adopt_draft(self->file, draft);
    oc_tools_start(self->tools, draft->map, FALSE);
    g_signal_emit(self, signals[STARTED], 0);
}

/* Takes ownership of the picture. */
static void start_tracing(OcOpener *self, OcSegmentedImage *picture)
{
    OcToolOptions options = *oc_tools_get_options(self->tools);
    const OcMap *map = oc_tools_get_map(self->tools);
    oc_tracing_set_picture(oc_tools_get_tracing(self->tools), picture, map);

    /* Over existing land the picture must first be aligned; otherwise tracing can begin. */
    options.tool = map->territories->len > 0 ? OC_TOOL_PICTURE : OC_TOOL_FILL;
    oc_tools_set_options(self->tools, &options);
}

/* If the answer saved over the very file that is being opened, the file watcher reloads it. */
static void on_replace_confirmed(GObject *owner, GAsyncResult *result, gpointer data)
{
    Opening *opening = data;
    if (g_task_propagate_boolean(G_TASK(result), NULL)) {
        oc_opener_start(opening->opener, opening->map, opening->path, TRUE);
        if (opening->picture)
            start_tracing(opening->opener, g_steal_pointer(&opening->picture));
    }
    opening_free(opening);
}

static void replace_with(OcOpener *self, const OcMap *map, const char *path)
{
    oc_saver_confirm_close(self->saver, on_replace_confirmed, opening_new(self, map, path));
}

/* Takes ownership of the picture. A duel map cannot be traced, so a classic one replaces it. */
static void offer_picture(OcOpener *self, OcSegmentedImage *picture, Request request)
{
    if (request != PICTURE_FOR_NEW_MAP && oc_tools_get_map(self->tools)->mode == OC_MODE_CLASSIC) {
        start_tracing(self, picture);
        return;
    }
    g_autoptr(OcMap) map = oc_untitled_map_new(OC_MODE_CLASSIC);
    Opening *opening = opening_new(self, map, NULL);
    opening->picture = picture;
    oc_saver_confirm_close(self->saver, on_replace_confirmed, opening);
}

static gboolean read_file(gpointer data, OcProgress *progress, GError **error)
{
    Opening *opening = data;
    if (opening->request == ANY_FILE && oc_import_recognises(opening->path))
        return TRUE;
    if (opening->request == ANY_FILE && !oc_picture_file_recognise(opening->path))
        return oc_open_map_or_game(opening->path, &opening->map, &opening->game, error);
    opening->picture = oc_picture_file_load(opening->path, error);
    return opening->picture != NULL;
}

static void on_file_read(GtkWidget *owner, gpointer data, const GError *error)
{
    Opening *opening = data;
    OcOpener *self = opening->opener;
    if (error)
        return;
    if (opening->picture) {
        offer_picture(self, g_steal_pointer(&opening->picture), opening->request);
    } else if (opening->map) {
        replace_with(self, opening->map, opening->path);
    } else {
        g_autoptr(GFile) file = g_file_new_for_path(opening->path);
        g_signal_emit(self, signals[OPEN_OTHER], 0, file);
    }
}

static void open_path(OcOpener *self, const char *path, Request request)
{
    const gboolean wants_picture = request != ANY_FILE;
    const OcJob job = {wants_picture ? _("Opening the Picture…") : _("Opening the Map…"),
                       wants_picture ? _("Cannot Open the Picture") : _("Cannot Open the Map"),
                       read_file, on_file_read, opening_free};
    Opening *opening = opening_new(self, NULL, path);
    opening->request = request;
    oc_job_run(self->owner, &job, opening);
}

void oc_opener_offer(OcOpener *self, const char *path, const char *builtin_id)
{
    if (builtin_id)
        replace_with(self, oc_builtin_map(builtin_id), NULL);
    else
        open_path(self, path, ANY_FILE);
}

static void on_map_chosen(GtkWidget *owner, const char *path, gpointer self)
{
    if (path)
        open_path(self, path, ANY_FILE);
}

static void choose_map(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_file_dialog_open(OC_OPENER(self)->owner, OC_FILE_MAP, on_map_chosen, self);
}

static void on_picture_chosen(GtkWidget *owner, const char *path, gpointer self)
{
    if (path)
        open_path(self, path, PICTURE);
}

static void choose_picture(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_file_dialog_open(OC_OPENER(self)->owner, OC_FILE_PICTURE, on_picture_chosen, self);
}

static void on_picture_chosen_for_new_map(GtkWidget *owner, const char *path, gpointer self)
{
    if (path)
        open_path(self, path, PICTURE_FOR_NEW_MAP);
}

static void new_from_picture(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_file_dialog_open(OC_OPENER(self)->owner, OC_FILE_PICTURE, on_picture_chosen_for_new_map,
                        self);
}

static gboolean on_drop(OcOpener *self, const GValue *value)
{
    const char *path = g_file_peek_path(g_value_get_object(value));
    if (path)
        open_path(self, path, ANY_FILE);
    return path != NULL;
}

/* The action "new" gives another map of the same mode as the open one. */
static void new_map(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcOpener *self = data;
    const char *name = g_action_get_name(G_ACTION(action));
    OcMode mode = oc_tools_get_map(self->tools)->mode;
    if (!g_str_equal(name, "new"))
        mode = g_str_equal(name, "new-duel") ? OC_MODE_DUEL : OC_MODE_CLASSIC;
    g_autoptr(OcMap) map = oc_untitled_map_new(mode);
    replace_with(self, map, NULL);
}

static void on_generated(OcOpener *self, const OcMap *map)
{
    replace_with(self, map, NULL);
}

static void generate(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcOpener *self = data;
    GtkWindow *dialog = oc_generator_dialog_new(GTK_WINDOW(gtk_widget_get_root(self->owner)));
    g_signal_connect_object(dialog, "map-chosen", G_CALLBACK(on_generated), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void oc_opener_finalize(GObject *object)
{
    OcOpener *self = OC_OPENER(object);
    g_object_unref(self->saver);
    g_object_unref(self->file);
    g_object_unref(self->tools);
    G_OBJECT_CLASS(oc_opener_parent_class)->finalize(object);
}

static void oc_opener_class_init(OcOpenerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_opener_finalize;
    signals[STARTED] = g_signal_new("started", OC_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[OPEN_OTHER] = g_signal_new("open-other", OC_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void oc_opener_init(OcOpener *self)
{
}

OcOpener *oc_opener_new(GtkWidget *owner, GActionMap *actions, OcTools *tools, OcDocumentFile *file,
                        OcSaver *saver)
{
    static const GActionEntry entries[] = {
        {"new", new_map},
        {"new-duel", new_map},
        {"new-classic", new_map},
        {"generate", generate},
        {"open", choose_map},
        {"open-picture", choose_picture},
        {"new-from-picture", new_from_picture},
    };
    OcOpener *self = g_object_new(OC_TYPE_OPENER, NULL);
    self->owner = owner;
    self->tools = g_object_ref(tools);
    self->file = g_object_ref(file);
    self->saver = g_object_ref(saver);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(owner, GTK_EVENT_CONTROLLER(target));
    return self;
}
