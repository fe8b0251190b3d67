#include "ui/panels/log-panel.h"

#include "ui/panels/log-model.h"
#include "ui/panels/panel-private.h"
#include "ui/panels/parts.h"

#define NEAR_THE_END 48 /* pixels */

struct _OcLogPanel {
    OcPanel parent_instance;
    GtkScrolledWindow *scroller;
    GtkWidget *list;
    OcLogModel *model;
    gboolean rewound;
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
    oc_part_name(gtk_widget_get_parent(box), text);
}

/* The log follows the match, unless the reader has scrolled back. */
static void update(OcPanel *panel, OcGame *game)
{
    OcLogPanel *self = OC_LOG_PANEL(panel);
    GListModel *model = G_LIST_MODEL(self->model);

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
    const double below = gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_value(scroll) -
                         gtk_adjustment_get_page_size(scroll);
    const gboolean follow =
        self->rewound || g_list_model_get_n_items(model) == 0 || below < NEAR_THE_END;

    oc_log_model_sync(self->model, game, self->rewound);
    self->rewound = FALSE;
    if (follow)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u",
                                   g_list_model_get_n_items(model) - 1);
}

static void forget(OcPanel *panel)
{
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

static void oc_log_panel_class_init(OcLogPanelClass *klass)
{
    static const char *const signals[] = {"acted", NULL};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OcPanelClass *panel_class = OC_PANEL_CLASS(klass);

    widget_class->map = oc_log_panel_map;
    panel_class->signals = signals;
    panel_class->forget = forget;
    panel_class->update = update;

    g_type_ensure(OC_TYPE_LOG_MODEL);
    gtk_widget_class_set_template_from_resource(widget_class, OC_PANEL_RESOURCE("log-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcLogPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, OcLogPanel, list);
    gtk_widget_class_bind_template_child(widget_class, OcLogPanel, model);
    gtk_widget_class_bind_template_callback(widget_class, setup_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
}

static void oc_log_panel_init(OcLogPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_panel_connect(OC_PANEL(self), "rewound", G_CALLBACK(on_rewound));
    /* A new name changes every line. */
    oc_panel_connect(OC_PANEL(self), "seat-changed", G_CALLBACK(forget));
}
