/* Opening, saving, exporting and giving up the map. */
#include "editor/view/editor-page-private.h"

#include "editor/view/open-popover.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/formats/open.h"
#include "engine/storage/library.h"
#include "ui/board/print.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/generator-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/name-dialog.h"
#include "ui/render/export.h"

/* A map that waits for the user's answer before it replaces the open one. */
typedef struct {
    OcMap *map;
    char *path;
} Successor;

static const struct {
    const char *keyword;
    OcFileKind kind;
    OcExportFormat format;
} exports[] = {
    {"png", OC_FILE_PNG, OC_EXPORT_PNG},
    {"svg", OC_FILE_SVG, OC_EXPORT_SVG},
    {"pdf", OC_FILE_PDF, OC_EXPORT_PDF},
};

static const char *name_of(OcEditorPage *self)
{
    return adw_window_title_get_title(self->title);
}

static OcMap *blank_map(OcMode mode)
{
    OcMap *map = oc_map_new(mode);
    oc_text_set(&map->name, _("Untitled Map"), NULL);
    return map;
}

void oc_editor_page_new_map(OcEditorPage *self, OcMode mode)
{
    g_autoptr(OcMap) map = blank_map(mode);
    oc_editor_page_start(self, map, NULL, TRUE);
}

static void start_with(OcEditorPage *self, const OcMap *map, const char *path)
{
    g_autofree char *absolute = path ? g_canonicalize_filename(path, NULL) : NULL;
    oc_editor_page_start(self, map, absolute, TRUE);
    if (absolute)
        oc_remember_recent_map(absolute);
}

gboolean oc_editor_page_open_path(OcEditorPage *self, const char *path, GError **error)
{
    g_autoptr(OcMap) map = oc_map_load(path, error);
    if (map)
        start_with(self, map, path);
    return map != NULL;
}

void oc_editor_page_open_copy(OcEditorPage *self, const OcMap *map)
{
    start_with(self, map, NULL);
}

void oc_editor_page_restore(OcEditorPage *self, const OcDraft *draft)
{
    oc_recovery_adopt(self->recovery, draft);
    oc_editor_page_start(self, draft->map, draft->origin, FALSE);
}

/* With no path, to the library. */
static gboolean save_to(OcEditorPage *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *saved = NULL;
    oc_tools_end_drag(self->tools);
    const OcMap *map = oc_tools_get_map(self->tools);

    if (!path)
        saved = oc_library_add(map, &error);
    else if (oc_map_save(map, path, &error))
        saved = g_strdup(path);
    if (!saved) {
        oc_show_error(GTK_WIDGET(self), _("The Map Was Not Saved"), error->message);
        return FALSE;
    }

    g_free(self->path);
    self->path = g_steal_pointer(&saved);
    oc_document_mark_saved(oc_editor_page_get_document(self));
    oc_remember_recent_map(self->path);
    return TRUE;
}

static void save_to_library(OcEditorPage *self)
{
    if (save_to(self, NULL))
        oc_editor_page_tell(self,
                            self->advice->len == 0 ? _("Saved in Your Maps")
                                                   : _("Saved in Your Maps, as a draft"),
                            TRUE);
}

/* The language may have changed since the map was begun. */
static gboolean needs_name(OcEditorPage *self)
{
    return !self->path && (g_str_equal(name_of(self), _("Untitled Map")) ||
                           g_str_equal(name_of(self), "Untitled Map"));
}

static gboolean give_name(OcEditorPage *self, const char *name)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_tools_get_map(self->tools));

    oc_text_set(&map->name, name, NULL);
    return oc_tools_edit(self->tools, map, NULL);
}

static void on_named(GtkWidget *owner, const char *name, const char *unused)
{
    if (give_name(OC_EDITOR_PAGE(owner), name))
        save_to_library(OC_EDITOR_PAGE(owner));
}

static void ask_for_name(OcEditorPage *self)
{
    const OcNameQuestion question = {
        _("Name the Map"), _("You will find it on the start page, among your maps."), _("_Save")};

    oc_ask_map_name(GTK_WIDGET(self), &question, name_of(self), on_named, NULL);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    if (self->path)
        save_to(self, self->path);
    else if (needs_name(self))
        ask_for_name(self);
    else
        save_to_library(self);
}

static void on_save_chosen(GtkWidget *owner, const char *path, gpointer data)
{
    if (path)
        save_to(OC_EDITOR_PAGE(owner), path);
}

/* The library is not a folder to browse in. */
static char *folder_of(OcEditorPage *self)
{
    g_autofree char *library = oc_library_folder();
    return self->path && !g_str_has_prefix(self->path, library) ? g_path_get_dirname(self->path)
                                                                : NULL;
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *folder = folder_of(self);
    oc_file_dialog_save(self, OC_FILE_MAP, name_of(self), folder, on_save_chosen, NULL);
}

static void on_answered(AdwMessageDialog *dialog, const char *response, GTask *task)
{
    OcEditorPage *self = g_task_get_source_object(task);
    /* An answer is followed by another when the dialog closes. */
    if (g_task_get_task_data(task))
        return;
    g_task_set_task_data(task, dialog, NULL);

    if (g_str_equal(response, "discard")) {
        self->given_up = TRUE;
        oc_recovery_clear(self->recovery);
    } else if (g_str_equal(response, "save") && adw_message_dialog_get_extra_child(dialog)) {
        g_autofree char *name = oc_question_get_map_name(dialog);

        give_name(self, name);
    }
    g_task_return_boolean(task, self->given_up ||
                                    (g_str_equal(response, "save") && save_to(self, self->path)));
}

static void drop_task(gpointer task, GClosure *closure)
{
    g_object_unref(task);
}

void oc_editor_page_confirm_close(OcEditorPage *self, GAsyncReadyCallback callback,
                                  gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, callback, user_data);
    if (self->given_up || !oc_document_is_unsaved(oc_editor_page_get_document(self))) {
        g_task_return_boolean(task, TRUE);
        return;
    }

    g_autofree char *body = g_strdup_printf(
        _("“%s” has changes that will be lost unless you save them."), name_of(self));
    AdwMessageDialog *dialog =
        oc_question_new(GTK_WIDGET(self), _("Save the Map?"), body, _("_Cancel"));
    adw_message_dialog_add_responses(dialog, "discard", C_("changes", "_Discard"), "save",
                                     _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    if (needs_name(self))
        oc_question_add_map_name(dialog, name_of(self));
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_answered), g_steal_pointer(&task),
                          drop_task, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

gboolean oc_editor_page_confirm_close_finish(OcEditorPage *self, GAsyncResult *result)
{
    return g_task_propagate_boolean(G_TASK(result), NULL);
}

static void on_replace_confirmed(GObject *page, GAsyncResult *result, gpointer data)
{
    Successor *next = data;
    if (oc_editor_page_confirm_close_finish(OC_EDITOR_PAGE(page), result)) {
        /* The answer may have been to save over the very file that is being opened. */
        g_autoptr(OcMap) fresh = next->path ? oc_map_load(next->path, NULL) : NULL;
        start_with(OC_EDITOR_PAGE(page), fresh ? fresh : next->map, next->path);
    }
    oc_map_unref(next->map);
    g_free(next->path);
    g_free(next);
}

static void replace_with(OcEditorPage *self, const OcMap *map, const char *path)
{
    Successor *next = g_new(Successor, 1);
    *next = (Successor){oc_map_ref(map), g_strdup(path)};
    oc_editor_page_confirm_close(self, on_replace_confirmed, next);
}

/* Opens a file or a built-in map, once unsaved work has been dealt with. */
static void offer(OcEditorPage *self, const char *path, const char *builtin_id)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = NULL;
    g_autoptr(OcGame) game = NULL;

    if (builtin_id) {
        replace_with(self, oc_builtin_map(builtin_id), NULL);
    } else if (!oc_open_map_or_game(path, &map, &game, &error)) {
        oc_show_error(GTK_WIDGET(self), _("The Map Could Not Be Opened"), error->message);
    } else if (map) {
        replace_with(self, map, path);
    } else {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        g_signal_emit_by_name(self, "open-other", file);
    }
}

static void on_open_chosen(GtkWidget *owner, const char *path, gpointer data)
{
    if (path)
        offer(OC_EDITOR_PAGE(owner), path, NULL);
}

static void open_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_file_dialog_open(self, OC_FILE_MAP, on_open_chosen, NULL);
}

static void create_open_popover(GtkMenuButton *button, gpointer self)
{
    GtkWidget *popover = g_object_new(OC_TYPE_OPEN_POPOVER, NULL);
    g_signal_connect_swapped(popover, "chosen", G_CALLBACK(offer), self);
    gtk_menu_button_set_popover(button, popover);
}

static gboolean on_drop(OcEditorPage *self, const GValue *value)
{
    const char *path = g_file_peek_path(g_value_get_object(value));
    if (path)
        offer(self, path, NULL);
    return path != NULL;
}

/* "new" gives another map of the open one's mode. */
static void new_map(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    const char *name = g_action_get_name(G_ACTION(action));
    g_autoptr(OcMap) map = blank_map(g_str_equal(name, "new") ? oc_tools_get_map(self->tools)->mode
                                     : g_str_equal(name, "new-duel") ? OC_MODE_DUEL
                                                                     : OC_MODE_CLASSIC);
    replace_with(self, map, NULL);
}

static void on_generated(OcEditorPage *self, const OcMap *map)
{
    replace_with(self, map, NULL);
}

static void generate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GtkWindow *dialog = oc_generator_dialog_new(GTK_WINDOW(gtk_widget_get_root(self)));
    g_signal_connect_object(dialog, "map-chosen", G_CALLBACK(on_generated), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void on_back_confirmed(GObject *page, GAsyncResult *result, gpointer data)
{
    if (oc_editor_page_confirm_close_finish(OC_EDITOR_PAGE(page), result))
        g_signal_emit_by_name(page, "back");
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_editor_page_confirm_close(self, on_back_confirmed, NULL);
}

static void on_export_chosen(GtkWidget *owner, const char *path, gpointer format)
{
    if (!path)
        return;
    g_autoptr(GError) error = NULL;
    const OcPicture picture = oc_picture_of_map(oc_tools_get_map(OC_EDITOR_PAGE(owner)->tools));
    OcExportFormat chosen = (OcExportFormat)GPOINTER_TO_INT(format);
    oc_export_format_for_name(path, &chosen, NULL);

    g_autoptr(GBytes) bytes = oc_export(&picture, chosen, 0, &error);
    if (!bytes || !oc_file_write(path, bytes, &error)) {
        oc_show_error(owner, _("The Map Was Not Exported"), error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf(_("Exported as “%s”"), name);
    oc_editor_page_tell(OC_EDITOR_PAGE(owner), text, TRUE);
}

static void export_map(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *folder = folder_of(self);
    for (guint i = 0; i < G_N_ELEMENTS(exports); i++)
        if (g_str_equal(exports[i].keyword, g_variant_get_string(parameter, NULL)))
            oc_file_dialog_save(self, exports[i].kind, name_of(self), folder, on_export_chosen,
                                GINT_TO_POINTER(exports[i].format));
}

static void print_map(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_autoptr(OcEditorPage) self = g_object_ref(data);
    g_autoptr(GError) error = NULL;
    const OcPicture picture = oc_picture_of_map(oc_tools_get_map(self->tools));
    g_autoptr(GtkPrintOperation) operation = oc_print_operation_new(&picture);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                            GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), &error);
    if (error)
        oc_show_error(GTK_WIDGET(self), _("The Map Was Not Printed"), error->message);
}

void oc_editor_page_init_files(OcEditorPage *self)
{
    static const GActionEntry entries[] = {
        {"new", new_map},         {"new-duel", new_map},
        {"new-classic", new_map}, {"generate", generate},
        {"open", open_file},      {"save", save},
        {"save-as", save_as},     {"print", print_map},
        {"back", go_back},        {"export", export_map, "s"},
    };
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);

    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    gtk_menu_button_set_create_popup_func(self->open_button, create_open_popover, self, NULL);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
