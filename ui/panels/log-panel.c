#include "ui/panels/log-panel.h"

#include "ui/board/texture.h"
#include "ui/panels/log-model.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"
#include "ui/panels/roving-focus.h"

#define SPARE_LINES 20  /* This many lines are kept beyond those that fill the panel. */
#define SHORTEST_ROW 14 /* No row is lower than this many pixels. */
#define NEAR_AN_END 8   /* Within this many pixels of an end, the list counts as being at it. */

struct _OcLogPanel {
    OcPanel parent_instance;
    OcLogModel *model;
    GtkListBox *list;
    GtkAdjustment *scroll;
    gboolean rewound;
    gboolean following; /* The newest line is kept in view until the reader scrolls back. */
    double place;       /* While earlier lines load, this is the reader's distance from the end. */
    guint idle_id;
};

G_DEFINE_FINAL_TYPE(OcLogPanel, oc_log_panel, OC_TYPE_PANEL)

/* Dims the details of a line, which follow its line break. */
static void quieten_details(GtkLabel *label)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *quiet = pango_attr_foreground_alpha_new(G_MAXUINT16 / 10 * 7);

    quiet->start_index = (guint)strcspn(gtk_label_get_text(label), "\n");
    pango_attr_list_insert(attributes, quiet);
    if (!(oc_look_current() & OC_LOOK_HIGH_CONTRAST))
        gtk_label_set_attributes(label, attributes);
}

static GtkWidget *make_row(OcGame *game, const OcLogLine *line)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);
    g_autofree char *text = oc_log_line_text(line, game);

    if (line->kind == OC_LOG_HEADING || line->kind == OC_LOG_VICTORY) {
        gtk_widget_add_css_class(box, "turn");
        if (line->player != OC_NOBODY)
            oc_figure_show_badge(oc_part_figure(box, ""), oc_panel_colour(game, line->player));
    }

    GtkWidget *label = oc_part_paragraph(box, "");
    oc_part_show_text(label, text);
    quieten_details(GTK_LABEL(label));
    oc_part_name(row, text);
    return row;
}

static void on_lines_changed(OcLogPanel *self, guint position, guint removed, guint added)
{
    OcGame *game = oc_panel_get_game(OC_PANEL(self));

    for (guint i = 0; i < removed; i++)
        gtk_list_box_remove(self->list,
                            GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, (int)position)));
    for (guint i = position; i < position + added; i++)
        gtk_list_box_insert(self->list, make_row(game, oc_log_model_get_line(self->model, i)),
                            (int)i);
}

static double end_of(GtkAdjustment *scroll)
{
    return gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_page_size(scroll);
}

/* Keeps the end in view, or the reader's place; at the start, it brings earlier lines back. */
static void keep_up(gpointer data)
{
    OcLogPanel *self = data;

    if (self->following || self->place > 0)
        gtk_adjustment_set_value(self->scroll,
                                 end_of(self->scroll) - (self->following ? 0 : self->place));
    self->place = 0;
    self->idle_id = 0;

    const double value = gtk_adjustment_get_value(self->scroll);
    if (value < NEAR_AN_END && !self->rewound &&
        oc_log_model_show_earlier(self->model, SPARE_LINES))
        self->place = end_of(self->scroll) - value;
}

static void queue_keep_up(OcLogPanel *self)
{
    if (self->idle_id == 0)
        self->idle_id = g_idle_add_once(keep_up, self);
}

static void on_scrolled(OcLogPanel *self)
{
    if (self->idle_id != 0 || self->place > 0)
        return;
    self->following = gtk_adjustment_get_value(self->scroll) > end_of(self->scroll) - NEAR_AN_END;
    if (!self->following)
        queue_keep_up(self);
}

static void update(OcPanel *panel, OcGame *game)
{
    OcLogPanel *self = OC_LOG_PANEL(panel);
    const guint n_lines =
        (guint)gtk_widget_get_height(GTK_WIDGET(self)) / SHORTEST_ROW + SPARE_LINES;

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->following = self->following || self->rewound;
    oc_log_model_keep_last(self->model, self->following ? n_lines : 0);
    oc_log_model_sync(self->model, game, self->rewound);
    if (self->rewound)
        queue_keep_up(self);
    self->rewound = FALSE;
}

static void forget(OcPanel *panel)
{
    OC_LOG_PANEL(panel)->rewound = TRUE;
    oc_log_model_clear(OC_LOG_PANEL(panel)->model);
}

static void on_rewound(OcLogPanel *self)
{
    self->rewound = TRUE;
}

/* A panel that is out of sight does not read the history. */
static void oc_log_panel_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_log_panel_parent_class)->map(widget);
    oc_panel_queue_update(OC_PANEL(widget));
}

static void oc_log_panel_dispose(GObject *object)
{
    G_OBJECT_CLASS(oc_log_panel_parent_class)->dispose(object);
    g_clear_handle_id(&OC_LOG_PANEL(object)->idle_id, g_source_remove);
    g_clear_object(&OC_LOG_PANEL(object)->model);
}

static void oc_log_panel_class_init(OcLogPanelClass *klass)
{
    static const char *const signals[] = {"acted", NULL};
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_log_panel_dispose;
    GTK_WIDGET_CLASS(klass)->map = oc_log_panel_map;
    panel_class->signals = signals;
    panel_class->forget = forget;
    panel_class->update = update;
}

static void oc_log_panel_init(OcLogPanel *self)
{
    GtkWidget *stop = oc_roving_focus_new(C_("panel", "Log"), GTK_DIR_UP);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", stop, NULL);
    GtkScrolledWindow *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "name", "scroller", "hscrollbar-policy", GTK_POLICY_NEVER,
        "focusable", FALSE, "min-content-height", 60, "vexpand", TRUE, "child", viewport, NULL);

    self->model = g_object_new(OC_TYPE_LOG_MODEL, NULL);
    self->list = GTK_LIST_BOX(adw_bin_get_child(ADW_BIN(stop)));
    self->scroll = gtk_scrolled_window_get_vadjustment(scroller);
    gtk_widget_add_css_class(GTK_WIDGET(self), "log");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(scroller));

    g_signal_connect_swapped(self->model, "lines-changed", G_CALLBACK(on_lines_changed), self);
    g_signal_connect_object(self->scroll, "changed", G_CALLBACK(queue_keep_up), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(on_scrolled), self,
                            G_CONNECT_SWAPPED);
    oc_panel_connect(OC_PANEL(self), "rewound", G_CALLBACK(on_rewound));
    /* A new name changes every line. */
    oc_panel_connect(OC_PANEL(self), "seat-changed", G_CALLBACK(forget));
}
