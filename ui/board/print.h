/* Prints the pages of ui/render/printout.h through GTK's print dialog. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/picture.h"

/* Returns an operation that is ready for gtk_print_operation_run(). It keeps its own copy of the
 * picture, paints each page on another thread, and shows GTK's progress dialog with Cancel. */
GtkPrintOperation *oc_print_operation_new(const OcPicture *picture);
