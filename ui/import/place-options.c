#include "ui/import/place-options.h"

#include "engine/base/i18n.h"
#include "ui/dialogs/list-labels.h"

/* A list with more entries than this is searched by typing rather than scrolled through. */
#define LONGEST_PLAIN_LIST 12

struct _OcPlaceOptions {
    AdwPreferencesGroup parent_instance;

    /* In the first three lists, entry 0 stands for no property, and entry i + 1 for field i. */
    GtkDropDown *name_field, *group_field, *filter_field, *filter_value;
    GtkWidget *filter_value_row;
    GtkSpinButton *territories;

    OcImportFile *file;
    GStrv fields;
    /* The person made these choices, so they are not guessed. */
    gboolean name_chosen, group_chosen, territories_chosen;
    gboolean updating; /* The program is changing the rows, which is no choice of the person's. */
};

G_DEFINE_FINAL_TYPE(OcPlaceOptions, oc_place_options, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

/* Returns the chosen field's name, or "" for none. */
static const char *chosen_field(const OcPlaceOptions *self, GtkDropDown *list)
{
    const guint position = gtk_drop_down_get_selected(list);

    return position == 0 || position == GTK_INVALID_LIST_POSITION ? "" : self->fields[position - 1];
}

static void choose_field(const OcPlaceOptions *self, GtkDropDown *list, const char *field)
{
    guint position = 0;

    for (guint i = 0; self->fields[i] != NULL; i++)
        if (g_strcmp0(self->fields[i], field) == 0)
            position = i + 1;
    gtk_drop_down_set_selected(list, position);
}

/* Fills a list with `first`, unless that is NULL, and then `entries`. */
static void fill(GtkDropDown *list, const char *first, GStrv entries)
{
    g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)entries);

    if (first != NULL)
        gtk_string_list_splice(model, 0, 0, (const char *[]){first, NULL});
    gtk_drop_down_set_model(list, G_LIST_MODEL(model));
    gtk_drop_down_set_enable_search(list, g_strv_length(entries) > LONGEST_PLAIN_LIST);
}

static void on_choice(OcPlaceOptions *self, GParamSpec *property, GObject *control)
{
    if (self->updating)
        return;
    self->name_chosen |= control == G_OBJECT(self->name_field);
    self->group_chosen |= control == G_OBJECT(self->group_field);
    /* Another filter gives other regions, so the number starts again from all of them. */
    if (control == G_OBJECT(self->filter_field) || control == G_OBJECT(self->filter_value))
        self->territories_chosen = FALSE;
    self->territories_chosen |= control == G_OBJECT(self->territories);
    if (control == G_OBJECT(self->filter_field)) {
        g_auto(GStrv) values =
            oc_import_file_list_values(self->file, chosen_field(self, self->filter_field));

        self->updating = TRUE;
        fill(self->filter_value, NULL, values);
        self->updating = FALSE;
        gtk_widget_set_visible(self->filter_value_row, values[0] != NULL);
    }
    g_signal_emit(self, changed_signal, 0);
}

/* Makes a list searchable, and keeps a long entry from widening its button. */
static void prepare_list(GtkDropDown *list)
{
    g_autoptr(GtkExpression) text =
        gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");
    g_autoptr(GtkListItemFactory) shortening = oc_list_labels_new(PANGO_ELLIPSIZE_END);

    gtk_drop_down_set_expression(list, text);
    gtk_drop_down_set_list_factory(list, gtk_drop_down_get_factory(list));
    gtk_drop_down_set_factory(list, shortening);
}

void oc_place_options_set_file(OcPlaceOptions *self, OcImportFile *file)
{
    self->file = oc_import_file_ref(file);
    self->fields = oc_import_file_list_fields(file);
    self->updating = TRUE;
    fill(self->name_field, C_("names from", "Numbers"), self->fields);
    fill(self->group_field, C_("continents from", "Borders"), self->fields);
    fill(self->filter_field, C_("filter by", "No Filter"), self->fields);
    self->updating = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self), oc_import_file_get_format(file) == OC_IMPORT_PLACES);
}

void oc_place_options_show_result(OcPlaceOptions *self, const OcImportResult *result)
{
    if (oc_import_file_get_format(self->file) != OC_IMPORT_PLACES)
        return;
    self->updating = TRUE;
    choose_field(self, self->name_field, result->name_field);
    choose_field(self, self->group_field, result->group_field);
    if (!self->territories_chosen) {
        gtk_spin_button_set_range(self->territories, OC_IMPORT_MIN_TERRITORIES,
                                  MIN(result->n_regions, OC_MAX_CLASSIC_TERRITORIES));
        gtk_spin_button_set_value(self->territories, result->map->territories->len);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->territories), TRUE);
    self->updating = FALSE;
}

OcImportOptions *oc_place_options_copy(OcPlaceOptions *self)
{
    OcImportOptions *options = g_new0(OcImportOptions, 1);
    GtkStringObject *value = gtk_drop_down_get_selected_item(self->filter_value);

    if (self->name_chosen)
        options->name_field = g_strdup(chosen_field(self, self->name_field));
    if (self->group_chosen)
        options->group_field = g_strdup(chosen_field(self, self->group_field));
    if (value != NULL) {
        options->only_field = g_strdup(chosen_field(self, self->filter_field));
        options->only_value = g_strdup(gtk_string_object_get_string(value));
    }
    if (self->territories_chosen)
        options->territories = (guint)gtk_spin_button_get_value_as_int(self->territories);
    return options;
}

void oc_place_options_free_copy(OcImportOptions *options)
{
    g_free((char *)options->name_field);
    g_free((char *)options->group_field);
    g_free((char *)options->only_field);
    g_free((char *)options->only_value);
    g_free(options);
}

static void oc_place_options_dispose(GObject *object)
{
    /* The lists report a change as they are destroyed. */
    OC_PLACE_OPTIONS(object)->updating = TRUE;
    G_OBJECT_CLASS(oc_place_options_parent_class)->dispose(object);
}

static void oc_place_options_finalize(GObject *object)
{
    OcPlaceOptions *self = OC_PLACE_OPTIONS(object);

    g_clear_pointer(&self->file, oc_import_file_unref);
    g_strfreev(self->fields);
    G_OBJECT_CLASS(oc_place_options_parent_class)->finalize(object);
}

static void oc_place_options_class_init(OcPlaceOptionsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_place_options_dispose;
    G_OBJECT_CLASS(klass)->finalize = oc_place_options_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/import/place-options.ui");
    gtk_widget_class_bind_template_child(widget_class, OcPlaceOptions, name_field);
    gtk_widget_class_bind_template_child(widget_class, OcPlaceOptions, group_field);
    gtk_widget_class_bind_template_child(widget_class, OcPlaceOptions, filter_field);
    gtk_widget_class_bind_template_child(widget_class, OcPlaceOptions, filter_value);
    gtk_widget_class_bind_template_child(widget_class, OcPlaceOptions, filter_value_row);
    gtk_widget_class_bind_template_child(widget_class, OcPlaceOptions, territories);
    gtk_widget_class_bind_template_callback(widget_class, on_choice);
}

static void oc_place_options_init(OcPlaceOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    prepare_list(self->name_field);
    prepare_list(self->group_field);
    prepare_list(self->filter_field);
    prepare_list(self->filter_value);
}
