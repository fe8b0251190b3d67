#include "app/shell/match-screen.h"

#include "app/record/result-note.h"
#include "app/shell/primary-menu.h"
#include "app/start/map-item.h"
#include "engine/base/i18n.h"
#include "engine/game/match-info.h"
#include "engine/storage/async.h"
#include "engine/storage/autosave.h"
#include "engine/storage/matches.h"
#include "engine/storage/record-keeper.h"
#include "ui/dialogs/file-dialog.h"
#include "ui/dialogs/message.h"
#include "ui/dialogs/progress.h"
#include "ui/settings/settings.h"

struct _OcMatchScreen {
    OcScreen parent_instance;
    OcGame *game;
    OcAutosave *autosave; /* This is NULL once the screen is closed. */
    /* This identifies the match in the record. It is NULL until the match is there. */
    char *fingerprint;
    gboolean is_test;
};

G_DEFINE_FINAL_TYPE(OcMatchScreen, oc_match_screen, OC_TYPE_SCREEN)

OcMatchPage *oc_match_screen_get_page(OcMatchScreen *self)
{
    return OC_MATCH_PAGE(adw_bin_get_child(ADW_BIN(self)));
}

typedef struct {
    OcMatchScreen *screen;
    OcProgress *progress;
    char *name;
    gboolean closing; /* The screen is waiting for this save before it closes. */
} Save;

static void on_saved(GObject *none, GAsyncResult *result, gpointer data)
{
    g_autofree Save *save = data;
    g_autoptr(GtkWidget) screen = GTK_WIDGET(save->screen);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strdup_printf(_("Match saved as “%s”"), save->name);
    const gboolean saved = oc_save_finish(result, &error);

    oc_progress_finish(save->progress);
    g_object_unref(save->progress);
    g_free(save->name);
    g_application_release(g_application_get_default());
    if (!gtk_widget_get_mapped(screen))
        return;
    if (saved)
        oc_show_toast(screen, text);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        oc_show_error(screen, _("Cannot Save the Match"), error->message);
    if (save->closing)
        oc_screen_answer_close(OC_SCREEN(screen), saved);
}

static void on_file_chosen(GtkWidget *screen, const char *path, gpointer closing)
{
    if (!path) {
        if (closing)
            oc_screen_answer_close(OC_SCREEN(screen), FALSE);
        return;
    }

    Save *save = g_new(Save, 1);
    *save = (Save){g_object_ref(OC_MATCH_SCREEN(screen)),
                   oc_progress_new(screen, _("Saving the Match…")),
                   g_filename_display_basename(path), closing != NULL};
    g_application_hold(g_application_get_default());
    oc_game_save_async(save->screen->game, path, oc_progress_get_cancellable(save->progress),
                       on_saved, save);
}

static void save_as(OcMatchScreen *self, gboolean closing)
{
    oc_file_dialog_save(GTK_WIDGET(self), OC_FILE_GAME, oc_game_title(self->game), NULL,
                        on_file_chosen, GINT_TO_POINTER(closing));
}

static void on_save(OcMatchScreen *self)
{
    save_as(self, FALSE);
}

static void on_unsaved_response(OcMatchScreen *self, const char *response)
{
    if (g_str_equal(response, "save"))
        save_as(self, TRUE);
    else
        oc_screen_answer_close(OC_SCREEN(self), g_str_equal(response, "discard"));
}

/* `data` points to a reference to the autosave. */
static gboolean flush_in_thread(gpointer data, OcProgress *progress, GError **error)
{
    return oc_autosave_flush(*(OcAutosave **)data, error);
}

static void flush_job_free(gpointer data)
{
    g_clear_object((OcAutosave **)data);
    g_free(data);
}

static void on_flushed(GtkWidget *screen, gpointer data, const GError *error)
{
    /* The match's file stays locked for as long as any reference to the autosave is left. */
    g_clear_object((OcAutosave **)data);
    if (!error || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        oc_screen_answer_close(OC_SCREEN(screen), !error);
        return;
    }

    AdwMessageDialog *dialog =
        oc_question_new(screen, _("The Match Is Not Saved"), error->message, _("_Cancel"));
    adw_message_dialog_add_responses(dialog, "discard", _("_Leave Anyway"), "save",
                                     _("_Save Elsewhere…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_unsaved_response), screen,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void oc_match_screen_request_close(OcScreen *screen)
{
    OcAutosave *autosave = g_object_ref(OC_MATCH_SCREEN(screen)->autosave);

    oc_job_run(GTK_WIDGET(screen),
               &(OcJob){_("Saving the Match…"), NULL, flush_in_thread, on_flushed, flush_job_free},
               g_memdup2(&autosave, sizeof(gpointer)));
}

static gboolean is_worth_keeping(OcGame *game)
{
    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        const OcReport *report = oc_game_get_report(game, i);
        if (oc_game_belongs_to_person(game, report->player) && !report->automatic)
            return TRUE;
    }
    return oc_game_get_phase(game) == OC_PHASE_OVER;
}

static void oc_match_screen_close(OcScreen *screen)
{
    OcMatchScreen *self = OC_MATCH_SCREEN(screen);
    g_autofree char *path = g_strdup(oc_autosave_get_path(self->autosave));

    g_clear_object(&self->autosave);
    /* A test match that nobody played must not push a real one off the start page. */
    if (self->is_test && !is_worth_keeping(self->game))
        oc_matches_delete(path, NULL);
}

static void on_autosave_failed(OcMatchScreen *self, const char *reason)
{
    g_autofree char *body = g_strconcat(reason, "\n\n",
                                        _("You can play on. Oceano will try again after every "
                                          "move, and warn you before you leave."),
                                        NULL);

    oc_show_error(GTK_WIDGET(self), _("The Match Is Not Saved"), body);
}

static void show_result_note(OcMatchScreen *self)
{
    if (!self->fingerprint)
        return;

    GtkWidget *note = oc_result_note_new(self->game, self->fingerprint);
    g_signal_connect_object(note, "play", G_CALLBACK(oc_screen_emit_play), self, G_CONNECT_SWAPPED);
    oc_match_page_set_result_note(oc_match_screen_get_page(self), note);
}

/* A match that was over when it was opened is not added, because it may be someone else's file. */
static void look_up_result(OcMatchScreen *self, gboolean add)
{
    g_autoptr(OcRecordMatch) match =
        oc_record_match_new(self->game, g_get_real_time() / G_USEC_PER_SEC);
    OcRecordKeeper *keeper = oc_record_keeper_get();

    if (!match)
        return;
    g_free(self->fingerprint);
    self->fingerprint = g_strdup(match->fingerprint);
    if (!oc_record_keeper_get_stats(keeper))
        oc_record_keeper_refresh(keeper);
    if (add)
        oc_record_keeper_add_match(keeper, match);
    show_result_note(self);
}

static void on_game_over(OcMatchScreen *self)
{
    look_up_result(self, TRUE);
}

static void set_page(OcMatchScreen *self, OcMatchPage *page)
{
    g_autoptr(GMenuModel) menu = oc_primary_menu_new(FALSE);

    oc_match_page_set_primary_menu(page, menu);
    g_signal_connect_object(page, "back", G_CALLBACK(oc_screen_emit_back), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "play", G_CALLBACK(oc_screen_emit_play), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "save", G_CALLBACK(on_save), self, G_CONNECT_SWAPPED);
    oc_screen_set_page(OC_SCREEN(self), page);
    show_result_note(self);
}

static void oc_match_screen_retranslate(OcScreen *screen)
{
    OcMatchScreen *self = OC_MATCH_SCREEN(screen);

    set_page(self, oc_match_page_renew(oc_match_screen_get_page(self)));
}

static char *oc_match_screen_dup_title(OcScreen *screen)
{
    return g_strdup(oc_game_title(OC_MATCH_SCREEN(screen)->game));
}

static void oc_match_screen_finalize(GObject *object)
{
    g_object_unref(OC_MATCH_SCREEN(object)->game);
    g_free(OC_MATCH_SCREEN(object)->fingerprint);
    G_OBJECT_CLASS(oc_match_screen_parent_class)->finalize(object);
}

static void oc_match_screen_class_init(OcMatchScreenClass *klass)
{
    OcScreenClass *screen_class = OC_SCREEN_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_match_screen_finalize;
    screen_class->dup_title = oc_match_screen_dup_title;
    screen_class->retranslate = oc_match_screen_retranslate;
    screen_class->request_close = oc_match_screen_request_close;
    screen_class->close = oc_match_screen_close;
}

static void oc_match_screen_init(OcMatchScreen *self)
{
}

OcMatchScreen *oc_match_screen_new(OcGame *game, const char *origin, gboolean is_test)
{
    OcMatchScreen *self = g_object_new(OC_TYPE_MATCH_SCREEN, NULL);

    self->game = g_object_ref(game);
    self->is_test = is_test;
    if (is_test)
        oc_game_add_marks(game, OC_MARK_PRACTICE);
    set_page(self, oc_match_page_new(game, oc_settings_get()));
    self->autosave = oc_autosave_new(game, origin);
    g_signal_connect_object(self->autosave, "failed", G_CALLBACK(on_autosave_failed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "game-over", G_CALLBACK(on_game_over), self, G_CONNECT_SWAPPED);
    look_up_result(self, FALSE);
    return self;
}
