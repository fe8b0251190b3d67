/* The row for a saved match. It shows the picture, the players and the result or progress, and has
 * the window's commands to continue, replay and delete it. The match is read on another thread once
 * the row is shown. */
#pragma once

#include <gtk/gtk.h>

#include "engine/storage/matches.h"

#define OC_TYPE_MATCH_ROW (oc_match_row_get_type())
G_DECLARE_FINAL_TYPE(OcMatchRow, oc_match_row, OC, MATCH_ROW, GtkListBoxRow)

/* A `featured` row offers only a prominent Continue. */
GtkWidget *oc_match_row_new(const OcStoredMatch *match, gboolean featured);

/* Removes every row of a list. */
void oc_match_rows_clear(GtkListBox *list);
