/* A match page in a window, and someone at it who plays with the pointer or with the keyboard. */
#pragma once

#include "app/match/page.h"
#include "tests/window/driver.h"
#include "ui/board/canvas.h"

typedef struct Table {
    GtkWindow *window;
    OcMatchPage *page;
    OcMatchSession *session;
    const OcTurnInput *input;
    OcCanvas *canvas;
    OcGame *game;
    gboolean by_keyboard;
    OcCanvasEvent focus;                    /* This is the keyboard's place on the board. */
    void (*on_notice)(struct Table *table); /* If set, it is called before a notice is dismissed. */
    guint n_backs, n_saves;
    OcGame *next_game; /* The page last asked to play this game. */
} Table;

/* Call this instead of oc_driver_init(). */
void table_init(int *argc, char ***argv);

/* These open a page. The first dismisses the notice that a match may open with. */
Table *table_open(OcGame *game);
Table *table_open_with_notice(OcGame *game);

/* Closes the page, and checks that it and its parts are freed. */
void table_close(Table *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_close)

/* Clicks, or goes there with Page Down and presses Enter. */
void table_choose(Table *table, OcTerritory territory);
void table_choose_cell(Table *table, OcCell cell);

/* Presses the button of one of the page's actions, or its key. */
void table_command(Table *table, const char *action, const char *key);

/* Upgrades a port through the control bar's menu. */
void table_upgrade(Table *table, OcTerritory territory);

/* Waits until a person has something to decide or the match is over, dismissing every notice. If
 * the last person is eliminated meanwhile, they skip to the result. */
void table_wait(Table *table);

/* Makes the easy computer's choice through the window. An attack is fought to the end. Whatever the
 * bars then hold, the board must keep its size. */
void table_play_once(Table *table);

/* Plays until the match is over or has reached a turn. */
void table_play_until(Table *table, guint32 turn);
