#include "app/match/exports.h"

#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/storage/library.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/name-dialog.h"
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

static void on_picture_chosen(GtkWidget *owner, const char *path, gpointer user_data)
{
    OcMatchSession *session = oc_board_view_get_session(OC_BOARD_VIEW(owner));
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = NULL;
    OcExportFormat format;

    if (path) {
        const OcPicture picture = oc_picture_of_game(oc_match_session_get_shown(session));

        if (oc_export_format_for_name(path, &format, &error))
            bytes = oc_export(&picture, format, 0, &error);
        if (bytes && oc_file_write(path, bytes, &error))
            oc_board_view_show_toast(OC_BOARD_VIEW(owner), _("Picture exported"));
        else
            oc_show_error(owner, _("Cannot Export the Picture"), error->message);
    }
    oc_match_session_set_paused(session, OC_PAUSE_QUESTION, FALSE);
}

void oc_match_export_picture(OcBoardView *board)
{
    oc_match_session_set_paused(oc_board_view_get_session(board), OC_PAUSE_QUESTION, TRUE);
    oc_file_dialog_save(GTK_WIDGET(board), OC_FILE_PNG, oc_match_title(get_game(board)), NULL,
                        on_picture_chosen, NULL);
}

static void on_map_named(GtkWidget *owner, const char *name, const char *unused)
{
    g_autoptr(OcMap) map = oc_map_copy(oc_game_get_map(get_game(OC_BOARD_VIEW(owner))));
    g_autoptr(GError) error = NULL;

    oc_text_set(&map->name, name, NULL);

    g_autofree char *path = oc_library_add(map, &error);

    if (path)
        oc_board_view_show_toast(OC_BOARD_VIEW(owner), _("The board is now among your maps"));
    else
        oc_show_error(owner, _("Cannot Save the Map"), error->message);
}

void oc_match_save_map(OcBoardView *board)
{
    const OcNameQuestion question = {
        _("Save the Board as a Map"),
        _("You will find it among your maps, to play again or to edit."), _("_Save")};

    oc_ask_map_name(GTK_WIDGET(board), &question, oc_match_title(get_game(board)), on_map_named,
                    NULL);
}
