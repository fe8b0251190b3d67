/* The card over the board that shows one notice. Its button activates "turn.go-on". */
#pragma once

#include <gtk/gtk.h>

#include "app/match/notices.h"

#define OC_TYPE_NOTICE_CARD (oc_notice_card_get_type())
G_DECLARE_FINAL_TYPE(OcNoticeCard, oc_notice_card, OC, NOTICE_CARD, GtkBox)

OcNoticeCard *oc_notice_card_new(const OcNotice *notice, OcGame *game);

/* Returns all the words of the card, for a screen reader. */
const char *oc_notice_card_get_text(OcNoticeCard *self);
