#include "tests/panels/host.h"

#include "engine/ai/player.h"
#include "engine/formats/builtin.h"
#include "engine/rules/cards.h"
#include "tests/support/maps.h"
#include "ui/panels/parts.h"

static OcSetup make_setup(guint64 seed, guint n_players)
{
    OcSetup setup = oc_setup_default(n_players);

    setup.seed = seed;
    setup.first = 0;
    return setup;
}

static OcGame *name_players(OcGame *game)
{
    g_assert_nonnull(game);
    oc_game_set_name(game, 0, "Ada");
    oc_game_set_name(game, 1, "Bruno");
    return game;
}

OcGame *test_host_duel(guint64 seed, gboolean events)
{
    g_autoptr(OcMap) map = test_map_sample("island");
    OcSetup setup = make_setup(seed, 2);

    setup.deck = events ? oc_builtin_deck() : NULL;
    return name_players(oc_game_new(map, &setup, NULL));
}

OcGame *test_host_world(guint64 seed, guint n_players, guint n_people, OcGoal goal)
{
    OcSetup setup = make_setup(seed, n_players);

    setup.ports = TRUE;
    setup.deck = oc_builtin_deck();
    setup.goal = goal;

    OcGame *game = name_players(oc_game_new(oc_builtin_map("world"), &setup, NULL));
    for (guint player = n_people; player < n_players; player++)
        oc_game_set_level(game, (OcPlayer)player, OC_LEVEL_EASY);
    return game;
}

OcGame *test_host_laying(guint64 seed)
{
    const OcSetup setup = make_setup(seed, 2);

    return name_players(oc_game_new_laying(OC_TILE_SET_STANDARD, &setup, NULL));
}

void test_host_act(OcGame *game, const char *action)
{
    g_autoptr(GError) error = NULL;

    oc_game_act_text(game, action, &error);
    g_assert_no_error(error);
}

const OcReport *test_host_step(OcGame *game)
{
    g_assert_cmpint(oc_game_get_phase(game), !=, OC_PHASE_OVER);

    const OcAdvice advice = oc_player_advise(game, OC_LEVEL_EASY);
    g_assert_cmpint(oc_game_act(game, &advice.action), ==, OC_ALLOWED);
    return oc_game_get_report(game, oc_game_count_actions(game) - 1);
}

void test_host_dawdle(OcGame *game)
{
    if (oc_game_act(game, &(OcAction){.kind = OC_ACTION_PASS}) != OC_ALLOWED)
        test_host_step(game);
}

gboolean test_host_can_trade(OcGame *game)
{
    OcCard set[OC_SET_CARDS];

    return oc_game_get_player(game) == 0 && oc_game_get_phase(game) == OC_PHASE_REINFORCE &&
           oc_cards_best_set(oc_game_get_rules(game), oc_game_get_state(game), 0, set) > 0;
}

gpointer test_host_show(GType type, OcGame *game)
{
    GtkWidget *panel = g_object_new(type, "game", game, NULL);

    oc_driver_host(panel, SIDE_BAR_WIDTH, 560);
    return panel;
}

void test_host_close(gpointer panel)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(panel));

    g_object_add_weak_pointer(panel, &panel);
    oc_driver_close(window);
    OC_WAIT_UNTIL(panel == NULL);
}

static void read_labels(GtkWidget *widget, gboolean hidden_too, GString *text)
{
    if (!hidden_too && !gtk_widget_get_visible(widget))
        return;
    if (GTK_IS_LABEL(widget))
        g_string_append_printf(text, "%s\n", gtk_label_get_text(GTK_LABEL(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        read_labels(child, hidden_too, text);
}

static void set_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

/* Without waiting for a frame: the panels' updates come before all else. */
static void await_updates(void)
{
    gboolean done = FALSE;
    const guint id = g_idle_add_once(set_flag, &done);

    g_source_set_priority(g_main_context_find_source_by_id(NULL, id), G_PRIORITY_HIGH + 1);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}

static GtkWidget *find_named(GtkWidget *widget, const char *pattern)
{
    const char *name = oc_part_get_name(widget);
    GtkWidget *found = name && g_pattern_match_simple(pattern, name) ? widget : NULL;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_named(child, pattern);
    return found;
}

GtkWidget *test_host_named(gpointer panel, const char *pattern)
{
    await_updates();

    GtkWidget *found = find_named(panel, pattern);
    if (!found)
        g_error("Nothing is named “%s”", pattern);
    return found;
}

const char *test_host_read(gpointer widget, gboolean hidden_too)
{
    static GString *text;

    text = g_string_truncate(text ? text : g_string_new(NULL), 0);
    await_updates();
    read_labels(widget, hidden_too, text);
    return text->str;
}

void test_host_check(gpointer widget, const char *text, gboolean shown, const char *where)
{
    const char *all = test_host_read(widget, !shown);

    if ((strstr(all, text) != NULL) != shown)
        g_error("%s: “%s” should%s be in:\n%s", where, text, shown ? "" : " not", all);
}
