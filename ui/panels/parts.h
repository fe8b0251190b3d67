/* Helper functions that build and update the small widgets of which panels are made. All text given
 * to them is plain text, never markup. */
#pragma once

#include <gtk/gtk.h>

#include "ui/panels/figure.h"
#include "ui/panels/meter.h"

void oc_parts_ensure_types(void);

/* Adds a style sheet to the display, unless it is there already. */
void oc_parts_load_style(const char *resource);

/* These append a new widget to a GtkBox. `classes` are style classes with spaces between. */
GtkWidget *oc_part_box(GtkWidget *box, GtkOrientation orientation, int spacing);
GtkWidget *oc_part_label(GtkWidget *box, const char *classes);  /* It is ellipsized to fit. */
GtkWidget *oc_part_number(GtkWidget *box, const char *classes); /* It is never ellipsized. */
GtkWidget *oc_part_paragraph(GtkWidget *box, const char *classes);
OcFigure *oc_part_figure(GtkWidget *box, const char *classes);
OcMeter *oc_part_meter(GtkWidget *box);
GtkWidget *oc_part_button(GtkWidget *box, const char *label, const char *classes);

/* Appends a new OcRovingFocus with an accessible name, and returns its GtkListBox. */
GtkWidget *oc_part_list(GtkWidget *box, const char *name);

/* Appends a row to a GtkListBox and returns the horizontal box inside it. */
GtkWidget *oc_part_row(GtkWidget *list);

/* Empties a GtkBox or a GtkListBox. */
void oc_part_clear(GtkWidget *container);

/* Sets a label's text as oc_sentence() formats it, so the arguments may be nouns. */
void oc_part_print(GtkWidget *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets a label's text, and hides it if there is none. */
void oc_part_show_text(GtkWidget *label, const char *text);

void oc_part_set_class(GtkWidget *widget, const char *css_class, gboolean set);

/* Sets the accessible name, if it has changed: a screen reader is told of every setting. */
void oc_part_name(GtkWidget *widget, const char *name);
const char *oc_part_get_name(GtkWidget *widget);

/* Gives the same words as the accessible name and as the tooltip. */
void oc_part_explain(GtkWidget *widget, const char *words);

/* These get the colour of a widget's text, or make it Cairo's source, for custom drawing. */
GdkRGBA oc_part_ink(GtkWidget *widget);
void oc_part_set_ink(GtkWidget *widget, cairo_t *cr, double alpha);

/* Draws a line of text in the widget's font at `scale` times its size, centred on `y`. `align` runs
 * from 0, which starts the text at `x`, to 1, which ends it there. */
void oc_part_draw_text(GtkWidget *widget, cairo_t *cr, double x, double y, double align,
                       double scale, const char *text);

/* Returns the height of a line of text in a widget's font, in pixels. */
int oc_part_line_height(GtkWidget *widget);

/* Returns "+3" or "−3", with a true minus sign. */
char *oc_part_signed(gint64 value);
