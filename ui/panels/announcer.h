/* An invisible widget that makes a screen reader speak. It may go anywhere inside the window.
 *
 * Property:
 *   game  The OcGame whose rolls, moves, turns and phases it announces by itself, or NULL. */
#pragma once

#include <gtk/gtk.h>

#include "engine/game/game.h"

#define OC_TYPE_ANNOUNCER (oc_announcer_get_type())
G_DECLARE_FINAL_TYPE(OcAnnouncer, oc_announcer, OC, ANNOUNCER, GtkWidget)

void oc_announcer_set_game(OcAnnouncer *self, OcGame *game);

/* Announces plain text. Everything said in one iteration of the main loop is spoken together. */
void oc_announcer_say(OcAnnouncer *self, const char *text);

/* Sets a widget's accessible description, or removes it for NULL. Use this for any widget that can
 * have the focus in a window with an announcer. Before GTK 4.14 an announcement replaces the
 * focused widget's description for a moment, and GTK has no getter with which to restore it. */
void oc_set_accessible_description(GtkWidget *widget, const char *description);
