/* Measures how long input can wait in the whole application, on the largest maps within the
 * limits and in a very long match. Each figure is the longest time for which the main thread stayed
 * away from poll(), from the start of a step until the program was idle again. The first column is
 * that thread's processor time. The second is the time on the clock, which needs a quiet machine.
 */
#include "tests/shell/fixture.h"

#include <time.h>

#include "app/match/page.h"
#include "app/shell/file-opener.h"
#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"
#include "tests/support/large-maps.h"
#include "tests/support/maps.h"
#include "ui/settings/settings.h"

#define LIMIT_MS 100
#define LONG_MATCH_ACTIONS 100000

/* The program counts as idle when it uses under a tenth of a core for this long. */
#define IDLE_MS 200
#define MAX_STEP_MS 3000

typedef struct {
    double processor, clock; /* in milliseconds */
} Times;

static Times last_poll, longest;
static guint n_slow_steps;

static double read_ms(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Times read_times(void)
{
    return (Times){read_ms(CLOCK_THREAD_CPUTIME_ID), read_ms(CLOCK_MONOTONIC)};
}

static int timed_poll(GPollFD *fds, guint n_fds, int timeout)
{
    const Times now = read_times();

    longest.processor = MAX(longest.processor, now.processor - last_poll.processor);
    longest.clock = MAX(longest.clock, now.clock - last_poll.clock);

    const int n_ready = g_poll(fds, n_fds, timeout);

    last_poll = read_times();
    return n_ready;
}

static void begin_step(void)
{
    longest = (Times){0};
    last_poll = read_times();
}

static void wait_until_idle(void)
{
    const double deadline = read_ms(CLOCK_MONOTONIC) + MAX_STEP_MS;
    double used;

    do {
        const double until = read_ms(CLOCK_MONOTONIC) + IDLE_MS;

        used = read_ms(CLOCK_PROCESS_CPUTIME_ID);
        OC_WAIT_UNTIL(read_ms(CLOCK_MONOTONIC) > until);
        used = read_ms(CLOCK_PROCESS_CPUTIME_ID) - used;
    } while (used > IDLE_MS / 10.0 && read_ms(CLOCK_MONOTONIC) < deadline);
}

/* Prints the figures of the step that has just been taken, and begins the next. */
static void end_step(const char *name)
{
    wait_until_idle();
    g_print("  %-28s %7.1f ms %7.1f ms%s\n", name, longest.processor, longest.clock,
            longest.processor > LIMIT_MS ? "  slow" : "");
    n_slow_steps += longest.processor > LIMIT_MS;
    begin_step();
}

static void press(const char *key, const char *step)
{
    oc_driver_key(key);
    end_step(step);
}

static void run_match_action(const char *action, const char *step)
{
    g_assert_true(gtk_widget_activate_action(oc_driver_find(NULL, "@OcMatchPage"), action, NULL));
    end_step(step);
}

static void open_file(GtkWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);

    oc_open_file(OC_NAVIGATOR(oc_driver_find(window, "@OcNavigator")), file);
}

/* GTK's own file chooser is not measured. */
static void write_file(const char *key, const char *name, const char *step)
{
    g_autofree char *path = scratch_file(name, NULL);

    unlink(path);
    oc_driver_key(key);
    oc_driver_choose_file(path);
    begin_step();
    OC_WAIT_UNTIL(g_file_test(path, G_FILE_TEST_EXISTS));
    end_step(step);
}

static void leave_match(GtkWindow *window)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.home", NULL);
    oc_driver_find(window, "@OcStartPage");
    end_step("leave the match");
}

static void measure_replay_and_files(void)
{
    write_file("ctrl+s", "saved.oceano-game", "save");
    write_file("ctrl+shift+e", "picture.png", "export a picture");
    run_match_action("match.replay", "start the replay");
    press("period", "step forward");
    press("comma", "step back");
    run_match_action("match.end-replay", "end the replay");
}

/* Returns the path of a new saved game. A person holds the first seat, and begins. */
static char *save_new_match(const OcMap *map)
{
    OcSetup setup = oc_setup_default(map->mode == OC_MODE_DUEL ? 2 : OC_MAX_PLAYERS);
    char *path = scratch_file("new.oceano-game", NULL);

    setup.first = 0;

    g_autoptr(OcGame) game = oc_game_new(map, &setup, NULL);

    for (guint p = 0; p < setup.n_players; p++)
        oc_game_set_level(game, (OcPlayer)p, p == 0 ? OC_LEVEL_HUMAN : OC_LEVEL_NORMAL);
    g_assert_true(oc_game_save(game, path, NULL));
    return path;
}

static void measure_map(GtkWindow *window, const char *title, const OcMap *map)
{
    g_autofree char *map_path = scratch_file("large.oceano-map", NULL);
    g_autofree char *game_path = save_new_match(map);

    g_assert_true(oc_map_save(map, map_path, NULL));
    g_print("%s\n", title);
    begin_step();
    open_file(window, map_path);
    end_step("open the map");
    open_file(window, game_path);
    await_game();
    end_step("open a match");
    press("Page_Down", "go to a lit place");
    press("Return", "place an army");
    press("ctrl+z", "undo");
    press("ctrl+plus", "zoom");
    press("F9", "hide the side bar");
    press("F9", "show the side bar");
    press("h", "ask for a hint");
    press("d", "deploy automatically");
    press("e", "end the phase");
    run_match_action("seat.hand-over", "let the computers play");
    run_match_action("seat.take-back", "take the seat back");
    measure_replay_and_files();
    leave_match(window);

    gtk_widget_activate_action(GTK_WIDGET(window), "win.edit-map", "^ay", map_path);
    oc_driver_find(window, "@OcEditorPage");
    end_step("open the editor");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.home", NULL);
    oc_driver_find(window, "@OcStartPage");
    end_step("leave the editor");
}

/* Returns the path of a duel between two people in which nobody ever attacks. */
static char *save_long_match(void)
{
    g_autoptr(OcMap) map = test_map_builtin("mainland");
    const OcSetup setup = oc_setup_default(2);
    g_autoptr(OcGame) game = oc_game_new(map, &setup, NULL);
    char *path = scratch_file("long.oceano-game", NULL);

    while (oc_game_count_actions(game) < LONG_MATCH_ACTIONS ||
           oc_game_get_phase(game) != OC_PHASE_REINFORCE) {
        if (oc_game_get_phase(game) == OC_PHASE_REINFORCE)
            make_a_move(game);
        else
            g_assert_true(oc_game_act_text(game, "pass", NULL));
    }
    g_assert_true(oc_game_save(game, path, NULL));
    return path;
}

static void measure_long_match(GtkWindow *window)
{
    g_autofree char *path = save_long_match();

    g_print("A duel of %d actions\n", LONG_MATCH_ACTIONS);
    begin_step();
    open_file(window, path);

    OcGame *game = await_game();

    end_step("open the match");
    press("Page_Down", "go to a lit place");
    press("Return", "place an army");
    press("ctrl+z", "undo");
    measure_replay_and_files();
    g_assert_true(oc_game_act_text(game, "resign 0", NULL));
    end_step("end the match");
    run_match_action("match.review", "start the review");
    leave_match(window);
}

static gboolean is_chosen(int argc, char **argv, const char *part)
{
    return argc == 1 || g_strv_contains((const char *const *)argv, part);
}

/* Arguments choose among the parts "duel", "mainland", "islands" and "long". */
int main(int argc, char **argv)
{
    OcRng rng = oc_rng_new(1, 0);

    oc_driver_init(&argc, &argv);
    g_settings_set_boolean(oc_settings_get(), OC_SETTING_SOUND, FALSE);

    g_autoptr(OcMap) duel = test_map_random_duel(&rng, OC_MAX_DUEL_HEXES);
    g_autoptr(OcMap) mainland = test_map_largest_classic(0, 10);
    g_autoptr(OcMap) islands = test_map_largest_classic(2, 250);
    GtkWindow *window = oc_driver_start_app(NULL);

    g_main_context_set_poll_func(NULL, timed_poll);
    wait_until_idle();
    if (is_chosen(argc, argv, "duel"))
        measure_map(window, "A duel of 500 hexes", duel);
    if (is_chosen(argc, argv, "mainland"))
        measure_map(window, "500 territories, 10 continents and 10,000 lanes", mainland);
    if (is_chosen(argc, argv, "islands"))
        measure_map(window, "500 islands, 250 continents and 10,000 lanes", islands);
    if (is_chosen(argc, argv, "long"))
        measure_long_match(window);
    g_print("Steps over %d ms of processor time: %u\n", LIMIT_MS, n_slow_steps);
    oc_driver_close(window);
    return 0;
}
