/* Measures the main thread's CPU time for each input on the start page, with the largest classic
 * map that the limits allow. */
#include <time.h>

#include "engine/storage/library.h"
#include "tests/shell/fixture.h"
#include "tests/support/maps.h"

#define N_LANES 10000
#define TITLE "Largest"

static double longest_ms, last_ms;
static GPollFunc real_poll;

static double thread_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Input can be handled only between two polls, so the longest gap is the longest wait. */
static int timed_poll(GPollFD *descriptors, guint n_descriptors, int timeout)
{
    longest_ms = MAX(longest_ms, thread_ms() - last_ms);

    const int result = real_poll(descriptors, n_descriptors, timeout);
    last_ms = thread_ms();
    return result;
}

static void report(const char *input)
{
    oc_driver_settle();
    if (input)
        g_print("%-24s %6.1f ms\n", input, longest_ms);
    longest_ms = 0;
}

static void add_largest_map(void)
{
    OcRng rng = oc_rng_new(1, 0);
    g_autoptr(OcMap) map = test_map_random_classic(&rng, OC_MAX_CLASSIC_TERRITORIES);

    g_array_set_size(map->lanes, 0);
    g_array_set_size(map->walls, 0);
    for (guint i = 0; i < N_LANES; i++) {
        const guint from = i % OC_MAX_CLASSIC_TERRITORIES;
        const guint to = (from + 1 + i / OC_MAX_CLASSIC_TERRITORIES) % OC_MAX_CLASSIC_TERRITORIES;
        oc_map_add_lane(map, oc_map_territory(map, from)->id, oc_map_territory(map, to)->id);
    }
    oc_text_clear(&map->name);
    oc_text_set(&map->name, TITLE, NULL);
    g_free(oc_library_add(map, NULL));
}

int main(int argc, char **argv)
{
    oc_driver_init(&argc, &argv);
    add_largest_map();

    GtkWindow *window = oc_driver_start_app(NULL);
    real_poll = g_main_context_get_poll_func(NULL);
    g_main_context_set_poll_func(NULL, timed_poll);
    report(NULL);

    oc_driver_press(window, "Your Maps");
    oc_driver_press(oc_driver_find(window, "@OcGallery"), TITLE);
    report("Choosing the map");
    oc_driver_press(window, "#name_entry");
    oc_driver_type("Ada");
    report("Typing a name");
    oc_driver_press(window, "#events");
    report("Switching on events");
    oc_driver_press(window, "Rule Options");
    oc_driver_key("Escape");
    report("Opening the options");
    oc_driver_press(window, "Play");
    await_game();
    report("Starting the match");
    oc_driver_press(window, "!match.back");
    oc_driver_find(window, "Continue");
    report("Leaving it");
    oc_driver_press(window, "Continue");
    await_game();
    report("Continuing it");
    oc_driver_close(window);
    return 0;
}
