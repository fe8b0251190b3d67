#include "app/match/prompt-bar.h"

#include "ui/panels/parts.h"

struct _OcPromptBar {
    GtkBox parent_instance;

    OcFigure *badge;
    GtkWidget *line, *detail;
};

G_DEFINE_FINAL_TYPE(OcPromptBar, oc_prompt_bar, GTK_TYPE_BOX)

void oc_prompt_bar_show(OcPromptBar *self, const OcPrompt *prompt, OcColour badge)
{
    oc_part_set_class(GTK_WIDGET(self), "refusal", prompt->tone == OC_TONE_WARNING);
    oc_part_set_class(GTK_WIDGET(self), "hint", prompt->tone == OC_TONE_HINT);
    oc_figure_show_badge(self->badge, badge);
    oc_part_show_text(self->line, prompt->line);
    oc_part_show_text(self->detail, prompt->detail);
}

static void oc_prompt_bar_class_init(OcPromptBarClass *klass)
{
}

static GtkWidget *add_text(GtkWidget *box, const char *css_class)
{
    GtkWidget *label = oc_part_paragraph(box, css_class);

    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 80,
                 "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return label;
}

static void oc_prompt_bar_init(OcPromptBar *self)
{
    g_object_set(self, "spacing", 8, "hexpand", FALSE, "halign", GTK_ALIGN_CENTER, "valign",
                 GTK_ALIGN_START, "can-target", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "match-prompt");
    self->badge = oc_part_figure(GTK_WIDGET(self), "");

    GtkWidget *texts = oc_part_box(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, 0);

    self->line = add_text(texts, "heading");
    self->detail = add_text(texts, "caption");
}
