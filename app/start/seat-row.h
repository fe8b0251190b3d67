/* The row of the set-up that chooses one player's colour, name and level.
 *
 * Signals:
 *   changed  ()  the person changed this seat in the choices */
#pragma once

#include <gtk/gtk.h>

#include "app/start/choices.h"

#define OC_TYPE_SEAT_ROW (oc_seat_row_get_type())
G_DECLARE_FINAL_TYPE(OcSeatRow, oc_seat_row, OC, SEAT_ROW, GtkListBoxRow)

/* `choices` must outlive the row. */
OcSeatRow *oc_seat_row_new(OcChoices *choices, guint seat);

/* Shows the seat again, after a change that was made elsewhere. */
void oc_seat_row_update(OcSeatRow *self);
