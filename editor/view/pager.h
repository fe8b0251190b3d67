/* Buttons that page through a long list, with a label such as "13–24 of 500". A form shows only one
 * page of rows, so a map with hundreds of continents or faults refreshes as quickly as any other.
 * The widget hides itself while everything fits on one page.
 *
 * Signals:
 *   "turned" ()  The user chose another page. */
#pragma once

#include <gtk/gtk.h>

#define OC_TYPE_PAGER (oc_pager_get_type())
G_DECLARE_FINAL_TYPE(OcPager, oc_pager, OC, PAGER, GtkBox)

/* Sets the length of the list, and returns how many items are on the current page. If `current`,
 * the index of the selected item or -1, differs from the last call's, its page becomes current. */
guint oc_pager_update(OcPager *self, guint n_items, int current);

/* Returns the index of the first item on the current page. */
guint oc_pager_get_first(OcPager *self);
