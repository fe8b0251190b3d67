/* The line on the result card that says what a match changed in the record, with a button for the
 * next step. It stays hidden until the record has the match.
 *
 * Signals:
 *   play  (OcGame *game)  the person has chosen the suggested match */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/game.h"

#define OC_TYPE_RESULT_NOTE (oc_result_note_get_type())
G_DECLARE_FINAL_TYPE(OcResultNote, oc_result_note, OC, RESULT_NOTE, GtkBox)

/* `fingerprint` identifies the finished game in the record: see record-match.h. */
GtkWidget *oc_result_note_new(OcGame *game, const char *fingerprint);
