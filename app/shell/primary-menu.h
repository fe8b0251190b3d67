/* The entries of the main menu that every page shares. They activate the window's actions. */
#pragma once

#include <gio/gio.h>

/* Returns a new menu. The start page's also leads to the guided matches. */
GMenuModel *oc_primary_menu_new(gboolean for_start_page);
