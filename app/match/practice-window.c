#include "app/match/practice-window.h"

#include <math.h>

#include "app/match/signals.h"
#include "app/match/view.h"
#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "ui/panels/parts.h"
#include "ui/panels/review-text.h"

/* A choice that costs less than this part of the chance to win is as good as the answer. */
#define TOLERANCE 0.01

typedef enum {
    STAGE_TRYING,
    STAGE_JUDGING,
    STAGE_MISSED,
    STAGE_FOUND,
    STAGE_ANSWERED,
} Stage;

struct _OcPracticeWindow {
    AdwWindow parent_instance;

    AdwWindowTitle *title;
    GtkWidget *heading, *text, *retry, *answer, *next;
    AdwBin *holder;

    OcGame *match;
    GArray *decisions;
    guint index; /* This decision is on show. */
    Stage stage;
    OcMatchSession *session; /* Every attempt has a new session and a new view. */
    OcMatchView *view;
    GCancellable *judging;
};

G_DEFINE_FINAL_TYPE(OcPracticeWindow, oc_practice_window, ADW_TYPE_WINDOW)

static const OcMoment *current(const OcPracticeWindow *self)
{
    return &g_array_index(self->decisions, OcMoment, self->index);
}

OcGame *oc_practice_window_get_attempt(OcPracticeWindow *self)
{
    return oc_match_session_get_game(self->session);
}

static guint points_of(double chance)
{
    return (guint)lround(100 * fabs(chance));
}

/* The bar */

static void enter_stage(OcPracticeWindow *self, Stage stage, const char *heading, const char *text)
{
    const gboolean done = stage == STAGE_FOUND || stage == STAGE_ANSWERED;
    const gboolean last = self->index + 1 == self->decisions->len;
    g_autofree char *words = g_strjoin(" ", heading, text, NULL);

    self->stage = stage;
    oc_part_show_text(self->heading, heading);
    oc_part_show_text(self->text, text);
    oc_board_view_announce(oc_match_view_get_board(self->view), words);

    gtk_widget_set_visible(self->retry, stage == STAGE_MISSED);
    gtk_widget_set_visible(self->answer, stage != STAGE_ANSWERED);
    gtk_button_set_label(GTK_BUTTON(self->next), last   ? C_("practice", "Finish")
                                                 : done ? C_("practice", "Next")
                                                        : C_("practice", "Skip"));
    oc_part_set_class(self->next, "suggested-action", done);
    if (stage != STAGE_JUDGING)
        gtk_widget_grab_focus(done                    ? self->next
                              : stage == STAGE_MISSED ? self->retry
                                                      : GTK_WIDGET(self->view));
}

static void show_judgement(OcPracticeWindow *self, double cost)
{
    if (cost < TOLERANCE) {
        enter_stage(self, STAGE_FOUND, _("Well done"),
                    _("This choice is as good as the computer’s best."));
        return;
    }

    g_autofree char *text = g_strdup_printf(
        oc_ngettext("This choice gives up %u point of the chance to win.",
                    "This choice gives up %u points of the chance to win.", points_of(cost)),
        points_of(cost));
    const gboolean improved = cost < -oc_moment_swing(current(self)) - TOLERANCE;

    enter_stage(self, STAGE_MISSED,
                improved ? _("Better than in the match, but not the best") : _("Not yet"), text);
}

/* An attempt */

static void on_judged(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(OcReview) review = oc_review_finish(result, NULL);

    /* Only a cancelled review fails, and the window may be gone by then. */
    if (review == NULL)
        return;

    OcPracticeWindow *self = user_data;
    const OcPlayer player = current(self)->player;
    OcGame *attempt = oc_practice_window_get_attempt(self);

    /* A choice that was carried out is shown as in a replay, so the board asks for nothing more. */
    if (oc_game_count_actions(attempt) > current(self)->first) {
        g_autoptr(OcGame) copy = oc_game_fork(attempt, oc_game_count_actions(attempt));
        oc_match_session_set_replay(self->session, copy);
    }
    show_judgement(self, -review->decisions[player].of[player]);
}

/* The reinforcements are one decision, which is judged once they are all placed. An attack is
 * judged before its dice, so it is never carried out. */
static gboolean on_action_proposed(OcPracticeWindow *self, const OcAction *action)
{
    OcGame *attempt = oc_practice_window_get_attempt(self);

    if (self->stage != STAGE_TRYING) {
        oc_match_session_refuse(self->session,
                                _("This try is over. Go on with the buttons above."));
        return TRUE;
    }
    if (action->kind == OC_ACTION_PLACE && action->count < oc_game_get_state(attempt)->reserve)
        return FALSE;

    g_autoptr(OcGame) completed = oc_game_fork(attempt, oc_game_count_actions(attempt));
    oc_game_act(completed, action);
    oc_match_session_set_paused(self->session, OC_PAUSE_QUESTION, TRUE);
    self->judging = g_cancellable_new();
    oc_review_attempt_async(self->match, completed, current(self)->first, self->judging, on_judged,
                            self);
    enter_stage(self, STAGE_JUDGING, _("Thinking…"), _("The computer is weighing your choice."));
    return action->kind != OC_ACTION_PLACE && action->kind != OC_ACTION_SAIL &&
           action->kind != OC_ACTION_OCCUPY;
}

static void forget_attempt(OcPracticeWindow *self)
{
    g_cancellable_cancel(self->judging);
    g_clear_object(&self->judging);
    if (self->session != NULL)
        g_signal_handlers_disconnect_by_data(self->session, self);
    g_clear_object(&self->session);
}

/* Puts the position before the current decision on a new board. The other seats are the computer's,
 * so that the screen is not treated as shared, but they never get a turn. */
static void set_up_position(OcPracticeWindow *self)
{
    const OcMoment *decision = current(self);
    const guint n_players = oc_game_get_setup(self->match)->n_players;
    g_autoptr(OcGame) attempt = oc_game_fork(self->match, decision->first);
    GtkWidget *page = adw_bin_new();

    for (OcPlayer player = 0; (guint)player < n_players; player++) {
        if (player == decision->player)
            oc_game_set_level(attempt, player, OC_LEVEL_HUMAN);
        else if (oc_game_get_level(attempt, player) == OC_LEVEL_HUMAN)
            oc_game_set_level(attempt, player, OC_LEVEL_BEST);
    }
    forget_attempt(self);
    self->session = oc_match_session_new(attempt);
    oc_match_session_set_hints_allowed(self->session, FALSE);
    oc_listen(self, self->session, "action-proposed", on_action_proposed);
    self->view = oc_match_view_new(self->session, page);
    adw_bin_set_child(ADW_BIN(page), GTK_WIDGET(self->view));
    adw_bin_set_child(self->holder, page);
}

static void start_attempt(OcPracticeWindow *self)
{
    const OcMoment *decision = current(self);
    const guint points = points_of(oc_moment_swing(decision));
    g_autofree char *count =
        g_strdup_printf(_("Decision %u of %u"), self->index + 1, self->decisions->len);
    g_autofree char *title = oc_moment_title(decision, self->match);
    g_autofree char *played = oc_moment_describe(decision, self->match);
    g_autoptr(GString) text = g_string_new(played);

    oc_sentence_add(text, " ",
                    oc_ngettext("That cost %u point of the chance to win. Find a better move.",
                                "That cost %u points of the chance to win. Find a better move.",
                                points),
                    points);
    set_up_position(self);
    adw_window_title_set_subtitle(self->title, count);
    enter_stage(self, STAGE_TRYING, title, text->str);
}

static void show_answer(OcPracticeWindow *self)
{
    g_autofree char *better = oc_moment_describe_better(current(self), self->match);

    set_up_position(self);
    oc_match_session_set_paused(self->session, OC_PAUSE_QUESTION, TRUE);
    oc_match_session_show_hint(self->session, &current(self)->better);
    enter_stage(self, STAGE_ANSWERED, _("The answer"), better);
}

static void go_on(OcPracticeWindow *self)
{
    if (self->index + 1 == self->decisions->len) {
        gtk_window_close(GTK_WINDOW(self));
        return;
    }
    self->index++;
    start_attempt(self);
}

/* The class */

static void oc_practice_window_dispose(GObject *object)
{
    OcPracticeWindow *self = OC_PRACTICE_WINDOW(object);

    G_OBJECT_CLASS(oc_practice_window_parent_class)->dispose(object);
    forget_attempt(self);
    g_clear_pointer(&self->decisions, g_array_unref);
    g_clear_object(&self->match);
}

static void oc_practice_window_class_init(OcPracticeWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_practice_window_dispose;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_w, GDK_CONTROL_MASK,
                                        "window.close", NULL);
}

static GtkWidget *add_button(OcPracticeWindow *self, GtkWidget *bar, const char *label,
                             void (*on_clicked)(OcPracticeWindow *self))
{
    GtkWidget *button = oc_part_button(bar, label, "");

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    return button;
}

static void oc_practice_window_init(OcPracticeWindow *self)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    gtk_window_set_title(GTK_WINDOW(self), _("Learn from This Match"));
    self->title = ADW_WINDOW_TITLE(adw_window_title_new(_("Learn from This Match"), NULL));
    gtk_box_append(GTK_BOX(column),
                   g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", self->title, NULL));

    GtkWidget *bar = oc_part_box(column, GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *texts = oc_part_box(bar, GTK_ORIENTATION_VERTICAL, 2);

    gtk_widget_add_css_class(bar, "match-lesson");
    self->heading = oc_part_label(texts, "heading");
    self->text = oc_part_paragraph(texts, "");
    gtk_label_set_max_width_chars(GTK_LABEL(self->text), -1);
    self->retry = add_button(self, bar, C_("practice", "Try Again"), start_attempt);
    self->answer = add_button(self, bar, C_("practice", "Show the Answer"), show_answer);
    self->next = add_button(self, bar, "", go_on);
    gtk_widget_add_css_class(self->retry, "suggested-action");

    self->holder = g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->holder));
    adw_window_set_content(ADW_WINDOW(self), column);
}

OcPracticeWindow *oc_practice_window_present(GtkWidget *parent, OcGame *match, GArray *decisions)
{
    GtkWidget *root = GTK_WIDGET(gtk_widget_get_root(parent));
    OcPracticeWindow *self =
        g_object_new(OC_TYPE_PRACTICE_WINDOW, "transient-for", root, "modal", TRUE,
                     "destroy-with-parent", TRUE, "default-width", gtk_widget_get_width(root),
                     "default-height", gtk_widget_get_height(root), NULL);

    self->match = g_object_ref(match);
    self->decisions = g_array_ref(decisions);
    start_attempt(self);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}
