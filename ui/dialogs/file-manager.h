/* Shows a file in the desktop's file manager. */
#pragma once

#include <gtk/gtk.h>

/* Opens the file's folder, with the file selected if the file manager can do that. If nothing can
 * open the folder, a dialog over the window of `owner` gives the path instead. */
void oc_show_in_folder(GtkWidget *owner, const char *path);
