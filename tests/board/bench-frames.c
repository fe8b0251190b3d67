/* The cost of a frame of the canvas, with the Cairo renderer, under a real pointer. A frame runs
 * from the handling of its input to the hand-over of its pixels, and is counted in this process's
 * CPU time, so the X server's own work is not in it. */
#include "tests/board/fixture.h"

#include <gdk/x11/gdkx.h>
#include <math.h>
#include <time.h>

#include "ui/board/canvas-private.h"

#define STEPS 100

typedef struct {
    Table *table;
    double began, longest; /* of the frames since the last sample */
    guint n_frames;
    GArray *samples;
} Meter;

static double cpu_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void frame_began(Meter *meter)
{
    if (meter->began == 0)
        meter->began = cpu_ms();
}

static void frame_ended(Meter *meter)
{
    meter->longest = MAX(meter->longest, cpu_ms() - meter->began);
    meter->began = 0;
    meter->n_frames++;
}

/* The driver adds empty frames while it waits, so a step's cost is that of its longest. */
static void sample(Meter *meter)
{
    g_array_append_val(meter->samples, meter->longest);
    meter->longest = 0;
}

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(Meter *meter, const char *what)
{
    GArray *samples = meter->samples;

    g_array_sort(samples, compare_doubles);
    g_print("  %-22s median %5.1f ms   95%% %5.1f ms   worst %5.1f ms\n", what,
            g_array_index(samples, double, samples->len / 2),
            g_array_index(samples, double, samples->len * 95 / 100),
            g_array_index(samples, double, samples->len - 1));
    g_array_set_size(samples, 0);
}

/* The driver starts a process for each move, and the page faults that follow would count as the
 * frame's. */
static void move_pointer(Table *table, double x, double y)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(table->window));

    XWarpPointer(GDK_SURFACE_XDISPLAY(surface), None, GDK_SURFACE_XID(surface), 0, 0, 0, 0, (int)x,
                 (int)y);
    oc_driver_settle();
}

/* Round and round the middle, about 20 pixels a step. */
static void circle(Meter *meter)
{
    const OcBox area = oc_viewport_get_area(meter->table->canvas->viewport);

    meter->longest = 0;
    for (guint i = 0; i < STEPS; i++) {
        move_pointer(meter->table, area.x1 / 2.0 + 260 * sin(i * 0.08),
                     area.y1 / 2.0 + 240 * cos(i * 0.08) - 20);
        sample(meter);
    }
}

static void pan(Meter *meter)
{
    const OcBox area = oc_viewport_get_area(meter->table->canvas->viewport);

    OC_WAIT_UNTIL(!oc_board_renderer_is_busy(meter->table->canvas->renderer));
    move_pointer(meter->table, area.x1 / 2.0, area.y1 / 2.0 + 220);
    oc_driver_button(GDK_BUTTON_PRIMARY, TRUE);
    circle(meter);
    oc_driver_button(GDK_BUTTON_PRIMARY, FALSE);
}

static void change(Meter *meter, void (*step)(Table *, OcRng *), guint steps)
{
    OcRng rng = oc_rng_new(2, 0);

    OC_WAIT_UNTIL(!oc_board_renderer_is_busy(meter->table->canvas->renderer));
    oc_driver_settle();
    for (guint i = 0; i < steps; i++) {
        meter->longest = 0;
        meter->began = cpu_ms();
        step(meter->table, &rng);
        oc_driver_settle();
        sample(meter);
    }
}

/* Painting everything is spread over idle time, so this counts all of it and not one frame. */
static void repaint(Meter *meter)
{
    OcBoardRenderer *renderer = meter->table->canvas->renderer;

    for (guint i = 0; i < 10; i++) {
        const guint n_frames = meter->n_frames;
        const double began = cpu_ms();

        oc_board_renderer_clear(renderer);
        while (meter->n_frames == n_frames || oc_board_renderer_is_busy(renderer))
            g_main_context_iteration(NULL, TRUE);
        meter->longest = cpu_ms() - began;
        sample(meter);
        oc_driver_settle();
    }
}

static void zoom(Table *table, OcRng *rng)
{
    oc_canvas_zoom_by(table->canvas, 1.03);
}

static void zoom_step(Table *table, OcRng *rng)
{
    oc_canvas_zoom_by(table->canvas, 1.18);
}

static void edit(Table *table, OcRng *rng)
{
    g_autoptr(OcMap) map =
        oc_map_copy(oc_canvas_model_get_painter(table->canvas->model)->scene->map);

    if (map->mode == OC_MODE_DUEL) {
        g_array_remove_index(map->tiles, oc_rng_below(rng, map->tiles->len));
    } else {
        GArray *hexes = oc_map_territory(map, oc_rng_below(rng, map->territories->len))->hexes;
        g_array_remove_index(hexes, oc_rng_below(rng, hexes->len));
    }
    oc_canvas_set_map(table->canvas, map);
}

static gboolean set_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
    return G_SOURCE_REMOVE;
}

static void idle(Meter *meter)
{
    gboolean over = FALSE;

    oc_driver_settle();
    meter->n_frames = 0;

    const double began = cpu_ms();
    g_timeout_add(2000, set_flag, &over);
    while (!over)
        g_main_context_iteration(NULL, TRUE);
    g_print("  %-22s %u frames, %.1f ms of CPU\n", "idle for 2 s", meter->n_frames,
            cpu_ms() - began);
}

static void measure(const char *title, const OcMap *map, int width, int height)
{
    g_autoptr(Table) table = table_new_game(oc_map_ref(map), width, height);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(double));
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(table->window));
    Meter meter = {table, .samples = samples};

    g_print("%s, %d x %d\n", title, width, height);
    g_signal_connect_swapped(clock, "flush-events", G_CALLBACK(frame_began), &meter);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(frame_began), &meter);
    g_signal_connect_data(clock, "after-paint", G_CALLBACK(frame_ended), &meter, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);

    circle(&meter);
    report(&meter, "hovering");
    pan(&meter);
    report(&meter, "panning");
    oc_canvas_zoom_by(table->canvas, 2.5);
    pan(&meter);
    report(&meter, "panning, zoomed in");
    oc_canvas_fit(table->canvas);
    change(&meter, zoom, 40);
    report(&meter, "pinching");
    oc_canvas_fit(table->canvas);
    for (guint i = 0; i < 10; i++)
        change(&meter, zoom_step, 1);
    report(&meter, "a zoom step");
    oc_canvas_fit(table->canvas);
    change(&meter, table_play, 40);
    report(&meter, "an action");
    repaint(&meter);
    report(&meter, "everything repainted");
    idle(&meter);
    oc_canvas_set_editing(table->canvas, TRUE);
    oc_canvas_set_map(table->canvas, map);
    change(&meter, edit, 40);
    report(&meter, "an edit");
    g_signal_handlers_disconnect_by_data(clock, &meter);
}

int main(int argc, char **argv)
{
    OcRng rng = oc_rng_new(1, 0);

    oc_driver_init(&argc, &argv);

    g_autoptr(OcMap) duel = test_map_random_duel(&rng, OC_MAX_DUEL_HEXES);
    g_autoptr(OcMap) world = test_map_builtin("world");
    measure("500 hexes", duel, 1280, 800);
    measure("The world", world, 1280, 800);
    measure("500 hexes", duel, 1900, 1080);
    measure("The world", world, 1900, 1080);
    return 0;
}
