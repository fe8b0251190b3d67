/* Every panel fits the side bar with nothing cut short, in both languages and at every stage of
 * each game. With $OCEANO_SCREENSHOTS it also takes their picture. */
#include "engine/base/i18n.h"

#include "tests/panels/host.h"

#define N_COLUMNS 4

typedef struct {
    GtkWindow *window;
    GtkWidget *columns[N_COLUMNS];
    const char *language;
} Gallery;

static int measure(GtkWidget *widget, gboolean natural)
{
    int widths[2];

    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &widths[FALSE], &widths[TRUE], NULL,
                       NULL);
    return widths[natural];
}

static void assert_whole(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    /* These stand outside any scrolled window, so a wish for more room would move the board. */
    if (OC_IS_PHASE_PANEL(widget) || OC_IS_REVIEW_PANEL(widget))
        g_assert_cmpint(measure(widget, TRUE), <=, SIDE_BAR_WIDTH);
    if (GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))))
        g_test_fail_printf("“%s” is cut short", gtk_label_get_text(GTK_LABEL(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        assert_whole(child);
}

static void inspect(const Gallery *gallery, OcGame *game, const char *stage)
{
    g_autofree char *name = g_strdup_printf("panels-%s-%s", stage, gallery->language);

    for (guint i = 0; i < N_COLUMNS; i++)
        for (GtkWidget *panel = gtk_widget_get_first_child(gallery->columns[i]); panel;
             panel = gtk_widget_get_next_sibling(panel))
            if (!OC_IS_REVIEW_PANEL(panel) || oc_game_get_phase(game) == OC_PHASE_OVER)
                oc_panel_set_game(OC_PANEL(panel), game);
    if (oc_game_get_phase(game) == OC_PHASE_OVER)
        oc_driver_find(gallery->window, "#chart");
    oc_driver_settle();
    oc_driver_screenshot(gallery->window, name);
    for (guint i = 0; i < N_COLUMNS; i++) {
        g_assert_cmpint(measure(gallery->columns[i], FALSE), ==, SIDE_BAR_WIDTH);

        assert_whole(gallery->columns[i]);
    }
}

static Gallery open_gallery(const char *language)
{
    const struct {
        GType type;
        guint column;
    } panels[] = {
        {OC_TYPE_PHASE_PANEL, 0},   {OC_TYPE_TRAY_PANEL, 0},    {OC_TYPE_REINFORCEMENTS_PANEL, 0},
        {OC_TYPE_DICE_PANEL, 0},    {OC_TYPE_VICTORY_PANEL, 0}, {OC_TYPE_CARDS_PANEL, 0},
        {OC_TYPE_PLAYERS_PANEL, 1}, {OC_TYPE_EVENTS_PANEL, 1},  {OC_TYPE_CONTINENTS_PANEL, 1},
        {OC_TYPE_REVIEW_PANEL, 2},  {OC_TYPE_LOG_PANEL, 2},     {OC_TYPE_LUCK_PANEL, 3},
    };
    Gallery gallery = {.language = language};
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    for (guint i = 0; i < N_COLUMNS; i++) {
        gallery.columns[i] = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                          "width-request", SIDE_BAR_WIDTH, NULL);
        gtk_box_append(GTK_BOX(row),
                       g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                    "child", gallery.columns[i], NULL));
    }
    for (guint i = 0; i < G_N_ELEMENTS(panels); i++)
        gtk_box_append(GTK_BOX(gallery.columns[panels[i].column]),
                       g_object_new(panels[i].type, NULL));
    gallery.window = oc_driver_host(row, N_COLUMNS * SIDE_BAR_WIDTH, 760);
    return gallery;
}

static void test_fit(gconstpointer language)
{
    oc_i18n_init(language);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(language, "it") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                   : ADW_COLOR_SCHEME_FORCE_DARK);

    const Gallery gallery = open_gallery(language);
    g_autoptr(OcGame) laying = test_host_laying(1);
    g_autoptr(OcGame) duel = NULL;
    g_autoptr(OcGame) world = test_host_world(1, 6, 1, OC_GOAL_DEFAULT);
    g_autoptr(OcGame) points = NULL;

    PLAY_UNTIL(laying, oc_game_count_actions(laying) == 4);
    inspect(&gallery, laying, "laying");
    FIND_GAME(duel, test_host_duel(seed, TRUE),
              oc_game_get_state(duel)->turn == 4 && oc_game_get_phase(duel) == OC_PHASE_FORTIFY);
    inspect(&gallery, duel, "duel");
    inspect(&gallery, world, "deployment");
    FIND_GAME(world, test_host_world(seed, 6, 1, OC_GOAL_DEFAULT), test_host_can_trade(world));
    inspect(&gallery, world, "classic");
    FIND_GAME(points, test_host_world(seed, 6, 2, OC_GOAL_POINTS),
              oc_game_get_state(points)->round == 7);
    inspect(&gallery, points, "points");
    PLAY_UNTIL(duel, oc_game_get_phase(duel) == OC_PHASE_OVER);
    inspect(&gallery, duel, "over");
    oc_driver_close(gallery.window);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    g_test_add_data_func("/panels/fit/it", "it", test_fit);
    g_test_add_data_func("/panels/fit/en", "en", test_fit);
    return g_test_run();
}
