/* The window's match: its page, its autosave, and saving it by hand. */
#include "app/shell/window-private.h"

#include "app/match/guide.h"
#include "app/start/map-item.h"
#include "engine/base/i18n.h"
#include "engine/formats/game-file.h"
#include "engine/storage/matches.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/settings/settings.h"

static gboolean is_worth_keeping(OcGame *game)
{
    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        const OcReport *report = oc_game_get_report(game, i);
        if (oc_game_belongs_to_person(game, report->player) && !report->automatic)
            return TRUE;
    }
    return oc_game_get_phase(game) == OC_PHASE_OVER;
}

/* A test match that its designer never played must not push a real one off the start page. */
static void drop_match(OcWindow *self)
{
    if (!self->match)
        return;

    g_autofree char *unwanted =
        self->editor && !is_worth_keeping(oc_match_page_get_game(self->match))
            ? g_strdup(oc_autosave_get_path(self->autosave))
            : NULL;
    g_clear_object(&self->autosave);
    oc_window_remove_page(self, g_steal_pointer(&self->match));
    if (unwanted)
        oc_matches_delete(unwanted, NULL);
}

static void on_save_chosen(GtkWidget *page, const char *path, gpointer then_go_on)
{
    OcWindow *self = OC_WINDOW(gtk_widget_get_root(page));
    g_autoptr(GError) error = NULL;

    if (!path)
        return;
    if (!oc_game_save(oc_match_page_get_game(OC_MATCH_PAGE(page)), path, &error)) {
        oc_show_error(page, _("Cannot Save the Match"), error->message);
        return;
    }

    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf(_("Match saved as “%s”"), name);
    oc_show_toast(page, text);
    if (then_go_on) {
        drop_match(self);
        oc_window_resume(self);
    }
}

static void save_as(OcWindow *self, gboolean then_go_on)
{
    oc_file_dialog_save(GTK_WIDGET(self->match), OC_FILE_GAME,
                        oc_game_title(oc_match_page_get_game(self->match)), NULL, on_save_chosen,
                        GINT_TO_POINTER(then_go_on));
}

static void on_save(OcWindow *self)
{
    save_as(self, FALSE);
}

static void on_unsaved_response(OcWindow *self, const char *response)
{
    if (self->match && g_str_equal(response, "save")) {
        save_as(self, TRUE);
    } else if (g_str_equal(response, "discard")) {
        drop_match(self);
        oc_window_resume(self);
    }
}

gboolean oc_window_release_match(OcWindow *self)
{
    g_autoptr(GError) error = NULL;

    if (oc_autosave_flush(self->autosave, &error)) {
        drop_match(self);
        return TRUE;
    }

    AdwMessageDialog *dialog = oc_question_new(GTK_WIDGET(self), _("The Match Is Not Saved"),
                                               error->message, _("_Cancel"));
    adw_message_dialog_add_responses(dialog, "discard", _("_Leave Anyway"), "save",
                                     _("_Save Elsewhere…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_unsaved_response), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return FALSE;
}

static void on_autosave_failed(OcWindow *self, const char *reason)
{
    g_autofree char *body = g_strconcat(reason, "\n\n",
                                        _("You can play on. Oceano will try again after every "
                                          "move, and warn you before you leave."),
                                        NULL);

    oc_show_error(GTK_WIDGET(self), _("The Match Is Not Saved"), body);
}

static void on_back(OcWindow *self)
{
    oc_window_leave_match(self, NULL, NULL, NULL);
}

static void play_next(OcWindow *self, gpointer game)
{
    oc_window_play(self, game, NULL);
}

static void on_play(OcWindow *self, OcGame *game)
{
    oc_window_leave_match(self, play_next, g_object_ref(game), g_object_unref);
}

static void adopt_page(OcWindow *self, OcMatchPage *page)
{
    g_autoptr(GMenuModel) menu = oc_window_new_menu(FALSE);

    self->match = page;
    oc_match_page_set_primary_menu(page, menu);
    g_signal_connect_swapped(page, "back", G_CALLBACK(on_back), self);
    g_signal_connect_swapped(page, "play", G_CALLBACK(on_play), self);
    g_signal_connect_swapped(page, "save", G_CALLBACK(on_save), self);
    oc_window_show_top_page(self);
}

void oc_window_play(OcWindow *self, OcGame *game, const char *origin)
{
    OcMatchPage *page = oc_match_page_new(game, oc_settings_get());

    drop_match(self);
    self->autosave = oc_autosave_new(game, origin);
    g_signal_connect_object(self->autosave, "failed", G_CALLBACK(on_autosave_failed), self,
                            G_CONNECT_SWAPPED);
    adopt_page(self, page);
}

void oc_window_play_guided(OcWindow *self, gpointer unused)
{
    g_autoptr(OcGame) game = oc_guide_game_new(oc_setup_random_seed());

    oc_window_play(self, game, NULL);
}

void oc_window_renew_match(OcWindow *self)
{
    OcMatchPage *page = oc_match_page_renew(self->match);

    oc_window_remove_page(self, self->match);
    adopt_page(self, page);
}
