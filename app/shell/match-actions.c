#include "app/shell/match-actions.h"

#include "app/shell/undo-toast.h"
#include "engine/base/i18n.h"
#include "engine/storage/matches.h"
#include "engine/storage/record-file.h"
#include "ui/dialogs/progress.h"

typedef struct {
    char *path;
    gboolean replay;
    OcGame *game;
} MatchJob;

static MatchJob *match_job_new(GVariant *path)
{
    MatchJob *job = g_new0(MatchJob, 1);

    job->path = g_variant_dup_bytestring(path, NULL);
    return job;
}

static void match_job_free(gpointer data)
{
    MatchJob *job = data;

    g_clear_object(&job->game);
    g_free(job->path);
    g_free(job);
}

static gboolean load_match(gpointer data, OcProgress *progress, GError **error)
{
    MatchJob *job = data;

    job->game = oc_matches_load(job->path, error);
    return job->game != NULL;
}

static void on_loaded(GtkWidget *widget, gpointer data, const GError *error)
{
    OcNavigator *navigator = OC_NAVIGATOR(widget);
    const MatchJob *job = data;

    /* A second click may have opened the match while it was being read. */
    if (error || oc_navigator_get_screen(navigator))
        return;

    OcMatchPage *page = oc_navigator_play(navigator, job->game, job->path);
    if (job->replay)
        oc_match_page_start_replay(page);
}

static void on_open(GSimpleAction *action, GVariant *path, gpointer navigator)
{
    MatchJob *job = match_job_new(path);

    job->replay = g_str_equal(g_action_get_name(G_ACTION(action)), "replay-match");
    oc_job_run(navigator,
               &(OcJob){_("Opening the Match…"), _("Cannot Open the Match"), load_match, on_loaded,
                        match_job_free},
               job);
}

static gboolean delete_match(gpointer data, OcProgress *progress, GError **error)
{
    /* The record must have the match before its file goes. */
    g_autoptr(OcRecord) record =
        oc_record_scan_saved_matches(oc_progress_get_cancellable(progress), NULL, NULL);

    return !g_cancellable_set_error_if_cancelled(oc_progress_get_cancellable(progress), error) &&
           oc_matches_delete(((MatchJob *)data)->path, error);
}

static void refresh_start_page(GtkWidget *navigator, gpointer data, const GError *error)
{
    oc_start_page_refresh(oc_navigator_get_start_page(OC_NAVIGATOR(navigator)));
}

static void on_deleted(GtkWidget *navigator, gpointer data, const GError *error)
{
    refresh_start_page(navigator, data, error);
    if (!error)
        oc_undo_toast_show(OC_NAVIGATOR(navigator), _("Match deleted"), "win.restore-match",
                           ((MatchJob *)data)->path);
}

static void on_delete(GSimpleAction *action, GVariant *path, gpointer navigator)
{
    oc_job_run(navigator,
               &(OcJob){_("Deleting the Match…"), _("Cannot Delete the Match"), delete_match,
                        on_deleted, match_job_free, .writes = TRUE},
               match_job_new(path));
}

static gboolean restore_match(gpointer data, OcProgress *progress, GError **error)
{
    return oc_matches_restore(((MatchJob *)data)->path, error);
}

static void on_restore(GSimpleAction *action, GVariant *path, gpointer navigator)
{
    oc_job_run(navigator,
               &(OcJob){_("Saving the Match…"), _("Cannot Restore the Match"), restore_match,
                        refresh_start_page, match_job_free, .writes = TRUE},
               match_job_new(path));
}

void oc_add_match_actions(GActionMap *actions, OcNavigator *navigator)
{
    static const GActionEntry entries[] = {
        {"open-match", on_open, "ay"},
        {"replay-match", on_open, "ay"},
        {"delete-match", on_delete, "ay"},
        {"restore-match", on_restore, "ay"},
    };

    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), navigator);
}
