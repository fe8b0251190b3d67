#include "tests/board/fixture.h"

#include "engine/formats/builtin.h"

static void note(Table *table)
{
    const char *name = g_signal_name(g_signal_get_invocation_hint(table->canvas)->signal_id);

    if (!g_str_equal(name, "drag-moved") || !g_str_has_suffix(table->log->str, name))
        g_string_append_printf(table->log, table->log->len ? " %s" : "%s", name);
}

static void note_event(Table *table, const OcCanvasEvent *event)
{
    table->last = *event;
    note(table);
}

static gboolean note_drag(Table *table, const OcCanvasEvent *event)
{
    note_event(table, event);
    return table->claim;
}

static gboolean note_wheel(Table *table, const OcCanvasEvent *event, int notches)
{
    table->notches += notches;
    return note_drag(table, event);
}

static void note_hover(Table *table, const OcCanvasEvent *event)
{
    if (event)
        table->hovered = *event;
}

static Table *table_new(void)
{
    Table *table = g_new0(Table, 1);

    table->log = g_string_new(NULL);
    table->canvas = OC_CANVAS(oc_canvas_new());
    g_object_connect(table->canvas, "swapped-signal::hovered", note_hover, table,
                     "swapped-signal::clicked", note_event, table, "swapped-signal::drag-began",
                     note_drag, table, "swapped-signal::drag-moved", note_event, table,
                     "swapped-signal::drag-ended", note_event, table,
                     "swapped-signal::drag-cancelled", note, table, "swapped-signal::scrolled",
                     note_wheel, table, NULL);
    return table;
}

Table *table_new_game(OcMap *map, int width, int height)
{
    Table *table = table_new();
    OcSetup setup = oc_setup_default(2);

    setup.first = 0;
    setup.deck = oc_builtin_deck();
    setup.ports = map->ports->len > 0;
    table->game = oc_game_new(map, &setup, NULL);
    g_assert_nonnull(table->game);
    oc_map_unref(map);
    oc_canvas_set_game(table->canvas, table->game);
    table->window = oc_driver_host(GTK_WIDGET(table->canvas), width, height);
    return table;
}

Table *table_new_editing(OcMap *map, int width, int height)
{
    Table *table = table_new();

    oc_canvas_set_editing(table->canvas, TRUE);
    oc_canvas_set_map(table->canvas, map);
    oc_map_unref(map);
    table->window = oc_driver_host(GTK_WIDGET(table->canvas), width, height);
    return table;
}

void table_free(Table *table)
{
    g_object_add_weak_pointer(G_OBJECT(table->canvas), (gpointer *)&table->canvas);
    oc_driver_close(table->window);
    OC_WAIT_UNTIL(table->canvas == NULL);
    if (table->game)
        g_assert_finalize_object(table->game);
    g_string_free(table->log, TRUE);
    g_free(table);
}

void table_expect(Table *table, const char *signals)
{
    OC_WAIT_UNTIL(table->log->len >= strlen(signals));
    g_assert_cmpstr(table->log->str, ==, signals);
    g_string_truncate(table->log, 0);
}

OcPoint table_find(Table *table, OcCell cell)
{
    return oc_canvas_to_widget(table->canvas, oc_cell_centre(cell));
}

void table_play(Table *table, OcRng *rng)
{
    g_autoptr(GArray) legal = oc_game_list_legal(table->game);

    if (legal->len > 0)
        oc_game_act(table->game, &g_array_index(legal, OcAction, oc_rng_below(rng, legal->len)));
}

gpointer table_find_controller(Table *table, GType type)
{
    g_autoptr(GListModel) all = gtk_widget_observe_controllers(GTK_WIDGET(table->canvas));

    for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(all, i);
        if (G_OBJECT_TYPE(controller) == type)
            return controller;
    }
    g_assert_not_reached();
}

guint table_count_buttons(Table *table)
{
    g_autoptr(GListModel) children = gtk_widget_observe_children(GTK_WIDGET(table->canvas));

    return g_list_model_get_n_items(children);
}
