/* The side panel's form that edits the map's name, author and description. */
#include "editor/view/forms.h"

#include "editor/model/map-name.h"
#include "editor/view/name-fields.h"
#include "engine/base/i18n.h"

struct _OcDetailsForm {
    OcForm parent_instance;

    OcNameFields names;
    AdwEntryRow *name, *other_name, *author;
    GtkTextView *description, *other_description;
    GtkLabel *other_title, *figures;
};

G_DEFINE_FINAL_TYPE(OcDetailsForm, oc_details_form, OC_TYPE_FORM)

static char *text_of(GtkTextView *view)
{
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(view), "text", &text, NULL);
    return text;
}

static void show_text(GtkTextView *view, const char *text)
{
    g_autofree char *shown = text_of(view);
    if (!g_str_equal(shown, text))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), text, -1);
}

/* An optional text that is empty is left out of the file. */
static void drop_if_empty(OcText *text)
{
    if (oc_text_max_length(text) == 0 && !text->extras)
        oc_text_clear(text);
}

static void on_row_changed(OcDetailsForm *self, AdwEntryRow *row)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    if (row == self->author) {
        const char *language =
            oc_text_in(&map->author, oc_i18n_language()) ? oc_i18n_language() : "en";
        oc_text_set_in(&map->author, language, gtk_editable_get_text(GTK_EDITABLE(row)));
        drop_if_empty(&map->author);
    } else if (row == self->name && oc_map_name_is_built_in(map)) {
        /* A renamed copy of a built-in map does not keep the original's name in other languages. */
        oc_map_name_replace(map, gtk_editable_get_text(GTK_EDITABLE(row)));
    } else {
        oc_name_fields_read(&self->names, &map->name);
    }
    oc_form_commit(self, map, GTK_WIDGET(row), NULL);
}

static void on_description_changed(OcDetailsForm *self, GtkTextBuffer *buffer)
{
    g_autoptr(OcMap) map = oc_form_begin(self);
    if (!map)
        return;
    g_autofree char *own = text_of(self->description);
    g_autofree char *other = text_of(self->other_description);
    const gboolean first = buffer == gtk_text_view_get_buffer(self->description);
    oc_bilingual_join(&map->description, own, other);
    drop_if_empty(&map->description);
    oc_form_commit(self, map, GTK_WIDGET(first ? self->description : self->other_description),
                   NULL);
}

static char *describe_size(const OcMap *map)
{
    const guint n_hexes = oc_map_count_hexes(map), n_pieces = oc_map_count_pieces(map);
    g_autofree char *count = oc_format_count(n_hexes);
    g_autofree char *hexes = g_strdup_printf(oc_ngettext("%s hex", "%s hexes", n_hexes), count);
    g_autofree char *pieces =
        map->mode == OC_MODE_DUEL
            ? g_strdup_printf(oc_ngettext("%u tile", "%u tiles", n_pieces), n_pieces)
            : g_strdup_printf(oc_ngettext("%u territory", "%u territories", n_pieces), n_pieces);
    return g_strjoin(" · ", pieces, hexes, NULL);
}

static void refresh(OcForm *form, const OcMap *map, const OcToolOptions *options)
{
    OcDetailsForm *self = OC_DETAILS_FORM(form);
    g_autofree char *size = describe_size(map);
    const char *own = NULL, *other = NULL;

    oc_name_fields_show(&self->names, &map->name);
    oc_form_set_text(self->author, oc_text_get(&map->author));
    oc_bilingual_split(&map->description, &own, &other);
    show_text(self->description, own);
    show_text(self->other_description, other);
    gtk_label_set_text(self->figures, size);
}

static void oc_details_form_class_init(OcDetailsFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    OC_FORM_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                OC_EDITOR_RESOURCE("details-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcDetailsForm, name);
    gtk_widget_class_bind_template_child(widget_class, OcDetailsForm, other_name);
    gtk_widget_class_bind_template_child(widget_class, OcDetailsForm, author);
    gtk_widget_class_bind_template_child(widget_class, OcDetailsForm, description);
    gtk_widget_class_bind_template_child(widget_class, OcDetailsForm, other_description);
    gtk_widget_class_bind_template_child(widget_class, OcDetailsForm, other_title);
    gtk_widget_class_bind_template_child(widget_class, OcDetailsForm, figures);
    gtk_widget_class_bind_template_callback(widget_class, on_row_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_description_changed);
}

static void oc_details_form_init(OcDetailsForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_name_fields_init(&self->names, self->name, self->other_name);
    oc_name_row_limit(self->author);
    gtk_label_set_text(self->other_title, oc_bilingual_description_title());
}

void oc_details_form_focus_name(OcDetailsForm *self)
{
    oc_form_focus_field(self, self->name);
}
