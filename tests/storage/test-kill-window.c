/* The kill test on the whole application: computers play a match in its window, or the pointer
 * draws in its editor. */
#include "app/match/page.h"
#include "editor/model/document.h"
#include "tests/storage/kill.h"
#include "tests/window/app-driver.h"
#include "ui/settings/settings.h"

static gpointer shown_game;

/* A hook runs before every handler, so that an action is never saved without being known. */
static gboolean on_signal(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                          gpointer unused)
{
    static OcMap *reported;
    gpointer source = g_value_get_object(values);

    if (source == shown_game) {
        kill_report_game(source);
    } else if (OC_IS_DOCUMENT(source) && oc_document_is_unsaved(source) &&
               reported != oc_document_get_map(source)) {
        g_clear_pointer(&reported, oc_map_unref);
        reported = oc_map_ref(oc_document_get_map(source));
        kill_report_map(reported);
    }
    return TRUE;
}

static void watch(GType type, const char *signal)
{
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, on_signal, NULL, NULL);
}

static void play(guint seed)
{
    g_autofree char *number = g_strdup_printf("%u", seed);
    GtkWindow *window;

    g_settings_set_string(oc_settings_get(), OC_SETTING_SPEED, seed % 4 < 2 ? "instant" : "fast");
    window = seed % 2 == 0 ? oc_driver_start_app("--map", "world", "--players", "human,easy,random",
                                                 "--first", "0", "--ports", "--events", "--seed",
                                                 number, NULL)
                           : oc_driver_start_app("--map", "crossing", "--players", "human,random",
                                                 "--first", "0", "--seed", number, NULL);
    shown_game = oc_match_page_get_game(OC_MATCH_PAGE(oc_driver_find(window, "@OcMatchPage")));
    oc_game_set_level(shown_game, 0, OC_LEVEL_RANDOM);
    watch(OC_TYPE_GAME, "acted");
    for (;;)
        g_main_context_iteration(NULL, TRUE);
}

static void edit(guint seed)
{
    GtkWindow *window = oc_driver_start_app("--edit", NULL);
    GtkWidget *canvas = oc_driver_find(window, "@OcCanvas");
    OcRng rng = oc_rng_new(seed, 0);

    /* The last victim may have died with the button down. */
    oc_driver_button(GDK_BUTTON_PRIMARY, FALSE);
    watch(OC_TYPE_DOCUMENT, "changed");
    for (;;)
        oc_driver_click_at(canvas, gtk_widget_get_width(canvas) * (0.1 + 0.8 * oc_rng_unit(&rng)),
                           gtk_widget_get_height(canvas) * (0.2 + 0.6 * oc_rng_unit(&rng)), 1);
}

static void be_victim(KillWork work, guint seed)
{
    char **argv = (char *[]){(char *)"victim", NULL};

    oc_driver_init(&(int){1}, &argv);
    (work == KILL_PLAYING ? play : edit)(seed);
}

int main(int argc, char **argv)
{
    return kill_main(argc, argv, be_victim, 4, 500 * G_TIME_SPAN_MILLISECOND);
}
