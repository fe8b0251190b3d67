/* A list of the saved matches of one kind, unfinished or finished, under a heading. It shows a few
 * at a time, and hides itself when there are none. */
#pragma once

#include <gtk/gtk.h>

#define OC_TYPE_MATCH_LIST (oc_match_list_get_type())
G_DECLARE_FINAL_TYPE(OcMatchList, oc_match_list, OC, MATCH_LIST, GtkBox)

/* Shows the finished or the unfinished ones of an array of OcStoredMatch pointers. */
void oc_match_list_show(OcMatchList *self, GPtrArray *matches, gboolean finished);
