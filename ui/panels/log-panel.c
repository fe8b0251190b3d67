#include "ui/panels/log-panel.h"

#include "ui/board/texture.h"
#include "ui/panels/log-model.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

#define NEAR_THE_END 8 /* pixels */

struct _OcLogPanel {
    OcPanel parent_instance;
    GtkScrolledWindow *scroller;
    
    OcLogModel *model;
    gboolean rewound;
gboolean following; /* the match, as it does until the reader scrolls back */
guint follow_id;
gint64 settling; /* the frame in which the list answers the last jump to the end */
};

G_DEFINE_FINAL_TYPE(OcLogPanel, oc_log_panel, OC_TYPE_PANEL)

static void setup_row(OcLogPanel *self, GtkListItem *item)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    oc_part_figure(box, "");
    oc_part_paragraph(box, "");
    gtk_list_item_set_child(item, box);
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_selectable(item, FALSE);
}

/* What follows a line break is detail, and is quieter. */
static void quieten_details(GtkLabel *label)
{
    const char *text = gtk_label_get_text(label);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *quiet = pango_attr_foreground_alpha_new(G_MAXUINT16 / 4 * 3);

    quiet->start_index = (guint)strcspn(text, "\n");
    pango_attr_list_insert(attributes, quiet);
    gtk_label_set_attributes(label, oc_look_current() & OC_LOOK_HIGH_CONTRAST ? NULL : attributes);
}

static void bind_row(OcLogPanel *self, GtkListItem *item)
{
    OcGame *game = oc_panel_get_game(OC_PANEL(self));

    if (!game)
        return;

    const OcLogLine *line = oc_log_model_get_line(self->model, gtk_list_item_get_position(item));
    const gboolean heading = line->kind == OC_LOG_HEADING || line->kind == OC_LOG_VICTORY;
    g_autofree char *text = oc_log_line_text(line, game);
    GtkWidget *box = gtk_list_item_get_child(item);
    GtkWidget *badge = gtk_widget_get_first_child(box);

    oc_figure_show_badge(OC_FIGURE(badge), oc_panel_colour(game, line->player));
    gtk_widget_set_visible(badge, heading);
    oc_part_set_class(box, "turn", heading);
    oc_part_show_text(gtk_widget_get_last_child(box), text);
    quieten_details(GTK_LABEL(gtk_widget_get_last_child(box)));
oc_part_name(gtk_widget_get_parent(box), text);
}

static double distance_to_end(GtkAdjustment *scroll)
{
    return gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_page_size(scroll) - gtk_adjustment_get_value(scroll);
}

static gint64 count_frames(OcLogPanel *self)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self));

    return clock ? gdk_frame_clock_get_frame_counter(clock) : 0;
}

static void follow(gpointer data)
{
    OcLogPanel *self = data;
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);

    if (distance_to_end(scroll) > 0) {
gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
self->settling = count_frames(self) + 1;
}
    self->follow_id = 0;
}

/* The list guesses the height of rows that it has not made, so its end moves as it is scrolled to. */
static void queue_follow(OcLogPanel *self)
{
    if (self->following && self->follow_id == 0)
        self->follow_id = g_idle_add_once(follow, self);
}

static void on_scrolled(OcLogPanel *self, GtkAdjustment *scroll)
{
    if (self->follow_id != 0 || count_frames(self) == self->settling)
queue_follow(self);
else
self->following = distance_to_end(scroll) < NEAR_THE_END;
}

static void update(OcPanel *panel, OcGame *game)
{
    OcLogPanel *self = OC_LOG_PANEL(panel);

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    oc_log_model_sync(self->model, game, self->rewound);
    self->following = self->following || self->rewound;
    self->rewound = FALSE;
    queue_follow(self);
}

static void forget(OcPanel *panel)
{
    OC_LOG_PANEL(panel)->following = TRUE;
oc_log_model_clear(OC_LOG_PANEL(panel)->model);
}

static void on_rewound(OcLogPanel *self)
{
    self->rewound = TRUE;
}

/* Out of sight, it reads nothing. */
static void oc_log_panel_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_log_panel_parent_class)->map(widget);
    oc_panel_queue_update(OC_PANEL(widget));
}

static void oc_log_panel_dispose(GObject *object)
{
    OcLogPanel *self = OC_LOG_PANEL(object);

    self->following = FALSE;
    g_clear_handle_id(&self->follow_id, g_source_remove);
    G_OBJECT_CLASS(oc_log_panel_parent_class)->dispose(object);
}

static void oc_log_panel_class_init(OcLogPanelClass *klass)
{
    static const char *const signals[] = {"acted", NULL};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_log_panel_dispose;
widget_class->map = oc_log_panel_map;
    panel_class->signals = signals;
    panel_class->forget = forget;
    panel_class->update = update;

    g_type_ensure(OC_TYPE_LOG_MODEL);
    gtk_widget_class_set_template_from_resource(widget_class, OC_PANEL_RESOURCE("log-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcLogPanel, scroller);
    
    gtk_widget_class_bind_template_child(widget_class, OcLogPanel, model);
    gtk_widget_class_bind_template_callback(widget_class, setup_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
}

static void oc_log_panel_init(OcLogPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
g_signal_connect_object(scroll, "changed", G_CALLBACK(queue_follow), self, G_CONNECT_SWAPPED);
g_signal_connect_object(scroll, "value-changed", G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
    oc_panel_connect(OC_PANEL(self), "rewound", G_CALLBACK(on_rewound));
    /* A new name changes every line. */
    oc_panel_connect(OC_PANEL(self), "seat-changed", G_CALLBACK(forget));
}
