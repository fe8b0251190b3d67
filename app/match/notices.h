/* The queue of notices of a match. A notice is a message that stops the match until someone
 * dismisses it, such as the one that passes a shared screen to the next person.
 *
 * Signal:
 *   changed  ()  The first notice is another one, or there is none any more. */
#pragma once

#include "engine/game/game.h"

typedef enum {
    OC_NOTICE_CARD_DRAWN,   /* At a shared screen, a person has ended a turn and earned a card. */
    OC_NOTICE_CLOSING_ROLL, /* A tournament turn has ended with the closing roll, or forfeited it.
                             */
    OC_NOTICE_TURN_BEGINS,  /* At a shared screen, a person's turn begins. */
    OC_NOTICE_TIME_UP,      /* A tournament's clock has run out. */
    OC_NOTICE_PAUSED,       /* Someone has paused a tournament's clock. */
} OcNoticeKind;

typedef struct {
    OcNoticeKind kind;
    OcPlayer player;       /* The notice is about this player. */
    OcCard card;           /* It is OC_NO_CARD if the card limit withheld the card. */
    OcClosingRoll closing; /* It is set for OC_NOTICE_CLOSING_ROLL. */
} OcNotice;

#define OC_TYPE_NOTICES (oc_notices_get_type())
G_DECLARE_FINAL_TYPE(OcNotices, oc_notices, OC, NOTICES, GObject)

/* The queue follows the game, and adds every kind of notice but OC_NOTICE_PAUSED by itself. */
OcNotices *oc_notices_new(OcGame *game);

/* Returns the notice to show, or NULL. It stays valid until it is dismissed or undone. */
const OcNotice *oc_notices_peek(OcNotices *self);

void oc_notices_dismiss(OcNotices *self);

/* Puts an OC_NOTICE_PAUSED ahead of the others. */
void oc_notices_add_pause(OcNotices *self);

/* While moves are being skipped, a closing roll gets a notice only if it ends the match. */
void oc_notices_set_skipping(OcNotices *self, gboolean skipping);

/* Call this when a saved match is opened. If it was left at the start of the turn of one of several
 * people, it queues the notice that begins that turn. */
void oc_notices_resume_match(OcNotices *self);
