#include "ui/panels/parts.h"

#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "ui/panels/roving-focus.h"

#define NAME_KEY "oc-name"

void oc_parts_ensure_types(void)
{
    g_type_ensure(OC_TYPE_FIGURE);
    g_type_ensure(OC_TYPE_METER);
}

void oc_parts_load_style(const char *resource)
{
    GdkDisplay *display = gdk_display_get_default();

    if (g_object_get_data(G_OBJECT(display), resource))
        return;
    g_object_set_data(G_OBJECT(display), resource, GINT_TO_POINTER(TRUE));

    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, resource);
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static gpointer append(GtkWidget *box, GtkWidget *child, const char *classes)
{
    g_auto(GStrv) names = g_strsplit(classes, " ", -1);

    for (char **name = names; *name; name++)
        gtk_widget_add_css_class(child, *name);
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

GtkWidget *oc_part_box(GtkWidget *box, GtkOrientation orientation, int spacing)
{
    return append(box, gtk_box_new(orientation, spacing), "");
}

GtkWidget *oc_part_label(GtkWidget *box, const char *classes)
{
    return append(box,
                  g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                               "single-line-mode", TRUE, NULL),
                  classes);
}

GtkWidget *oc_part_number(GtkWidget *box, const char *classes)
{
    GtkWidget *label = append(box, g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL), classes);

    gtk_widget_add_css_class(label, "numeric");
    return label;
}

GtkWidget *oc_part_paragraph(GtkWidget *box, const char *classes)
{
    return append(box,
                  g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "max-width-chars", 24, "hexpand", TRUE, NULL),
                  classes);
}

OcFigure *oc_part_figure(GtkWidget *box, const char *classes)
{
    return append(box, g_object_new(OC_TYPE_FIGURE, NULL), classes);
}

OcMeter *oc_part_meter(GtkWidget *box)
{
    return append(box, g_object_new(OC_TYPE_METER, NULL), "");
}

GtkWidget *oc_part_button(GtkWidget *box, const char *label, const char *classes)
{
    return append(box,
                  g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, "valign",
                               GTK_ALIGN_CENTER, NULL),
                  classes);
}

GtkWidget *oc_part_list(GtkWidget *box, const char *name)
{
    return adw_bin_get_child(append(box, oc_roving_focus_new(name, GTK_DIR_DOWN), ""));
}

GtkWidget *oc_part_row(GtkWidget *list)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    gtk_list_box_append(GTK_LIST_BOX(list), g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable",
                                                         FALSE, "child", box, NULL));
    return box;
}

void oc_part_clear(GtkWidget *container)
{
    GtkWidget *child;

    while ((child = gtk_widget_get_first_child(container))) {
        if (GTK_IS_LIST_BOX(container))
            gtk_list_box_remove(GTK_LIST_BOX(container), child);
        else
            gtk_box_remove(GTK_BOX(container), child);
    }
}

/* Setting the same text again would lay the window out again. */
static void set_text(GtkWidget *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);
}

void oc_part_print(GtkWidget *label, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = oc_sentence_valist(format, arguments);
    va_end(arguments);
    set_text(label, text);
}

void oc_part_show_text(GtkWidget *label, const char *text)
{
    set_text(label, text ? text : "");
    gtk_widget_set_visible(label, text && *text);
}

void oc_part_set_class(GtkWidget *widget, const char *css_class, gboolean set)
{
    if (set)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

const char *oc_part_get_name(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), NAME_KEY);
}

void oc_part_name(GtkWidget *widget, const char *name)
{
    if (g_strcmp0(oc_part_get_name(widget), name) == 0)
        return;
    g_object_set_data_full(G_OBJECT(widget), NAME_KEY, g_strdup(name), g_free);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static gboolean on_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                 GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, oc_part_get_name(widget));
    return TRUE;
}

/* The tooltip is made on demand, since setting a tooltip's text costs round trips to the X server
 * on GTK 4.8. */
void oc_part_explain(GtkWidget *widget, const char *words)
{
    oc_part_name(widget, words);
    if (gtk_widget_get_has_tooltip(widget))
        return;
    gtk_widget_set_has_tooltip(widget, TRUE);
    g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
}

GdkRGBA oc_part_ink(GtkWidget *widget)
{
    GdkRGBA ink;

    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
    return ink;
}

void oc_part_set_ink(GtkWidget *widget, cairo_t *cr, double alpha)
{
    const GdkRGBA ink = oc_part_ink(widget);

    cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, ink.alpha * alpha);
}

void oc_part_draw_text(GtkWidget *widget, cairo_t *cr, double x, double y, double align,
                       double scale, const char *text)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    int width;
    int height;

    pango_attr_list_insert(attributes, pango_attr_scale_new(scale));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(cr, x - align * width, y - height / 2.0);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

int oc_part_line_height(GtkWidget *widget)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, "M");
    int height;

    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

char *oc_part_signed(gint64 value)
{
    g_autofree char *digits = oc_format_count((guint64)ABS(value));

    return g_strconcat(value < 0 ? "−" : "+", digits, NULL);
}
