#include "app/record/record-texts.h"

#include <math.h>

#include "engine/base/i18n.h"

const char *oc_person_title(const OcRecord *record, guint number)
{
    const char *name =
        number == OC_RECORD_NO_PERSON ? NULL : oc_record_get_person(record, number)->name;

    if (!name)
        return C_("record", "Guest");
    return *name ? name : C_("record", "Unnamed Player");
}

char *oc_format_rating(double rating)
{
    return g_strdup_printf("%ld", lround(rating));
}

char *oc_format_rating_change(const OcHistoryEntry *entry)
{
    /* The ratings are rounded first, so that the figures on the screen add up. */
    const long change = lround(entry->rating) - lround(entry->rating - entry->rating_change);

    return g_strdup_printf("%s%ld", change < 0 ? "−" : "+", ABS(change));
}

const char *oc_explain_unrated(const OcRecordMatch *match)
{
    static const struct {
        const char *mark, *sentence;
    } reasons[] = {
        {"restarted", N_("Not rated: the match was restarted from a replay.")},
        {"lent", N_("Not rated: a seat changed hands.")},
        {"hint", N_("Not rated: a hint was used.")},
    };

    for (guint i = 0; i < G_N_ELEMENTS(reasons); i++)
        if (g_strv_contains((const char *const *)match->marks, reasons[i].mark))
            return _(reasons[i].sentence);
    return _("This match is not rated.");
}
