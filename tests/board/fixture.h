/* A canvas alone in a window, with a record of the signals that it emits. */
#pragma once

#include "tests/support/maps.h"
#include "tests/window/driver.h"
#include "ui/board/canvas.h"

typedef struct {
    GtkWindow *window;
    OcCanvas *canvas;
    OcGame *game;
    GString *log; /* the names of the signals, but for hovering and repeated drag-moved */
    OcCanvasEvent hovered, last;
    int notches;
    gboolean claim; /* drags and the wheel */
} Table;

/* These take the map. A game is for two, with events, and with ports if the map has any. */
Table *table_new_game(OcMap *map, int width, int height);
Table *table_new_editing(OcMap *map, int width, int height);

/* Also checks that the canvas is finalised. */
void table_free(Table *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Checks the signals since the last call. */
void table_expect(Table *table, const char *signals);

/* Where the middle of a cell is in the canvas. */
OcPoint table_find(Table *table, OcCell cell);

/* Plays a random legal action. */
void table_play(Table *table, OcRng *rng);

/* The canvas's event controller of a type. */
gpointer table_find_controller(Table *table, GType type);

/* Returns the number of the canvas's children, which are the buttons for screen readers. */
guint table_count_buttons(Table *table);
