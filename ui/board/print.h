/* Printing a board, with the pages of ui/render/export.h. */
#pragma once

#include <gtk/gtk.h>

#include "ui/render/picture.h"

/* An operation that is ready for gtk_print_operation_run(). It keeps its own copy of the map and
 * the position, and leaves out the marks. */
GtkPrintOperation *oc_print_operation_new(const OcPicture *picture);
