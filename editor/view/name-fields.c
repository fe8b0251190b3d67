#include "editor/view/name-fields.h"

#include "editor/view/form.h"
#include "editor/view/shortcuts.h"
#include "engine/base/i18n.h"

static gboolean speaks_italian(void)
{
    return g_str_equal(oc_i18n_language(), "it");
}

static const char *own_language(void)
{
    return speaks_italian() ? "it" : "en";
}

static const char *other_language(void)
{
    return speaks_italian() ? "en" : "it";
}

void oc_bilingual_split(const OcText *text, const char **own, const char **other)
{
    const char *english = text->en ? text->en : "", *italian = oc_text_in(text, "it");
    *own = italian && speaks_italian() ? italian : english;
    *other = !italian ? "" : speaks_italian() ? english : italian;
}

void oc_bilingual_join(OcText *text, const char *own, const char *other)
{
    if (!*other)
        oc_text_set(text, own, NULL);
    else if (speaks_italian())
        oc_text_set(text, other, own);
    else
        oc_text_set(text, own, other);
}

const char *oc_bilingual_description_title(void)
{
    return speaks_italian() ? _("Description in English") : _("Description in Italian");
}

void oc_name_row_limit(AdwEntryRow *row)
{
    gtk_text_set_max_length(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(row))),
                            OC_MAX_NAME_LENGTH);
}

void oc_name_fields_init(OcNameFields *fields, AdwEntryRow *own, AdwEntryRow *other)
{
    *fields = (OcNameFields){own, other};
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(own), _("Name"));
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(other),
                                  speaks_italian() ? _("Name in English") : _("Name in Italian"));
    oc_name_row_limit(own);
    oc_name_row_limit(other);
}

static void on_article_chosen(AdwEntryRow *row)
{
    g_signal_emit_by_name(row, "changed");
}

/* The first choice, a dash, stands for no article. */
static GtkDropDown *add_article(AdwEntryRow *row, const char *language)
{
    GtkStringList *choices = gtk_string_list_new((const char *[]){"–", NULL});
    gtk_string_list_splice(choices, 1, 0, oc_text_articles(language));
    GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(choices), NULL);
    gtk_widget_set_valign(chooser, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(chooser, "article");
    oc_describe(chooser,
                _("The article that this name takes in sentences, or none, as for a town"));
    g_signal_connect_object(chooser, "notify::selected", G_CALLBACK(on_article_chosen), row,
                            G_CONNECT_SWAPPED);
    adw_entry_row_add_suffix(row, chooser);
    return GTK_DROP_DOWN(chooser);
}

void oc_name_fields_add_articles(OcNameFields *fields)
{
    fields->own_article = add_article(fields->own, own_language());
    fields->other_article = add_article(fields->other, other_language());
}

/* Returns the position of a name's article among the choices; 0 if it has none of them. */
static guint find_article(const OcText *name, const char *language)
{
    const char *const *articles = oc_text_articles(language);
    for (guint i = 0; articles[i]; i++)
        if (g_strcmp0(articles[i], oc_text_article(name, language)) == 0)
            return i + 1;
    return 0;
}

void oc_name_fields_show(const OcNameFields *fields, const OcText *name)
{
    const char *own = NULL, *other = NULL;
    oc_bilingual_split(name, &own, &other);
    oc_form_set_text(fields->own, own);
    oc_form_set_text(fields->other, other);
    if (fields->own_article) {
        gtk_drop_down_set_selected(fields->own_article, find_article(name, own_language()));
        gtk_drop_down_set_selected(fields->other_article, find_article(name, other_language()));
    }
}

static void read_article(GtkDropDown *chooser, OcText *name, const char *language)
{
    const guint chosen = gtk_drop_down_get_selected(chooser);
    if (chosen != find_article(name, language))
        oc_text_set_article(name, language,
                            chosen == 0 ? NULL : oc_text_articles(language)[chosen - 1]);
}

void oc_name_fields_read(const OcNameFields *fields, OcText *name)
{
    oc_bilingual_join(name, gtk_editable_get_text(GTK_EDITABLE(fields->own)),
                      gtk_editable_get_text(GTK_EDITABLE(fields->other)));
    if (fields->own_article) {
        read_article(fields->own_article, name, own_language());
        read_article(fields->other_article, name, other_language());
    }
}
