/* The match page's insides, shared by the files that each do one of its jobs. */
#pragma once

#include "app/match/autoplay.h"
#include "app/match/controls.h"
#include "app/match/laying.h"
#include "app/match/page.h"
#include "app/match/timeline.h"
#include "engine/ai/player.h"
#include "ui/board/canvas.h"
#include "ui/panels/panels.h"
#include "ui/sound/sound.h"

struct _OcMatchPage {
    AdwBin parent_instance;

    AdwWindowTitle *title;
    GtkWidget *undo, *hint_button;
    GtkMenuButton *primary_menu, *match_menu_button;
    GMenu *seats_menu;
    OcCanvas *canvas;
    GtkWidget *prompt;
    GtkDrawingArea *badge;
    GtkLabel *prompt_line, *prompt_detail;
    AdwBin *result;
    GtkWidget *lesson, *lesson_next;
    GtkLabel *lesson_title, *lesson_text;
    GtkButton *lesson_leave;
    GtkWidget *sidebar, *panels, *log_bin;
    GtkScrolledWindow *scroller;
    GtkStack *side_pages, *bars;
    OcPanel *phases, *log;
    OcTrayPanel *tray;
    OcDicePanel *dice;
    OcSecretsPanel *secrets;
    OcReviewPanel *review;
    OcAnnouncer *announcer;
    OcControls *controls;
    OcTimeline *timeline;

    GSettings *settings;
    GSimpleActionGroup *actions;
    OcSound *sound;

    OcGame *game;
    OcGame *shown; /* the game, or the timeline's fork of it */
    GSignalGroup *shown_signals;
    OcPlay *play;
    OcAutoplay *autoplay;
    OcLaying laying;
    guint batches[OC_MAX_PLAYERS]; /* the armies that each seat places with a click */

    guint refresh_source;
    OcStage stage_shown;
    gboolean asking; /* a question is open, and the match waits for the answer */
    gboolean result_dismissed;

    const char *refusal; /* on show instead of the prompt, or NULL */
    guint refusal_source;

    GCancellable *hinting; /* while a hint, or the tokens' places, are being worked out */
    gboolean has_hint;
    OcAdvice hint;

    gboolean guided;
    guint lessons_read;
};

static inline gboolean oc_match_page_is_replaying(const OcMatchPage *self)
{
    return self->shown != self->game;
}

static inline gboolean oc_match_page_is_reviewing(const OcMatchPage *self)
{
    return gtk_stack_get_visible_child(self->side_pages) == GTK_WIDGET(self->review);
}

/* page.c */

/* Brings everything up to date with the game and the player's choices, before the next event. */
void oc_match_page_refresh(OcMatchPage *self);

/* The same after a change to `play` alone, which the pacer must hear of too. */
void oc_match_page_choice_changed(OcMatchPage *self);

void oc_match_page_set_asking(OcMatchPage *self, gboolean asking);
void oc_match_page_end_replay(OcMatchPage *self);
const char *oc_match_page_get_title(OcMatchPage *self);

/* page-board.c: input from the board, and what is drawn and written over it */

void oc_match_page_connect_board(OcMatchPage *self);
void oc_match_page_show_board(OcMatchPage *self);
void oc_match_page_show_ghost(OcMatchPage *self);

/* Shows and announces why something cannot be done. `reason` is a static string, or NULL. */
void oc_match_page_refuse(OcMatchPage *self, const char *reason);
void oc_match_page_act(OcMatchPage *self, const OcAction *action);

void oc_match_page_ask_hint(OcMatchPage *self);
void oc_match_page_try_out_tokens(OcMatchPage *self);

/* Takes away the hint and the refusal. */
void oc_match_page_clear_notes(OcMatchPage *self);

/* page-play.c and page-match.c: the commands of a turn, and those about the match as a whole */

void oc_match_page_add_play_commands(OcMatchPage *self);
void oc_match_page_enable_play_commands(OcMatchPage *self);
void oc_match_page_add_match_commands(OcMatchPage *self);
void oc_match_page_enable_match_commands(OcMatchPage *self);

static inline GSimpleAction *oc_match_page_command(OcMatchPage *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
}

static inline void oc_match_page_enable(OcMatchPage *self, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(oc_match_page_command(self, name), enabled);
}

/* page-seats.c: who plays, and who stops playing */

void oc_match_page_add_seat_commands(OcMatchPage *self);
void oc_match_page_enable_seat_commands(OcMatchPage *self);

/* page-keys.c */

void oc_match_page_add_shortcuts(OcMatchPage *self);
