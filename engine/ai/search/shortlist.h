/* A shortlist keeps the few numbered items with the highest scores, best first. */
#pragma once

#include <glib.h>

#define OC_SHORTLIST_ROOM 24

typedef struct {
    guint room; /* It keeps this many, from 1 to OC_SHORTLIST_ROOM. */
    guint length;
    guint items[OC_SHORTLIST_ROOM];
    float scores[OC_SHORTLIST_ROOM];
} OcShortlist;

/* Adds an item if there is room, or if it is better than the worst one, which it then replaces. */
static inline void oc_shortlist_offer(OcShortlist *list, guint item, float score)
{
    if (list->length < list->room)
        list->length++;
    else if (list->length == 0 || score <= list->scores[list->length - 1])
        return;

    guint i = list->length - 1;
    for (; i > 0 && list->scores[i - 1] < score; i--) {
        list->items[i] = list->items[i - 1];
        list->scores[i] = list->scores[i - 1];
    }
    list->items[i] = item;
    list->scores[i] = score;
}
