#include "app/match/page.h"

#include "app/match/clock-button.h"
#include "app/match/commands.h"
#include "app/match/exports.h"
#include "app/match/guide.h"
#include "app/match/lesson-bar.h"
#include "app/match/objective-button.h"
#include "app/match/practice-window.h"
#include "app/match/result-card.h"
#include "app/match/rules-in-force.h"
#include "app/match/seat-actions.h"
#include "app/match/signals.h"
#include "app/match/timeline.h"
#include "app/match/turn-actions.h"
#include "engine/base/i18n.h"
#include "engine/game/match-info.h"
#include "ui/panels/announcer.h"
#include "ui/panels/parts.h"
#include "ui/panels/review-panel.h"
#include "ui/settings/settings.h"

struct _OcMatchPage {
    AdwBin parent_instance;

    GtkBox *column;
    AdwWindowTitle *title;
    GtkWidget *header, *undo, *hint_button;
    GtkMenuButton *primary_menu, *match_menu_button;
    GMenu *seats_menu;

    GSettings *settings;
    OcMatchSession *session;
    GSimpleActionGroup *actions;
    OcSeatActions *seat_actions;
    OcMatchView *view;
    OcLessonBar *lesson_bar; /* It is NULL unless the match is guided. */
    OcObjectiveButton *objective_button;
    OcTimeline *timeline;
    GtkWidget *blank_bar;
    OcReviewPanel *review;
    GtkWidget *result_note;
    char *rules_summary;
    gboolean result_dismissed;
};

G_DEFINE_FINAL_TYPE(OcMatchPage, oc_match_page, ADW_TYPE_BIN)

static const OcShortcut shortcuts[] = {
    {"Escape", "match.dismiss-result"}, {"Escape", "match.end-replay"},
    {"comma", "match.step(false)"},     {"period", "match.step(true)"},
    {"p", "match.toggle-playing"},      {"o", "match.objective"},
    {"<Control>s", "match.save"},       {"<Control><Shift>e", "match.export"},
    {"<Alt>Left", "match.back"},
};

OcGame *oc_match_page_get_game(OcMatchPage *self)
{
    return oc_match_session_get_game(self->session);
}

OcMatchSession *oc_match_page_get_session(OcMatchPage *self)
{
    return self->session;
}

OcMatchView *oc_match_page_get_view(OcMatchPage *self)
{
    return self->view;
}

static OcBoardView *get_board(OcMatchPage *self)
{
    return oc_match_view_get_board(self->view);
}

static gboolean is_over(OcMatchPage *self)
{
    return oc_game_get_phase(oc_match_page_get_game(self)) == OC_PHASE_OVER;
}

static gboolean is_reviewing(OcMatchPage *self)
{
    return oc_side_bar_get_page(oc_match_view_get_side_bar(self->view)) != NULL;
}

static gboolean shows_result(OcMatchPage *self)
{
    return is_over(self) && !self->result_dismissed &&
           !oc_match_session_get_notice(self->session) &&
           !oc_match_session_is_replaying(self->session);
}

static void update_result(OcMatchPage *self)
{
    GtkWidget *card = oc_board_view_get_card(get_board(self));

    if (shows_result(self) && !card) {
        card = GTK_WIDGET(oc_result_card_new(oc_match_page_get_game(self)));
        oc_board_view_set_card(get_board(self), card);
    }
    if (!OC_IS_RESULT_CARD(card))
        return;
    oc_result_card_set_note(OC_RESULT_CARD(card), shows_result(self) ? self->result_note : NULL);
    if (!shows_result(self))
        oc_board_view_set_card(get_board(self), NULL);
}

/* The button only looks disabled: a finger sees no tooltip, so a press must be able to say why. */
static void update_undo(OcMatchPage *self)
{
    const char *reason = oc_turn_actions_why_no_undo(self->session);
    const char *tooltip = reason ? reason : _("Undo");

    /* Setting a tooltip, even to the same text, costs a round trip to the display. */
    if (g_strcmp0(gtk_widget_get_tooltip_text(self->undo), tooltip) == 0)
        return;
    gtk_widget_set_tooltip_text(self->undo, tooltip);
    gtk_widget_set_opacity(self->undo, reason ? 0.35 : 1);
    oc_set_accessible_description(self->undo, reason);
}

static void update_actions(OcMatchPage *self)
{
    OcGame *game = oc_match_page_get_game(self);
    OcGame *shown = oc_match_session_get_shown(self->session);
    const gboolean replaying = oc_match_session_is_replaying(self->session);
    const OcLay *lay = oc_game_get_lay(game);

    oc_command_enable(self->actions, "rematch", is_over(self));
    oc_command_enable(self->actions, "review", is_over(self));
    oc_command_enable(self->actions, "dismiss-result", shows_result(self));
    oc_command_enable(self->actions, "replay", !replaying && oc_game_count_actions(game) > 0);
    oc_command_enable(self->actions, "end-replay", replaying);
    oc_command_enable(self->actions, "step", replaying);
    oc_command_enable(self->actions, "toggle-playing", replaying);
    oc_command_enable(self->actions, "carry-on",
                      replaying && oc_game_get_phase(shown) != OC_PHASE_OVER);
    oc_command_enable(self->actions, "save-map", lay && lay->step >= OC_LAY_TOKENS);
    oc_command_set_state(self->actions, "review", g_variant_new_boolean(is_reviewing(self)));
}

/* After a submenu, GTK 4.8 leaves the focus in the closed menu, where no key works. */
static void recover_focus(OcMatchPage *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    if (focus && !gtk_widget_get_mapped(focus) && gtk_widget_is_ancestor(focus, self->header))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* While the result or a notice is on the board, the style sheet moves toasts onto the empty bar. */
static void keep_toasts_off_cards(OcMatchPage *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

    if (root && gtk_widget_get_child_visible(GTK_WIDGET(self)))
        oc_part_set_class(GTK_WIDGET(root), "shows-card",
                          shows_result(self) || oc_match_session_get_notice(self->session));
}

static void update(OcMatchPage *self)
{
    const gboolean replaying = oc_match_session_is_replaying(self->session);

    recover_focus(self);
    adw_window_title_set_title(self->title, oc_match_title(oc_match_page_get_game(self)));
    adw_window_title_set_subtitle(self->title,
                                  replaying ? C_("title", "Replay") : self->rules_summary);
    /* The tooltip of the button just pressed would cover the hint. */
    gtk_widget_set_has_tooltip(self->hint_button,
                               !oc_match_session_get_hint(self->session) &&
                                   !oc_match_session_is_finding_hint(self->session));
    update_undo(self);
    update_actions(self);
    update_result(self);
    keep_toasts_off_cards(self);
    oc_timeline_set_speed(self->timeline, oc_match_session_get_speed(self->session));

    if (replaying) {
        oc_review_panel_set_position(
            self->review, oc_game_count_actions(oc_match_session_get_shown(self->session)));
        oc_match_view_show_bar(self->view, GTK_WIDGET(self->timeline));
    } else {
        /* The result card has the buttons that the control bar would have. */
        oc_match_view_show_bar(self->view, shows_result(self) ? self->blank_bar : NULL);
    }
}

/* The window may drop the page in answer to any of its signals. */
static void ask_window(OcMatchPage *self, const char *signal, OcGame *game)
{
    g_autoptr(OcMatchPage) kept = g_object_ref(self);

    g_signal_emit_by_name(kept, signal, game);
}

static void back(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ask_window(self, "back", NULL);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ask_window(self, "save", NULL);
}

/* The new match has the same players, and the seats that were lent are people's again. */
static void start_match(OcMatchPage *self, OcGame *next)
{
    OcGame *game = oc_match_page_get_game(self);

    for (guint p = 0; p < oc_game_get_setup(next)->n_players; p++) {
        const gboolean person = oc_game_belongs_to_person(game, p);

        oc_game_set_name(next, p, oc_game_get_chosen_name(game, p));
        oc_game_set_level(next, p, person ? OC_LEVEL_HUMAN : oc_game_get_level(game, p));
    }
    ask_window(self, "play", next);
}

static void rematch(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    OcGame *game = oc_match_page_get_game(self);
    OcSetup setup = *oc_game_get_setup(game);

    setup.seed = oc_setup_random_seed();

    g_autoptr(OcGame) next = oc_game_new(oc_game_get_map(game), &setup, NULL);

    start_match(self, next);
}

static void carry_on(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;
    const guint n_actions = oc_game_count_actions(oc_match_session_get_shown(self->session));
    g_autoptr(OcGame) next = oc_game_fork(oc_match_page_get_game(self), n_actions);

    oc_game_add_marks(next, OC_MARK_RESTARTED);
    start_match(self, next);
}

void oc_match_page_start_replay(OcMatchPage *self)
{
    if (oc_match_session_is_replaying(self->session))
        return;
    oc_match_session_set_replay(self->session,
                                oc_timeline_open(self->timeline, oc_match_page_get_game(self)));
    gtk_widget_grab_focus(GTK_WIDGET(oc_board_view_get_canvas(get_board(self))));
}

static void replay(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_match_page_start_replay(self);
}

static void end_replay(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    gtk_widget_grab_focus(GTK_WIDGET(self));
    oc_side_bar_set_page(oc_match_view_get_side_bar(self->view), NULL);
    oc_match_session_set_replay(self->session, NULL);
    oc_timeline_close(self->timeline);
}

static void set_reviewing(GSimpleAction *action, GVariant *reviewing, gpointer user_data)
{
    OcMatchPage *self = user_data;
    OcGame *game = oc_match_page_get_game(self);
    OcSideBar *side_bar = oc_match_view_get_side_bar(self->view);

    if (!oc_match_session_is_replaying(self->session)) {
        oc_match_page_start_replay(self);
        oc_timeline_seek(self->timeline, oc_game_count_actions(game));
    }
    oc_panel_set_game(OC_PANEL(self->review), game);
    gtk_widget_set_visible(GTK_WIDGET(side_bar), TRUE);
    oc_side_bar_set_page(side_bar,
                         g_variant_get_boolean(reviewing) ? GTK_WIDGET(self->review) : NULL);
    oc_match_session_queue_changed(self->session);
}

static void on_position_requested(OcMatchPage *self, guint n_actions)
{
    const OcAdvice *better = oc_review_panel_get_better(self->review, n_actions);

    oc_timeline_seek(self->timeline, n_actions);
    if (better)
        oc_match_session_show_hint(self->session, better);
}

static void on_practice_requested(OcMatchPage *self, GArray *decisions)
{
    oc_practice_window_present(GTK_WIDGET(self), oc_match_page_get_game(self), decisions);
}

static void step(GSimpleAction *action, GVariant *forwards, gpointer self)
{
    oc_timeline_step(OC_MATCH_PAGE(self)->timeline, g_variant_get_boolean(forwards));
}

static void toggle_playing(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_timeline_toggle_playing(OC_MATCH_PAGE(self)->timeline);
}

static void dismiss_result(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    OcMatchPage *self = user_data;

    self->result_dismissed = TRUE;
    oc_match_session_queue_changed(self->session);
}

static void show_objective(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_objective_button_open(OC_MATCH_PAGE(self)->objective_button);
}

static void show_rules(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_rules_in_force_present(self, oc_match_page_get_game(self));
}

static void export_picture(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_match_export_picture(get_board(self));
}

static void save_map(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_match_save_map(get_board(self));
}

static void add_actions(OcMatchPage *self)
{
    static const GActionEntry entries[] = {
        {"back", back},
        {"save", save},
        {"rematch", rematch},
        {"carry-on", carry_on},
        {"replay", replay},
        {"end-replay", end_replay},
        {"review", NULL, NULL, "false", set_reviewing},
        {"step", step, "b"},
        {"toggle-playing", toggle_playing},
        {"dismiss-result", dismiss_result},
        {"objective", show_objective},
        {"rules", show_rules},
        {"export", export_picture},
        {"save-map", save_map},
    };
    static const char *const keys[] = {OC_SETTING_SPEED, OC_SETTING_SOUND, OC_SETTING_SHOW_ODDS,
                                       OC_SETTING_DEFENDER_ROLLS};
    GActionMap *map = G_ACTION_MAP(self->actions);

    g_action_map_add_action_entries(map, entries, G_N_ELEMENTS(entries), self);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(self->settings, keys[i]);

        g_action_map_add_action(map, action);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "match", G_ACTION_GROUP(self->actions));
    oc_add_shortcuts(GTK_WIDGET(self), shortcuts, G_N_ELEMENTS(shortcuts));
}

static OcMatchPage *create(OcGame *game, GSettings *settings, gboolean guided)
{
    OcMatchPage *self = g_object_new(OC_TYPE_MATCH_PAGE, NULL);

    self->settings = g_object_ref(settings);
    self->session = oc_match_session_new(game);
    self->seat_actions = oc_seat_actions_new(self->session, GTK_WIDGET(self), self->seats_menu);
    self->view = oc_match_view_new(self->session, GTK_WIDGET(self));
    self->rules_summary = oc_rules_in_force_summary(game);
    self->objective_button = oc_objective_button_new(get_board(self));
    adw_header_bar_pack_end(ADW_HEADER_BAR(self->header), GTK_WIDGET(self->objective_button));
    GtkWidget *clock_button = oc_clock_button_new(self->session);

    if (clock_button)
        adw_header_bar_pack_start(ADW_HEADER_BAR(self->header), clock_button);
    add_actions(self);
    if (guided) {
        self->lesson_bar = oc_lesson_bar_new(self->session, get_board(self));
        gtk_box_append(self->column, GTK_WIDGET(self->lesson_bar));
    }
    gtk_box_append(self->column, GTK_WIDGET(self->view));
    oc_match_view_add_bar(self->view, GTK_WIDGET(self->timeline));
    oc_match_view_add_bar(self->view, self->blank_bar);

    oc_listen(self, self->session, "changed", update);
    oc_listen(self, self->review, "position-requested", on_position_requested);
    oc_listen(self, self->review, "practice-requested", on_practice_requested);
    oc_listen(self->session, gtk_menu_button_get_popover(self->match_menu_button), "closed",
              oc_match_session_queue_changed);
    return self;
}

OcMatchPage *oc_match_page_new(OcGame *game, GSettings *settings)
{
    OcMatchPage *self =
        create(game, settings, oc_game_get_phase(game) != OC_PHASE_OVER && oc_guide_made(game));

    oc_notices_resume_match(oc_match_session_get_notices(self->session));
    return self;
}

OcMatchPage *oc_match_page_renew(OcMatchPage *old)
{
    OcMatchPage *self = create(oc_match_page_get_game(old), old->settings, old->lesson_bar != NULL);

    self->result_dismissed = old->result_dismissed;
    if (old->lesson_bar)
        oc_lesson_bar_set_n_read(self->lesson_bar, oc_lesson_bar_get_n_read(old->lesson_bar));
    gtk_widget_set_visible(
        GTK_WIDGET(oc_match_view_get_side_bar(self->view)),
        gtk_widget_get_visible(GTK_WIDGET(oc_match_view_get_side_bar(old->view))));
    if (oc_match_session_is_replaying(old->session)) {
        oc_match_page_start_replay(self);
        oc_timeline_seek(self->timeline,
                         oc_game_count_actions(oc_match_session_get_shown(old->session)));
        if (is_reviewing(old))
            g_action_group_activate_action(G_ACTION_GROUP(self->actions), "review", NULL);
    }
    return self;
}

void oc_match_page_set_primary_menu(OcMatchPage *self, GMenuModel *menu)
{
    gtk_menu_button_set_menu_model(self->primary_menu, menu);
    gtk_widget_set_visible(GTK_WIDGET(self->primary_menu), menu != NULL);
}

void oc_match_page_set_result_note(OcMatchPage *self, GtkWidget *note)
{
    g_clear_object(&self->result_note);
    self->result_note = note ? g_object_ref_sink(note) : NULL;
    oc_match_session_queue_changed(self->session);
}

static gboolean oc_match_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(OC_MATCH_PAGE(widget)->view));
}

static void oc_match_page_dispose(GObject *object)
{
    OcMatchPage *self = OC_MATCH_PAGE(object);

    G_OBJECT_CLASS(oc_match_page_parent_class)->dispose(object);
    g_clear_object(&self->result_note);
    g_clear_pointer(&self->rules_summary, g_free);
    g_clear_object(&self->review);
    g_clear_object(&self->seat_actions);
    g_clear_object(&self->actions);
    g_clear_object(&self->session);
    g_clear_object(&self->settings);
}

static void oc_match_page_class_init(OcMatchPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_match_page_dispose;
    widget_class->grab_focus = oc_match_page_grab_focus;

    oc_signal_new("back", OC_TYPE_MATCH_PAGE, G_TYPE_NONE);
    oc_signal_new("save", OC_TYPE_MATCH_PAGE, G_TYPE_NONE);
    oc_signal_new("play", OC_TYPE_MATCH_PAGE, OC_TYPE_GAME);

    gtk_widget_class_set_template_from_resource(widget_class, "/games/oceano/Oceano/match/page.ui");
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, column);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, title);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, header);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, undo);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, hint_button);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, primary_menu);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, match_menu_button);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, seats_menu);
}

static void oc_match_page_init(OcMatchPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    self->timeline = g_object_new(OC_TYPE_TIMELINE, NULL);
    self->blank_bar = adw_bin_new();
    self->review = g_object_ref_sink(g_object_new(OC_TYPE_REVIEW_PANEL, NULL));
}
