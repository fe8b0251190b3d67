/* An unseen widget that has a screen reader speak. Put one anywhere inside the window.
 *
 * Property:
 *   game  an OcGame whose rolls, moves, turns and phases it announces by itself, or NULL */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/game.h"

#define OC_TYPE_ANNOUNCER (oc_announcer_get_type())
G_DECLARE_FINAL_TYPE(OcAnnouncer, oc_announcer, OC, ANNOUNCER, GtkWidget)

void oc_announcer_set_game(OcAnnouncer *self, OcGame *game);

/* Announces plain text. Whatever is said in one run of the main loop goes out together. */
void oc_announcer_say(OcAnnouncer *self, const char *text);
