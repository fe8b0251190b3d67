/* A factory for the entries of drop-down lists. The factories of GTK and libadwaita each fix how a
 * long entry is shortened, and this one lets the caller choose. */
#pragma once

#include <gtk/gtk.h>

/* Returns a factory that shows each GtkStringObject as a label of plain text. */
GtkListItemFactory *oc_list_labels_new(PangoEllipsizeMode ellipsize);
