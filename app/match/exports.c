#include "app/match/exports.h"

#include "engine/base/i18n.h"
#include "engine/storage/library.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/name-dialog.h"
#include "ui/dialogs/progress.h"
#include "ui/render/export.h"

static OcGame *get_game(OcBoardView *board)
{
    return oc_match_session_get_game(oc_board_view_get_session(board));
}

const char *oc_match_title(OcGame *game)
{
    const char *name = oc_text_get(&oc_game_get_map(game)->name);

    return *name ? name : C_("title", "Match");
}

/* An export that is running on another thread. */
typedef struct {
    OcBoardView *board;
    OcProgress *progress;
} Export;

static void on_exported(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autofree Export *export = user_data;
    g_autoptr(OcBoardView) board = export->board;
    g_autoptr(OcProgress) progress = export->progress;
    g_autoptr(GError) error = NULL;
    const gboolean written = oc_export_to_file_finish(result, &error);

    oc_progress_finish(progress);
    if (!gtk_widget_get_root(GTK_WIDGET(board)))
        return;
    if (written)
        oc_show_toast(GTK_WIDGET(board), _("Picture exported"));
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        oc_show_error(GTK_WIDGET(board), _("Cannot Export the Picture"), error->message);
}

static void start_export(OcBoardView *board, const char *path)
{
    const OcPicture picture =
        oc_picture_of_game(oc_match_session_get_shown(oc_board_view_get_session(board)));
    g_autoptr(GError) error = NULL;
    OcExportFormat format;

    if (!oc_export_format_for_name(path, &format, &error)) {
        oc_show_error(GTK_WIDGET(board), _("Cannot Export the Picture"), error->message);
        return;
    }

    Export *export = g_new(Export, 1);

    export->board = g_object_ref(board);
    export->progress = oc_progress_new(GTK_WIDGET(board), _("Exporting the Picture"));
    oc_export_to_file_async(&picture, format, path, oc_progress_get_cancellable(export->progress),
                            on_exported, export);
}

static void on_picture_chosen(GtkWidget *owner, const char *path, gpointer user_data)
{
    OcBoardView *board = OC_BOARD_VIEW(owner);

    if (path)
        start_export(board, path);
    oc_match_session_set_paused(oc_board_view_get_session(board), OC_PAUSE_QUESTION, FALSE);
}

void oc_match_export_picture(OcBoardView *board)
{
    oc_match_session_set_paused(oc_board_view_get_session(board), OC_PAUSE_QUESTION, TRUE);
    oc_file_dialog_save(GTK_WIDGET(board), OC_FILE_PNG, oc_match_title(get_game(board)), NULL,
                        on_picture_chosen, NULL);
}

static gboolean add_to_library(gpointer map, OcProgress *progress, GError **error)
{
    g_autofree char *path = oc_library_add(map, error);

    return path != NULL;
}

static void on_map_saved(GtkWidget *owner, gpointer map, const GError *error)
{
    if (!error)
        oc_show_toast(owner, _("The board is now among your maps"));
}

static void on_map_named(GtkWidget *owner, const char *name, const char *unused)
{
    OcMap *map = oc_map_copy(oc_game_get_map(get_game(OC_BOARD_VIEW(owner))));
    const OcJob job = {
        .heading = _("Saving the Map…"),
        .error_heading = _("Cannot Save the Map"),
        .work = add_to_library,
        .done = on_map_saved,
        .free_data = (GDestroyNotify)oc_map_unref,
        .writes = TRUE,
    };

    oc_text_set(&map->name, name, NULL);
    oc_job_run(owner, &job, map);
}

void oc_match_save_map(OcBoardView *board)
{
    const OcNameQuestion question = {
        _("Save the Board as a Map"),
        _("You will find it among your maps, to play again or to edit."), _("_Save")};

    oc_ask_map_name(GTK_WIDGET(board), &question, oc_match_title(get_game(board)), on_map_named,
                    NULL);
}
