/* What the side bar costs in a match of the usual length, and in one a hundred times as long. */
#include <time.h>

#include "tests/panels/host.h"

#define ACTIONS_FOLLOWED 100

static double cpu_milliseconds(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void measure(guint n_actions)
{
    const GType types[] = {OC_TYPE_PHASE_PANEL,      OC_TYPE_REINFORCEMENTS_PANEL,
                           OC_TYPE_DICE_PANEL,       OC_TYPE_CARDS_PANEL,
                           OC_TYPE_PLAYERS_PANEL,    OC_TYPE_EVENTS_PANEL,
                           OC_TYPE_CONTINENTS_PANEL, OC_TYPE_LOG_PANEL};
    g_autoptr(OcGame) game = test_host_world(1, 4, 1, OC_GOAL_WORLD);
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWindow *window = oc_driver_host(bar, SIDE_BAR_WIDTH, 1100);

    while (oc_game_count_actions(game) < n_actions)
        test_host_dawdle(game);

    const double start = cpu_milliseconds();
    for (guint i = 0; i < G_N_ELEMENTS(types); i++)
        gtk_box_append(GTK_BOX(bar), g_object_new(types[i], "game", game, NULL));
    for (guint frame = 0; frame < 4; frame++)
        oc_driver_settle();

    const double opened = cpu_milliseconds();
    for (guint i = 0; i < ACTIONS_FOLLOWED; i++) {
        test_host_dawdle(game);
        oc_driver_settle();
    }
    g_print("%6u actions: %4.0f ms of CPU to open, %.1f ms for each further action and its frame\n",
            n_actions, opened - start, (cpu_milliseconds() - opened) / ACTIONS_FOLLOWED);
    oc_driver_close(window);
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    measure(1000);
    measure(100000);
    return 0;
}
