#include "editor/view/bilingual.h"

#include "editor/view/form.h"
#include "engine/base/i18n.h"

static gboolean speaks_italian(void)
{
    return g_str_equal(oc_i18n_language(), "it");
}

void oc_bilingual_split(const OcText *text, const char **own, const char **other)
{
    const char *english = text->en ? text->en : "";
    *own = text->it && speaks_italian() ? text->it : english;
    *other = !text->it ? "" : speaks_italian() ? english : text->it;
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

void oc_name_rows_prepare(AdwEntryRow *own, AdwEntryRow *other)
{
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(own), _("Name"));
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(other),
                                  speaks_italian() ? _("Name in English") : _("Name in Italian"));
    oc_name_row_limit(own);
    oc_name_row_limit(other);
}

void oc_name_rows_show(AdwEntryRow *own, AdwEntryRow *other, const OcText *name)
{
    const char *own_text = NULL, *other_text = NULL;
    oc_bilingual_split(name, &own_text, &other_text);
    oc_form_set_text(own, own_text);
    oc_form_set_text(other, other_text);
}

void oc_name_rows_read(AdwEntryRow *own, AdwEntryRow *other, OcText *name)
{
    oc_bilingual_join(name, gtk_editable_get_text(GTK_EDITABLE(own)),
                      gtk_editable_get_text(GTK_EDITABLE(other)));
}
