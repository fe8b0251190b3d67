/* This hosts the real application in a test, to be driven through driver.h. */
#pragma once

#include "tests/window/driver.h"

/* Opens a window as `oceano ARGUMENT…` would, and waits until it has the focus. Find its pages with
 * oc_driver_find(window, "@OcMatchPage"), and end it with oc_driver_close(). NULL ends the list. */
GtkWindow *oc_driver_start_app(const char *first_argument, ...);
