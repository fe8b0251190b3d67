/* Keeps the keyboard focus in view in a scrolled window. GTK's own "scroll-to-focus" also follows
 * the focus into a popover, which then moves under the pointer in the middle of a click. */
#pragma once

#include <gtk/gtk.h>

/* Takes over the scrolling of the viewport round `content`. */
void oc_scroll_to_focus(GtkWidget *content);
