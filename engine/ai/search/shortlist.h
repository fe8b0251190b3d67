/* The best few of some numbered things, best first. */
#pragma once

#include <glib.h>

#define OC_SHORTLIST_ROOM 24

typedef struct {
    guint room; /* from 1 to OC_SHORTLIST_ROOM */
    guint length;
    guint items[OC_SHORTLIST_ROOM];
    float scores[OC_SHORTLIST_ROOM];
} OcShortlist;

static inline void oc_shortlist_offer(OcShortlist *list, guint item, float score)
{
    if (list->length < list->room)
        list->length++;
    else if (score <= list->scores[list->length - 1])
        return;

    guint i = list->length - 1;
    for (; i > 0 && list->scores[i - 1] < score; i--) {
        list->items[i] = list->items[i - 1];
        list->scores[i] = list->scores[i - 1];
    }
    list->items[i] = item;
    list->scores[i] = score;
}
