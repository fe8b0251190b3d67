/* What the driver's files share. */
#pragma once

#include "tests/window/driver.h"

/* Starts counting the input events that reach this process. */
void oc_driver_watch_input(void);

/* Where a point of a widget is on the screen, in device pixels. */
GdkRectangle oc_driver_screen_area(GtkWidget *widget, double x, double y);

/* Runs a program to its end, with the main loop running, and fails the test if it fails. */
void oc_driver_run(const char *const *argv);
