/* Drives windows of this very process with real pointer and key input, sent through the X server.
 * Run such a test with `with_display` (see meson.build here). Nothing waits for a length of time:
 * each function returns once its input has been handled, and fails the test if it never is. */
#pragma once

#include <adwaita.h>

/* Instead of g_test_init(). Sets the language from $LANGUAGE, turns GTK's animations off, and
 * counts the guided match as already offered. */
void oc_driver_init(int *argc, char ***argv);

/* Shows a widget alone in a new window, inside a toast overlay, and waits until it has the focus.
 */
GtkWindow *oc_driver_host(GtkWidget *widget, int width, int height);

/* Presents a window, and waits until it is drawn and has the focus. */
void oc_driver_present(GtkWindow *window);

void oc_driver_resize(GtkWindow *window, int width, int height);

/* Destroys a window without asking, and the dialogs over it. */
void oc_driver_close(GtkWindow *window);

/* Waiting */

/* Runs the main loop until an expression is true, for at most $OCEANO_PATIENCE seconds (120). */
#define OC_WAIT_UNTIL(condition)                                                                   \
    for (const gint64 since_ = g_get_monotonic_time(); !(condition);)                              \
    oc_driver_iterate(since_, #condition, G_STRLOC)

void oc_driver_iterate(gint64 since, const char *what, const char *where);

/* Handles what is pending, and lets every window lay itself out and draw a frame. */
void oc_driver_settle(void);

/* Finding. Only mapped widgets count. `root` is a widget to look in, or NULL for every window, the
 * newest first. `what` is one of:
 *
 *   "Start"     the text of a label or the tooltip of a widget, without the mnemonic's underscore
 *   "*armies*"  the same, as a pattern
 *   "#name"     the id of a widget in its .ui file, or its gtk_widget_set_name()
 *   "@OcBoard"  the name of its type
 *   "!win.undo" the action of a button */

/* Returns NULL if there is none just now. */
GtkWidget *oc_driver_lookup(gpointer root, const char *what);

/* Waits until there is one. */
GtkWidget *oc_driver_find(gpointer root, const char *what);

/* Input. Points are in the widget's own coordinates. */

/* Finds a widget, waits until it is sensitive, and clicks it. */
void oc_driver_press(gpointer root, const char *what);

/* Scrolls the widget into view and clicks its middle. */
void oc_driver_click(gpointer widget);

void oc_driver_move_to(gpointer widget, double x, double y);

/* `button` is 1 to 3, or 4 and 5 for the wheel. Two calls never make a double click. */
void oc_driver_click_at(gpointer widget, double x, double y, guint button);
void oc_driver_double_click_at(gpointer widget, double x, double y);

/* Presses or releases a button where the pointer is, for gestures of any shape. */
void oc_driver_button(guint button, gboolean down);

/* Drags with the first button along a straight line. */
void oc_driver_drag(gpointer widget, double x0, double y0, double x1, double y1);

/* One key in xdotool's words: "Return", "ctrl+z", "shift+Tab". */
void oc_driver_key(const char *key);

/* Holds or releases a key, such as "shift". */
void oc_driver_hold(const char *key, gboolean down);

void oc_driver_type(const char *text);

/* Answers the file chooser that is open, or about to open, with a path. */
void oc_driver_choose_file(const char *path);

/* If $OCEANO_SCREENSHOTS names a folder, saves NAME.png there: the window, with whatever lies over
 * it. Otherwise it does nothing. */
void oc_driver_screenshot(GtkWindow *window, const char *name);
