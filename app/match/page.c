#include "app/match/page-private.h"

#include "app/match/guide.h"
#include "app/match/result.h"
#include "engine/base/i18n.h"
#include "ui/panels/sentences.h"
#include "ui/settings/settings.h"

#define LEAST_PANELS_HEIGHT 460

G_DEFINE_FINAL_TYPE(OcMatchPage, oc_match_page, ADW_TYPE_BIN)

const char *oc_match_page_get_title(OcMatchPage *self)
{
    const char *name = oc_text_get(&oc_game_get_map(self->game)->name);

    return *name ? name : C_("title", "Match");
}

static void show_lesson(OcMatchPage *self)
{
    const OcLesson lesson = oc_guide_lesson(self->play, self->lessons_read);
    const char *text = oc_lesson_text(lesson);

    if (!g_str_equal(gtk_label_get_label(self->lesson_text), text))
        oc_announcer_say(self->announcer, text);
    gtk_label_set_label(self->lesson_title, oc_lesson_title(lesson));
    gtk_label_set_label(self->lesson_text, text);
    gtk_widget_set_visible(self->lesson_next, lesson < OC_GUIDE_OPENING);
    gtk_button_set_label(self->lesson_leave,
                         self->play->stage == OC_STAGE_OVER ? _("Finish") : _("Skip the Guide"));
}

static void show_result(OcMatchPage *self)
{
    const gboolean wanted = self->play->stage == OC_STAGE_OVER && !self->result_dismissed &&
                            !oc_match_page_is_replaying(self);

    if (wanted == gtk_widget_get_visible(GTK_WIDGET(self->result)))
        return;

    GtkWidget *card = wanted ? GTK_WIDGET(oc_result_new(self->game)) : NULL;

    if (!wanted)
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    adw_bin_set_child(self->result, card);
    gtk_widget_set_visible(GTK_WIDGET(self->result), wanted);

    if (wanted)
        gtk_widget_grab_focus(card);
}

/* However many panels there are, a tall window leaves the log room to be read. */
static int find_panels_height(OcMatchPage *self)
{
    return MAX(LEAST_PANELS_HEIGHT, gtk_widget_get_height(GTK_WIDGET(self->canvas)) * 4 / 5);
}

static void view_changed(OcMatchPage *self)
{
    if (find_panels_height(self) != gtk_scrolled_window_get_max_content_height(self->scroller))
        oc_match_page_refresh(self);
}

static void show_bars(OcMatchPage *self)
{
    const char *bar = oc_match_page_is_replaying(self) ? "timeline" : "controls";
    gboolean has_panels = FALSE;

    /* The result's card has the buttons that the bar would have. */
    gtk_stack_set_visible_child_name(self->bars, adw_bin_get_child(self->result) ? "blank" : bar);

    for (GtkWidget *panel = gtk_widget_get_first_child(self->panels); panel;
         panel = gtk_widget_get_next_sibling(panel))
        has_panels |= gtk_widget_get_visible(panel);
    gtk_widget_set_visible(GTK_WIDGET(self->scroller), has_panels);
    gtk_scrolled_window_set_max_content_height(self->scroller, find_panels_height(self));
    /* On a small screen a lesson takes the log's room, and a learner needs the panels more. */
    gtk_widget_set_visible(self->log_bin, !self->guided);
    gtk_widget_set_vexpand(GTK_WIDGET(self->scroller), self->guided);
}

/* The controls come and go with the stage, so the keyboard goes back to the board. It also does
 * after a submenu, when GTK 4.8 leaves the focus in the closed menu and no key works. */
static void keep_focus(OcMatchPage *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    if (self->play->stage != self->stage_shown && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        (!focus || gtk_widget_is_ancestor(focus, GTK_WIDGET(self->controls))))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    else if (focus && !gtk_widget_get_mapped(focus) &&
             gtk_widget_is_ancestor(focus, GTK_WIDGET(self->match_menu_button)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    self->stage_shown = self->play->stage;
}

static gboolean refresh_now(gpointer user_data)
{
    OcMatchPage *self = user_data;
    const gboolean replaying = oc_match_page_is_replaying(self);

    g_clear_handle_id(&self->refresh_source, g_source_remove);
    keep_focus(self);
    adw_window_title_set_title(self->title, oc_match_page_get_title(self));
    adw_window_title_set_subtitle(self->title, replaying ? C_("title", "Replay") : "");
    oc_match_page_enable_play_commands(self);
    oc_match_page_enable_match_commands(self);
    oc_match_page_enable_seat_commands(self);
    oc_controls_show(self->controls, self->play, self->has_hint);

    if (replaying)
        oc_review_panel_set_position(self->review, oc_game_count_actions(self->shown));
    if (self->guided)
        show_lesson(self);
    show_result(self);
    show_bars(self);
    oc_match_page_show_board(self);
    return G_SOURCE_REMOVE;
}

void oc_match_page_refresh(OcMatchPage *self)
{
    if (!self->refresh_source)
        self->refresh_source = g_idle_add_full(G_PRIORITY_HIGH, refresh_now, self, NULL);
}

static void shown_changed(OcMatchPage *self)
{
    oc_match_page_clear_notes(self);
    oc_match_page_refresh(self);
}

void oc_match_page_choice_changed(OcMatchPage *self)
{
    oc_autoplay_wake(self->autoplay);
    shown_changed(self);
}

static void update_running(OcMatchPage *self)
{
    oc_autoplay_set_running(self->autoplay, gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                                                !self->asking && !oc_match_page_is_replaying(self));
}

void oc_match_page_set_asking(OcMatchPage *self, gboolean asking)
{
    self->asking = asking;
    update_running(self);
}

/* What is skipped is neither animated nor heard. */
static void update_pace(OcMatchPage *self)
{
    const double pace = oc_settings_get_pace();
    const double speed = pace > 0 ? 1 / pace : 0;
    const gboolean skipping = oc_autoplay_get_skipping(self->autoplay);

    oc_canvas_set_speed(self->canvas, skipping ? 0 : speed);
    oc_dice_panel_set_speed(self->dice, skipping ? 0 : speed);
    oc_sound_set_game(self->sound, skipping ? NULL : self->shown);
    oc_announcer_set_game(self->announcer, skipping ? NULL : self->shown);
    oc_timeline_set_speed(self->timeline, speed);
    oc_autoplay_set_speed(self->autoplay, speed);
}

static void skipping_changed(OcMatchPage *self)
{
    update_pace(self);
    oc_match_page_refresh(self);
    if (!oc_autoplay_get_skipping(self->autoplay)) {
        g_autofree char *phase = oc_sentence_phase(self->game);

        oc_announcer_say(self->announcer, phase);
    }
}

static void show_game(OcMatchPage *self, OcGame *game)
{
    self->shown = game;
    g_signal_group_set_target(self->shown_signals, game);
    oc_canvas_set_game(self->canvas, game);
    oc_panel_set_game(self->phases, game);
    oc_panel_set_game(self->log, game);
    for (GtkWidget *panel = gtk_widget_get_first_child(self->panels); panel;
         panel = gtk_widget_get_next_sibling(panel))
        oc_panel_set_game(OC_PANEL(panel), game);
    /* A replay visits everyone's turns, and their secrets count until the match is over. */
    if (oc_match_page_is_replaying(self) && self->play->stage != OC_STAGE_OVER)
        oc_panel_set_game(OC_PANEL(self->secrets), NULL);
    update_running(self);
    update_pace(self);
    shown_changed(self);
}

void oc_match_page_start_replay(OcMatchPage *self)
{
    g_return_if_fail(OC_IS_MATCH_PAGE(self));

    if (oc_match_page_is_replaying(self))
        return;
    oc_autoplay_set_skipping(self->autoplay, FALSE);
    show_game(self, oc_timeline_open(self->timeline, self->game));
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

void oc_match_page_end_replay(OcMatchPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    gtk_stack_set_visible_child_name(self->side_pages, "panels");
    show_game(self, self->game);
    oc_timeline_close(self->timeline);
}

OcMatchPage *oc_match_page_new(OcGame *game, GSettings *settings)
{
    OcMatchPage *self = g_object_new(OC_TYPE_MATCH_PAGE, NULL);

    self->settings = g_object_ref(settings);
    self->game = g_object_ref(game);
    self->play = oc_play_new(game);
    self->autoplay = oc_autoplay_new(self->play);
    self->guided = oc_game_get_phase(game) != OC_PHASE_OVER && oc_guide_made(game);
    gtk_widget_set_visible(self->lesson, self->guided);

    oc_match_page_connect_board(self);
    oc_match_page_add_play_commands(self);
    oc_match_page_add_match_commands(self);
    oc_match_page_add_seat_commands(self);
    oc_match_page_add_shortcuts(self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "match", G_ACTION_GROUP(self->actions));

    g_settings_bind(settings, OC_SETTING_SOUND, self->sound, "enabled", G_SETTINGS_BIND_GET);
    g_signal_connect_object(settings, "changed::" OC_SETTING_SPEED, G_CALLBACK(update_pace), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::" OC_SETTING_SHOW_ODDS,
                            G_CALLBACK(oc_match_page_refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->autoplay, "changed", G_CALLBACK(skipping_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->canvas, "view-changed", G_CALLBACK(view_changed), self,
                            G_CONNECT_SWAPPED);
    show_game(self, game);
    return self;
}

OcMatchPage *oc_match_page_renew(OcMatchPage *old)
{
    g_return_val_if_fail(OC_IS_MATCH_PAGE(old), NULL);

    OcMatchPage *self = oc_match_page_new(old->game, old->settings);

    self->result_dismissed = old->result_dismissed;
    self->guided = old->guided;
    self->lessons_read = old->lessons_read;
    gtk_widget_set_visible(self->lesson, old->guided);
    gtk_widget_set_visible(self->sidebar, gtk_widget_get_visible(old->sidebar));
    if (oc_match_page_is_replaying(old)) {
        oc_match_page_start_replay(self);
        oc_timeline_seek(self->timeline, oc_game_count_actions(old->shown));
        if (oc_match_page_is_reviewing(old))
            g_action_group_activate_action(G_ACTION_GROUP(self->actions), "review", NULL);
    }
    return self;
}

OcGame *oc_match_page_get_game(OcMatchPage *self)
{
    g_return_val_if_fail(OC_IS_MATCH_PAGE(self), NULL);

    return self->game;
}

void oc_match_page_set_primary_menu(OcMatchPage *self, GMenuModel *menu)
{
    g_return_if_fail(OC_IS_MATCH_PAGE(self));

    gtk_menu_button_set_menu_model(self->primary_menu, menu);
    gtk_widget_set_visible(GTK_WIDGET(self->primary_menu), menu != NULL);
}

static gboolean oc_match_page_grab_focus(GtkWidget *widget)
{
    OcMatchPage *self = OC_MATCH_PAGE(widget);
    GtkWidget *card = adw_bin_get_child(self->result);

    return gtk_widget_grab_focus(card ? card : GTK_WIDGET(self->canvas));
}

static void oc_match_page_map(GtkWidget *widget)
{
    OcMatchPage *self = OC_MATCH_PAGE(widget);

    refresh_now(self);
    GTK_WIDGET_CLASS(oc_match_page_parent_class)->map(widget);
    update_running(self);
    gtk_widget_grab_focus(widget);
}

static void oc_match_page_unmap(GtkWidget *widget)
{
    OcMatchPage *self = OC_MATCH_PAGE(widget);

    GTK_WIDGET_CLASS(oc_match_page_parent_class)->unmap(widget);
    update_running(self);
    oc_match_page_clear_notes(self);
}

static void oc_match_page_dispose(GObject *object)
{
    OcMatchPage *self = OC_MATCH_PAGE(object);

    oc_match_page_clear_notes(self);
    g_clear_object(&self->shown_signals);
    g_clear_object(&self->autoplay);
    g_clear_object(&self->sound);
    /* This action holds the side bar, which in turn holds the page's actions. */
    g_action_map_remove_action(G_ACTION_MAP(self->actions), "sidebar");
    G_OBJECT_CLASS(oc_match_page_parent_class)->dispose(object);
    g_clear_handle_id(&self->refresh_source, g_source_remove);
}

static void oc_match_page_finalize(GObject *object)
{
    OcMatchPage *self = OC_MATCH_PAGE(object);

    g_clear_pointer(&self->play, oc_play_free);
    g_clear_object(&self->game);
    g_clear_object(&self->actions);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(oc_match_page_parent_class)->finalize(object);
}

static void load_style(void)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

    gtk_css_provider_load_from_resource(provider, "/games/oceano/Oceano/match/page.css");
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void oc_match_page_class_init(OcMatchPageClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->dispose = oc_match_page_dispose;
    object_class->finalize = oc_match_page_finalize;
    widget_class->map = oc_match_page_map;
    widget_class->unmap = oc_match_page_unmap;
    widget_class->grab_focus = oc_match_page_grab_focus;

    g_signal_new("back", OC_TYPE_MATCH_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("save", OC_TYPE_MATCH_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("play", OC_TYPE_MATCH_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 OC_TYPE_GAME);

    load_style();
    oc_panels_ensure_types();
    g_type_ensure(OC_TYPE_CANVAS);
    g_type_ensure(OC_TYPE_CONTROLS);
    g_type_ensure(OC_TYPE_TIMELINE);
    gtk_widget_class_set_template_from_resource(widget_class, "/games/oceano/Oceano/match/page.ui");
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, title);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, undo);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, hint_button);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, primary_menu);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, match_menu_button);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, seats_menu);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, canvas);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, prompt);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, prompt_line);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, prompt_detail);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, result);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, lesson);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, lesson_next);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, lesson_title);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, lesson_text);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, lesson_leave);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, panels);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, log_bin);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, badge);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, side_pages);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, bars);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, phases);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, log);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, tray);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, dice);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, secrets);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, review);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, announcer);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, controls);
    gtk_widget_class_bind_template_child(widget_class, OcMatchPage, timeline);
}

static void oc_match_page_init(OcMatchPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        self->batches[p] = 1;
    g_signal_connect_object(gtk_menu_button_get_popover(self->match_menu_button), "closed",
                            G_CALLBACK(oc_match_page_refresh), self, G_CONNECT_SWAPPED);
    self->actions = g_simple_action_group_new();
    self->sound = oc_sound_new();
    self->shown_signals = g_signal_group_new(OC_TYPE_GAME);
    g_signal_group_connect_swapped(self->shown_signals, "changed", G_CALLBACK(shown_changed), self);
}
