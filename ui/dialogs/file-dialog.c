#include "ui/dialogs/file-dialog.h"

#include <adwaita.h>

#include "engine/base/i18n.h"
#include "ui/dialogs/message.h"

/* A name of this length fits a file name of 255 bytes, even with the longest extension and four
 * bytes a character. */
#define MAX_NAME_CHARACTERS 60

static const struct {
    const char *filter;
    const char *open_title, *save_title;
    const char *extensions[7];
} kinds[] = {
    [OC_FILE_MAP] = {N_("Oceano maps"), N_("Open a Map"), N_("Save the Map"), {"oceano-map"}},
    [OC_FILE_GAME] = {N_("Saved matches"),
                      N_("Open a Match"),
                      N_("Save the Match"),
                      {"oceano-game"}},
    [OC_FILE_MAP_OR_GAME] = {N_("Maps and saved matches"),
                             N_("Open a Map or a Match"),
                             NULL,
                             {"oceano-map", "oceano-game", "map", "geojson", "topojson", "json"}},
    [OC_FILE_DECK] = {N_("Event decks"),
                      N_("Open an Event Deck"),
                      N_("Save the Event Deck"),
                      {"oceano-deck", "json"}},
    [OC_FILE_PNG] = {N_("PNG images"), NULL, N_("Export as PNG"), {"png"}},
    [OC_FILE_SVG] = {N_("SVG drawings"), NULL, N_("Export as SVG"), {"svg"}},
    [OC_FILE_PDF] = {N_("PDF documents"), NULL, N_("Export as PDF"), {"pdf"}},
    [OC_FILE_PICTURE] = {N_("Pictures"), N_("Open a Picture")},
    [OC_FILE_IMPORT] = {N_("Domination, Conquest, GeoJSON and TopoJSON maps"),
                        N_("Import a Map"),
                        NULL,
                        {"map", "geojson", "topojson", "json"}},
};

typedef struct {
    GtkWidget *owner;
    OcFileKind kind;
    OcFileChosenFunc chosen;
    gpointer user_data;
    char *path;
} Request;

static void finish(Request *request, gboolean accepted)
{
    if (gtk_widget_get_root(request->owner))
        request->chosen(request->owner, accepted ? request->path : NULL, request->user_data);
    g_object_unref(request->owner);
    g_free(request->path);
    g_free(request);
}

static void on_replace_response(Request *request, const char *response)
{
    finish(request, g_str_equal(response, "replace"));
}

static void ask_to_replace(Request *request)
{
    g_autofree char *name = g_filename_display_basename(request->path);
    g_autofree char *body = g_strdup_printf(_("A file named “%s” already exists."), name);
    AdwMessageDialog *dialog =
        oc_question_new(request->owner, _("Replace the File?"), body, _("_Cancel"));

    adw_message_dialog_add_response(dialog, "replace", _("_Replace"));
    adw_message_dialog_set_response_appearance(dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_replace_response), request);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Returns whether the path was granted by the document portal, which sandboxed programs save
 * through. A file that is written there under any other name never appears. */
static gboolean is_granted_by_portal(const char *path)
{
    g_autofree char *documents = g_build_filename(g_get_user_runtime_dir(), "doc", "/", NULL);

    return g_str_has_prefix(path, documents) || g_pattern_match_simple("/run/user/*/doc/*", path) ||
           g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* Adds the kind's extension to a path that lacks it. Returns whether the path changed. */
static gboolean complete_extension(Request *request)
{
    g_autofree char *suffix = g_strconcat(".", kinds[request->kind].extensions[0], NULL);
    g_autofree char *folded = g_ascii_strdown(request->path, -1);

    if (g_str_has_suffix(folded, suffix) || is_granted_by_portal(request->path))
        return FALSE;
    g_autofree char *typed = request->path;
    request->path = g_strconcat(typed, suffix, NULL);
    return TRUE;
}

static void on_response(GtkFileChooser *chooser, int response, Request *request)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    const gboolean saving = gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;

    g_object_unref(chooser);
    request->path = file ? g_file_get_path(file) : NULL;
    if (file && !request->path)
        oc_show_error(request->owner, _("Cannot Use That Place"),
                      _("Oceano only works with files on this computer."));

    /* The chooser has asked about the name as typed, but not about the completed one. */
    if (request->path && saving && complete_extension(request) &&
        g_file_test(request->path, G_FILE_TEST_EXISTS))
        ask_to_replace(request);
    else
        finish(request, request->path != NULL);
}

static void add_filters(GtkFileChooser *chooser, OcFileKind kind)
{
    g_autoptr(GtkFileFilter) own = gtk_file_filter_new();
    gtk_file_filter_set_name(own, _(kinds[kind].filter));
    for (guint i = 0; i < G_N_ELEMENTS(kinds[kind].extensions) && kinds[kind].extensions[i]; i++)
        gtk_file_filter_add_suffix(own, kinds[kind].extensions[i]);
    if (kind == OC_FILE_PICTURE)
        gtk_file_filter_add_pixbuf_formats(own);
    gtk_file_chooser_add_filter(chooser, own);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
}

static GtkFileChooser *chooser_new(GtkWidget *owner, OcFileKind kind, GtkFileChooserAction action,
                                   OcFileChosenFunc chosen, gpointer user_data)
{
    const gboolean saving = action == GTK_FILE_CHOOSER_ACTION_SAVE;
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(_(saving ? kinds[kind].save_title : kinds[kind].open_title),
                                    GTK_WINDOW(gtk_widget_get_root(owner)), action,
                                    saving ? _("_Save") : _("_Open"), _("_Cancel"));
    Request *request = g_new(Request, 1);

    *request = (Request){g_object_ref(owner), kind, chosen, user_data, NULL};
    add_filters(GTK_FILE_CHOOSER(chooser), kind);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), request);
    return GTK_FILE_CHOOSER(chooser);
}

void oc_file_dialog_open(GtkWidget *owner, OcFileKind kind, OcFileChosenFunc chosen,
                         gpointer user_data)
{
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(
        chooser_new(owner, kind, GTK_FILE_CHOOSER_ACTION_OPEN, chosen, user_data)));
}

static char *suggest_file_name(const char *name, OcFileKind kind)
{
    g_autofree char *stem =
        g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), MAX_NAME_CHARACTERS));

    g_strstrip(g_strdelimit(stem, "/\\\n\r\t", '-'));
    const char *visible = stem + strspn(stem, ".~");
    return g_strconcat(*visible ? visible : "oceano", ".", kinds[kind].extensions[0], NULL);
}

void oc_file_dialog_save(GtkWidget *owner, OcFileKind kind, const char *name, const char *folder,
                         OcFileChosenFunc chosen, gpointer user_data)
{
    GtkFileChooser *chooser =
        chooser_new(owner, kind, GTK_FILE_CHOOSER_ACTION_SAVE, chosen, user_data);
    g_autofree char *file_name = suggest_file_name(name, kind);

    if (folder && g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GFile) start = g_file_new_for_path(folder);
        gtk_file_chooser_set_current_folder(chooser, start, NULL);
    }
    gtk_file_chooser_set_current_name(chooser, file_name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
