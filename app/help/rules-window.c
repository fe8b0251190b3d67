#include "app/help/rules-window.h"

#include "app/help/chapters.h"
#include "engine/base/i18n.h"
#include "ui/panels/parts.h"

#define RESOURCE(name) "/games/oceano/Oceano/help/" name

struct _OcRulesWindow {
    AdwWindow parent_instance;
    GtkListBox *contents;
    GtkScrolledWindow *scroller;
    AdwClamp *clamp;
    OcChapter chapter;
};

G_DEFINE_FINAL_TYPE(OcRulesWindow, oc_rules_window, ADW_TYPE_WINDOW)

/* A paragraph takes the focus, so that Tab reads the chapter through to a screen reader. */
static GtkWidget *add_text(GtkWidget *box, const char *classes, const char *text)
{
    GtkWidget *label = oc_part_paragraph(box, classes);

    g_object_set(label, "label", text, "max-width-chars", -1, "selectable", TRUE, NULL);
    return label;
}

/* Adds a rule that is not published, under a label that says where it comes from. */
static void add_marked(GtkWidget *page, const char *css_class, const char *source, const char *text)
{
    GtkWidget *box = oc_part_box(page, GTK_ORIENTATION_VERTICAL, 2);
    g_autofree char *words = g_strdup_printf("%s: %s", source, text);

    gtk_widget_add_css_class(box, css_class);
    oc_part_print(oc_part_label(box, "caption-heading source"), "%s", source);
    oc_part_name(add_text(box, "prose", text), words);
}

static void add_illustration(GtkWidget *page, OcIllustration which, const char *caption)
{
    GtkWidget *box = oc_part_box(page, GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *illustration = oc_illustration_new(which);

    gtk_widget_add_css_class(box, "illustration");
    oc_part_name(illustration, caption);
    gtk_box_append(GTK_BOX(box), illustration);
    g_object_set(add_text(box, "caption", caption), "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER,
                 NULL);
}

static GtkWidget *make_page(OcChapter chapter)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gboolean has_rulings = FALSE, has_fan_rules = FALSE;

    gtk_widget_add_css_class(page, "page");
    gtk_widget_set_valign(page, GTK_ALIGN_START);
    add_text(page, "title-1", oc_chapter_title(chapter));
    for (const OcBlock *block = oc_chapter_blocks(chapter); block->kind != OC_BLOCK_END; block++) {
        const char *text = _(block->text);

        if (block->kind == OC_BLOCK_OURS)
            add_marked(page, "ours", _("Our ruling"), text);
        else if (block->kind == OC_BLOCK_FANS)
            add_marked(page, "fans", _("Fans’ rule"), text);
        else if (block->kind == OC_BLOCK_ILLUSTRATION)
            add_illustration(page, block->illustration, text);
        else
            add_text(page, block->kind == OC_BLOCK_HEADING ? "title-3" : "prose", text);
        has_rulings = has_rulings || block->kind == OC_BLOCK_OURS;
        has_fan_rules = has_fan_rules || block->kind == OC_BLOCK_FANS;
    }
    if (has_fan_rules)
        add_text(
            page, "caption footnote",
            _("“Fans’ rule” marks a rule that we found only among players or in their programs, "
              "and “Our ruling” a point that we had to decide. The rest is published, and "
              "told in our own words."));
    else if (has_rulings)
        add_text(page, "caption footnote",
                 _("“Our ruling” marks a point on which we found no published rule and chose one. "
                   "The rest is the published game, told in our own words."));
    return page;
}

static void on_row_selected(OcRulesWindow *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    self->chapter = gtk_list_box_row_get_index(row);
    adw_clamp_set_child(self->clamp, make_page(self->chapter));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void show_chapter(OcRulesWindow *self, OcChapter chapter)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->contents, (int)chapter);

    gtk_list_box_select_row(self->contents, row);
    gtk_widget_grab_focus(GTK_WIDGET(row));
}

void oc_rules_window_retranslate(OcRulesWindow *self)
{
    g_return_if_fail(OC_IS_RULES_WINDOW(self));

    const OcChapter current = self->chapter;

    gtk_window_set_title(GTK_WINDOW(self), C_("window title", "Rules"));
    oc_part_name(GTK_WIDGET(self->contents), _("Chapters"));
    oc_part_clear(GTK_WIDGET(self->contents));
    for (OcChapter chapter = 0; chapter < OC_N_CHAPTERS; chapter++) {
        GtkWidget *box = oc_part_row(GTK_WIDGET(self->contents));
        oc_part_print(oc_part_number(box, ""), "%s", oc_chapter_title(chapter));
        oc_part_name(gtk_widget_get_parent(box), oc_chapter_title(chapter));
    }
    show_chapter(self, current);
}

static OcRulesWindow *find_open(GtkWindow *parent)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (OC_IS_RULES_WINDOW(window) && gtk_window_get_transient_for(window) == parent)
            return OC_RULES_WINDOW(window);
    }
    return NULL;
}

OcRulesWindow *oc_rules_window_present(GtkWindow *parent, OcChapter chapter)
{
    g_return_val_if_fail(chapter < OC_N_CHAPTERS, NULL);

    OcRulesWindow *self = find_open(parent);

    if (self) {
        show_chapter(self, chapter);
    } else {
        self = g_object_new(OC_TYPE_RULES_WINDOW, "transient-for", parent, NULL);
        self->chapter = chapter;
        oc_rules_window_retranslate(self);
    }
    gtk_window_present(GTK_WINDOW(self));
    return self;
}

/* Page Up and Page Down turn the page wherever the focus is. */
static gboolean on_key(OcRulesWindow *self, guint key)
{
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
    const double step = gtk_adjustment_get_page_increment(scroll);

    if (key != GDK_KEY_Page_Up && key != GDK_KEY_Page_Down)
        return GDK_EVENT_PROPAGATE;
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) +
                                         (key == GDK_KEY_Page_Up ? -step : step));
    return GDK_EVENT_STOP;
}

static void oc_rules_window_class_init(OcRulesWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    oc_parts_load_style("/games/oceano/Oceano/panels/panels.css");
    oc_parts_load_style(RESOURCE("rules.css"));
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("rules-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcRulesWindow, contents);
    gtk_widget_class_bind_template_child(widget_class, OcRulesWindow, scroller);
    gtk_widget_class_bind_template_child(widget_class, OcRulesWindow, clamp);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
}

static void oc_rules_window_init(OcRulesWindow *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
