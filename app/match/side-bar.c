#include "app/match/side-bar.h"

#include "app/match/queries.h"
#include "app/match/signals.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

/* From this height on, in lines of text, the log has a place of its own under the tabs. */
#define TALL_LINES 50
#define SHORT_LINES 32

typedef enum {
    TAB_PLAYERS,
    TAB_CONTINENTS,
    TAB_CARDS,
    TAB_LOG,
    N_TABS
} Tab;

struct _OcSideBar {
    AdwBin parent_instance;

    OcMatchSession *session;
    GtkWidget *panels, *fixed, *switcher, *tab_scroller, *log_bin;
    AdwBin *page;
    OcPanel *phases, *events, *players, *continents, *log;
    OcTrayPanel *tray;
    OcDicePanel *dice;
    OcCardsPanel *cards;
    GtkToggleButton *players_tab, *continents_tab, *cards_tab, *log_tab;
    GtkAdjustment *scroll; /* This is the adjustment of the scroller round all the panels. */
    GPtrArray *all_panels;
    gboolean is_short;
};

G_DEFINE_FINAL_TYPE(OcSideBar, oc_side_bar, ADW_TYPE_BIN)

static guint places_pointed_signal;

/* Returns the side bar's height in lines of text, or 0 before its first layout. */
static int count_lines(OcSideBar *self)
{
    return gtk_widget_get_height(GTK_WIDGET(self)) / oc_part_line_height(GTK_WIDGET(self));
}

/* Folds the events when the side bar becomes too short for them and the tabs, and unfolds them when
 * it grows again. In between, the player's own choice stands. */
static void fit_events(OcSideBar *self, int n_lines, gboolean has_tabs)
{
    const gboolean is_short = has_tabs && n_lines > 0 && n_lines < SHORT_LINES;

    if (is_short != self->is_short)
        oc_panel_set_folded(self->events, is_short);
    self->is_short = is_short;
}

/* Offers the tabs whose panels have something to show, and shows the chosen one. */
static void update_tabs(OcSideBar *self)
{
    GtkToggleButton *const tabs[N_TABS] = {self->players_tab, self->continents_tab, self->cards_tab,
                                           self->log_tab};
    GtkWidget *const panels[TAB_LOG] = {GTK_WIDGET(self->players), GTK_WIDGET(self->continents),
                                        GTK_WIDGET(self->cards)};
    /* The template toggles the first tab before it has bound the widgets. */
    if (!self->session)
        return;

    const gboolean has_tabs = gtk_widget_get_visible(GTK_WIDGET(self->players));
    const int n_lines = count_lines(self);
    const gboolean log_is_tab = has_tabs && n_lines < TALL_LINES;

    fit_events(self, n_lines, has_tabs);

    for (Tab tab = 0; tab < N_TABS; tab++) {
        const gboolean offered = tab == TAB_LOG ? log_is_tab : gtk_widget_get_visible(panels[tab]);

        gtk_widget_set_visible(GTK_WIDGET(tabs[tab]), offered);
        if (!offered && gtk_toggle_button_get_active(tabs[tab]))
            gtk_toggle_button_set_active(tabs[TAB_PLAYERS], TRUE);
    }
    for (Tab tab = 0; tab < TAB_LOG; tab++)
        gtk_widget_set_visible(gtk_widget_get_parent(panels[tab]),
                               gtk_toggle_button_get_active(tabs[tab]));

    const gboolean log_chosen = gtk_toggle_button_get_active(tabs[TAB_LOG]);

    gtk_widget_set_visible(self->switcher, has_tabs);
    gtk_widget_set_visible(self->tab_scroller, has_tabs && !log_chosen);
    gtk_widget_set_vexpand(self->tab_scroller, log_is_tab);
    gtk_widget_set_visible(self->log_bin, !log_is_tab || log_chosen);
}

/* The height changes during layout, when widgets must not be shown or hidden. */
static void on_resized(OcSideBar *self)
{
    if (self->session)
        oc_match_session_queue_changed(self->session);
}

static void follow_shown_game(OcSideBar *self)
{
    OcGame *shown = oc_match_session_get_shown(self->session);
    const gboolean skipping = oc_match_session_get_skipping(self->session);
    /* A replay visits everyone's turns, and their secrets count until the match is over. */
    const gboolean hides_secrets =
        oc_match_session_is_replaying(self->session) &&
        oc_match_session_get_input(self->session)->stage != OC_STAGE_OVER;

    for (guint i = 0; i < self->all_panels->len; i++) {
        OcPanel *panel = self->all_panels->pdata[i];

        oc_panel_set_game(panel, hides_secrets && OC_IS_CARDS_PANEL(panel) ? NULL : shown);
    }
    oc_dice_panel_set_speed(self->dice, skipping ? 0 : oc_match_session_get_speed(self->session));
}

static void on_tile_picked(OcSideBar *self)
{
    OcSide side;
    OcShape shape;

    if (oc_tray_panel_get_tile(self->tray, &side, &shape))
        oc_laying_hold(oc_match_session_get_laying(self->session), side, shape);
    oc_match_session_queue_changed(self->session);
}

/* A hint to lay a tile also picks that tile in the tray. */
static void on_hint_shown(OcSideBar *self, const OcAdvice *hint)
{
    if (hint->action.kind == OC_ACTION_LAY && oc_match_session_awaits_person(self->session))
        oc_tray_panel_pick(self->tray, hint->action.side, oc_tile_shape(&hint->action));
}

static void on_action_requested(OcSideBar *self, const OcAction *action)
{
    if (oc_match_session_awaits_person(self->session))
        oc_match_session_act(self->session, action);
}

static void on_places_pointed(OcSideBar *self, const OcSet *places)
{
    g_signal_emit(self, places_pointed_signal, 0, places);
}

void oc_side_bar_set_page(OcSideBar *self, GtkWidget *page)
{
    if (page != oc_side_bar_get_page(self))
        adw_bin_set_child(self->page, page);
    gtk_widget_set_visible(GTK_WIDGET(self->page), page != NULL);
    gtk_widget_set_visible(self->panels, page == NULL);
}

GtkWidget *oc_side_bar_get_page(OcSideBar *self)
{
    return adw_bin_get_child(self->page);
}

void oc_side_bar_toggle_cards(OcSideBar *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    gtk_toggle_button_set_active(self->cards_tab, TRUE);
    oc_cards_panel_toggle(self->cards);
}

void oc_side_bar_pick_next_tile(OcSideBar *self, int step)
{
    oc_tray_panel_pick_next(self->tray, step);
}

static void adopt_panel(OcSideBar *self, gpointer panel)
{
    g_ptr_array_add(self->all_panels, panel);
    oc_listen(self, panel, "action-requested", on_action_requested);
    oc_listen(self, panel, "places-pointed", on_places_pointed);
}

OcSideBar *oc_side_bar_new(OcMatchSession *session)
{
    OcSideBar *self = g_object_new(OC_TYPE_SIDE_BAR, NULL);
    const gpointer others[] = {self->phases, self->players, self->continents, self->cards,
                               self->log};

    self->session = g_object_ref(session);
    for (GtkWidget *panel = gtk_widget_get_first_child(self->fixed); panel;
         panel = gtk_widget_get_next_sibling(panel))
        adopt_panel(self, panel);
    for (guint i = 0; i < G_N_ELEMENTS(others); i++)
        adopt_panel(self, others[i]);
    oc_listen(self, self->tray, "tile-picked", on_tile_picked);
    oc_listen(self, self->scroll, "notify::page-size", on_resized);
    oc_listen(self, session, "changed", update_tabs);
    oc_listen(self, session, "shown-changed", follow_shown_game);
    oc_listen(self, session, "hint-shown", on_hint_shown);
    follow_shown_game(self);

    /* A lone person begins by reading their objective. */
    OcGame *game = oc_match_session_get_game(session);

    if (oc_query_has_secret_objectives(game) && !oc_game_is_shared(game) &&
        (oc_game_get_state(game)->turn == 0 || oc_game_count_actions(game) == 0))
        gtk_toggle_button_set_active(self->cards_tab, TRUE);
    return self;
}

static void oc_side_bar_dispose(GObject *object)
{
    OcSideBar *self = OC_SIDE_BAR(object);

    G_OBJECT_CLASS(oc_side_bar_parent_class)->dispose(object);
    g_clear_pointer(&self->all_panels, g_ptr_array_unref);
    g_clear_object(&self->session);
}

static void oc_side_bar_class_init(OcSideBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_side_bar_dispose;
    places_pointed_signal = oc_signal_new("places-pointed", OC_TYPE_SIDE_BAR, G_TYPE_POINTER);

    oc_panels_ensure_types();
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/match/side-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, panels);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, fixed);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, switcher);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, tab_scroller);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, log_bin);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, page);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, phases);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, events);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, players);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, continents);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, log);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, tray);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, dice);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, cards);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, players_tab);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, continents_tab);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, cards_tab);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, log_tab);
    gtk_widget_class_bind_template_child(widget_class, OcSideBar, scroll);
    gtk_widget_class_bind_template_callback(widget_class, update_tabs);
}

static void oc_side_bar_init(OcSideBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->all_panels = g_ptr_array_new();
}
