#include "app/puzzles/feedback-bar.h"

#include <math.h>

#include "app/match/signals.h"
#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "ui/panels/parts.h"

struct _OcFeedbackBar {
    GtkBox parent_instance;

    OcPuzzleAttempt *attempt;
    OcBoardView *board;
    GtkWidget *icon, *title, *text, *retry, *better, *restart, *next;
    OcAttemptStatus shown_status;
};

G_DEFINE_FINAL_TYPE(OcFeedbackBar, oc_feedback_bar, GTK_TYPE_BOX)

static gboolean is_finished(OcAttemptStatus status)
{
    return status == OC_ATTEMPT_WON || status == OC_ATTEMPT_UNLUCKY;
}

static char *write_title(const OcAttemptProgress *progress)
{
    if (progress->status == OC_ATTEMPT_MISTAKE) {
        /* This is the difference between the two rounded percentages under it. */
        const long lost = lround(100 * progress->chance) - lround(100 * progress->mistake_chance);
        const guint points = (guint)MAX(lost, 1);

        return g_strdup_printf(oc_ngettext("That gives up %u point of your chance",
                                           "That gives up %u points of your chance", points),
                               points);
    }
    if (progress->status == OC_ATTEMPT_UNSOLVABLE)
        return g_strdup(_("This position cannot be played as a puzzle"));
    if (is_finished(progress->status))
        return g_strdup(progress->helped ? _("Finished, with help") : C_("puzzle", "Solved"));
    return g_strdup(_("Win in this turn"));
}

static char *write_text(const OcAttemptProgress *progress)
{
    g_autofree char *start = oc_format_percent(progress->start_chance, 0);
    g_autofree char *best = oc_format_percent(progress->chance, 0);
    g_autofree char *left = oc_format_percent(progress->mistake_chance, 0);

    if (is_finished(progress->status) && progress->helped)
        return g_strdup(
            _("Start again and find every move yourself, and it will count as solved."));

    switch (progress->status) {
    case OC_ATTEMPT_LOADING:
        return g_strdup(_("Working out the best chance…"));
    case OC_ATTEMPT_PLAYING:
        if (progress->n_right > 0)
            return oc_sentence(_("Right so far. Your chance of winning is now %s."), best);
        return oc_sentence(
            _("Best play wins with a chance of %s. Your choices are judged, not your dice."), best);
    case OC_ATTEMPT_MISTAKE:
        if (progress->fought_on)
            return oc_sentence(_("Starting this battle was right, but fighting on was not. Chance "
                                 "of winning with the best move: %s. With yours: %s."),
                               best, left);
        return oc_sentence(_("Chance of winning with the best move: %s. With yours: %s."), best,
                           left);
    case OC_ATTEMPT_WON:
        return oc_sentence(_("You played for the best chance, %s, and won."), start);
    case OC_ATTEMPT_UNLUCKY:
        return oc_sentence(_("You played for the best chance, %s. Only the dice let you down."),
                           start);
    case OC_ATTEMPT_UNSOLVABLE:
        break;
    }
    return g_strdup(progress->problem);
}

/* The focus goes to the button that the player now needs, or back to the board. */
static void move_focus(OcFeedbackBar *self, const OcAttemptProgress *progress)
{
    if (progress->status == OC_ATTEMPT_MISTAKE)
        gtk_widget_grab_focus(self->retry);
    else if (is_finished(progress->status))
        gtk_widget_grab_focus(progress->helped ? self->restart : self->next);
    else if (self->shown_status != OC_ATTEMPT_LOADING)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void update(OcFeedbackBar *self)
{
    const OcAttemptProgress *progress = oc_puzzle_attempt_get_progress(self->attempt);
    const gboolean mistake = progress->status == OC_ATTEMPT_MISTAKE;
    const gboolean finished = is_finished(progress->status);
    g_autofree char *title = write_title(progress);
    g_autofree char *text = write_text(progress);

    oc_part_show_text(self->title, title);
    oc_part_show_text(self->text, text);
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), mistake    ? "dialog-warning-symbolic"
                                                        : finished ? "object-select-symbolic"
                                                                   : "oc-puzzle-symbolic");
    oc_part_set_class(GTK_WIDGET(self), "mistake", mistake);
    oc_part_set_class(GTK_WIDGET(self), "solved", finished);
    gtk_widget_set_visible(self->retry, mistake);
    gtk_widget_set_visible(self->better, mistake);
    gtk_widget_set_visible(self->restart, finished);
    gtk_widget_set_visible(self->next, finished);

    if (progress->status != self->shown_status) {
        g_autofree char *speech = g_strconcat(title, ". ", text, NULL);

        move_focus(self, progress);
        /* After a retry the screen reader has the position or the better move to tell. */
        if (self->shown_status != OC_ATTEMPT_MISTAKE)
            oc_board_view_announce(self->board, speech);
        self->shown_status = progress->status;
    }
}

GtkWidget *oc_feedback_bar_new(OcPuzzleAttempt *attempt, OcBoardView *board, const char *next_label)
{
    OcFeedbackBar *self = g_object_new(OC_TYPE_FEEDBACK_BAR, "spacing", 12, NULL);

    self->attempt = g_object_ref(attempt);
    self->board = board;
    gtk_button_set_label(GTK_BUTTON(self->next), next_label);
    oc_listen(attempt, self->retry, "clicked", oc_puzzle_attempt_retry);
    oc_listen(attempt, self->better, "clicked", oc_puzzle_attempt_show_better);
    oc_listen(self, attempt, "changed", update);
    update(self);
    return GTK_WIDGET(self);
}

static void oc_feedback_bar_dispose(GObject *object)
{
    G_OBJECT_CLASS(oc_feedback_bar_parent_class)->dispose(object);
    g_clear_object(&OC_FEEDBACK_BAR(object)->attempt);
}

static void oc_feedback_bar_class_init(OcFeedbackBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_feedback_bar_dispose;
}

static void oc_feedback_bar_init(OcFeedbackBar *self)
{
    GtkWidget *box = GTK_WIDGET(self);

    gtk_widget_add_css_class(box, "puzzle-feedback");
    self->icon = g_object_new(GTK_TYPE_IMAGE, "pixel-size", 24, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_box_append(GTK_BOX(box), self->icon);

    GtkWidget *texts = oc_part_box(box, GTK_ORIENTATION_VERTICAL, 2);
    gtk_widget_set_valign(texts, GTK_ALIGN_CENTER);
    gtk_widget_set_hexpand(texts, TRUE);
    self->title = oc_part_label(texts, "heading");
    self->text = oc_part_paragraph(texts, "");
    gtk_label_set_max_width_chars(GTK_LABEL(self->text), -1);

    self->better = oc_part_button(box, _("Show the Better Move"), "");
    self->retry = oc_part_button(box, C_("puzzle", "Try Again"), "suggested-action");
    self->restart = oc_part_button(box, C_("puzzle", "Start Again"), "");
    self->next = oc_part_button(box, "", "suggested-action");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->restart), "puzzle.restart");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->next), "puzzle.next");
}
