/* A window for test-screen-reader.py to listen to: its button plays on to the next roll. */
#include "tests/panels/host.h"

static void roll(OcGame *game)
{
    while (test_host_step(game)->roll.n_attack == 0)
        continue;
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);

    g_autoptr(OcGame) game = test_host_duel(1, FALSE);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *button = gtk_button_new_with_label("Roll");

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(roll), game);
    oc_set_accessible_description(button, "Plays on");
    gtk_box_append(GTK_BOX(box), button);
    gtk_box_append(GTK_BOX(box), g_object_new(OC_TYPE_ANNOUNCER, "game", game, NULL));
    gtk_box_append(GTK_BOX(box), g_object_new(OC_TYPE_DICE_PANEL, "game", game, NULL));
    gtk_box_append(GTK_BOX(box), g_object_new(OC_TYPE_VICTORY_PANEL, "game", game, NULL));
    gtk_box_append(GTK_BOX(box), g_object_new(OC_TYPE_LOG_PANEL, "game", game, NULL));
    oc_driver_host(box, SIDE_BAR_WIDTH, 560);
    gtk_widget_grab_focus(button);
    while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0)
        g_main_context_iteration(NULL, TRUE);
    return 0;
}
