#include "app/record/person-view.h"

#include <math.h>

#include "app/record/charts.h"
#include "app/record/record-texts.h"
#include "engine/base/grammar.h"
#include "engine/base/i18n.h"

#define MAX_LATEST_MATCHES 10
#define MAX_BEST_WINS 40

/* A page under construction. A group is made when it gets its first row. */
typedef struct {
    const OcRecord *record;
    const OcPersonStats *person;
    AdwPreferencesPage *page;
    const char *heading;
    AdwPreferencesGroup *group;
} Builder;

static void begin_group(Builder *builder, const char *heading)
{
    builder->heading = heading;
    builder->group = NULL;
}

static void add_to_group(Builder *builder, GtkWidget *row)
{
    if (!builder->group) {
        builder->group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", builder->heading, NULL);
        adw_preferences_page_add(builder->page, builder->group);
    }
    adw_preferences_group_add(builder->group, row);
}

/* Adds a row of plain text. `subtitle` and `value` may be NULL. */
static AdwActionRow *add_row(Builder *builder, const char *title, const char *subtitle,
                             const char *value)
{
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle ? subtitle : "", -1);
    g_autofree char *description = g_strjoin(". ", value ? value : "", subtitle, NULL);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "title-lines", 1,
                                     "subtitle", subtitle_markup, NULL);

    if (value) {
        GtkWidget *label = gtk_label_new(value);
        gtk_widget_set_css_classes(label, (const char *[]){"heading", "numeric", NULL});
        adw_action_row_add_suffix(row, label);
    }
    /* GTK would read the subtitle in place of a description, and so leave out the value. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   value ? description : subtitle, -1);
    add_to_group(builder, GTK_WIDGET(row));
    return row;
}

static void add_chart(Builder *builder, GArray *values, double baseline, const char *description)
{
    GtkWidget *row = g_object_new(ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "child",
                                  oc_line_chart_new(values, baseline, description), NULL);

    gtk_widget_add_css_class(row, "chart");
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                   -1);
    add_to_group(builder, row);
}

static const OcHistoryEntry *entry_at(const OcPersonStats *person, guint index)
{
    return &g_array_index(person->history, OcHistoryEntry, index);
}

static void add_rating(Builder *builder)
{
    const OcPersonStats *person = builder->person;
    g_autoptr(GArray) ratings = g_array_new(FALSE, FALSE, sizeof(double));
    double peak = OC_FIRST_RATING;

    g_array_append_val(ratings, peak);
    for (guint i = 0; i < person->history->len; i++) {
        if (entry_at(person, i)->rated)
            g_array_append_val(ratings, entry_at(person, i)->rating);
        peak = MAX(peak, entry_at(person, i)->rating);
    }

    g_autofree char *rating = oc_format_rating(person->rating);
    g_autofree char *highest = oc_format_rating(peak);
    g_autofree char *count = oc_format_count(person->n_rated);
    g_autofree char *subtitle = g_strdup_printf(
        oc_ngettext("After %s rated match. The highest so far is %s.",
                    "After %s rated matches. The highest so far is %s.", person->n_rated),
        count, highest);
    AdwActionRow *row = add_row(builder, C_("record", "Rating"), subtitle, rating);

    gtk_widget_add_css_class(GTK_WIDGET(row), "headline");
    if (person->n_rated > 0)
        add_chart(builder, ratings, OC_FIRST_RATING, _("Chart of the rating after each match"));
}

static char *describe_tally(const OcWinLoss *tally)
{
    if (tally->drawn > 0)
        return g_strdup_printf(_("Won %u, lost %u, drawn %u"), tally->won, tally->lost,
                               tally->drawn);
    return g_strdup_printf(_("Won %u, lost %u"), tally->won, tally->lost);
}

static void add_tally(Builder *builder, const char *title, const OcWinLoss *tally)
{
    g_autofree char *text = describe_tally(tally);

    if (tally->won + tally->lost + tally->drawn > 0)
        adw_action_row_add_suffix(add_row(builder, title, text, NULL), oc_tally_bar_new(tally));
}

static void add_opponents(Builder *builder)
{
    begin_group(builder, _("Against the Computer"));
    for (OcLevel level = OC_LEVEL_HUMAN + 1; level < OC_N_LEVELS; level++) {
        g_autofree char *rating = oc_format_rating(oc_level_rating(level));
        g_autofree char *title = g_strdup_printf("%s (%s)", oc_level_name(level), rating);
        add_tally(builder, title, &builder->person->against_levels[level]);
    }

    begin_group(builder, _("Against Friends"));
    for (guint number = 1; number <= builder->record->people->len; number++) {
        const OcWinLoss *tally =
            g_hash_table_lookup(builder->person->against_people, GUINT_TO_POINTER(number));
        if (tally && oc_record_get_person(builder->record, number)->name)
            add_tally(builder, oc_person_title(builder->record, number), tally);
    }
}

static const char *map_title_of(const OcRecordMatch *match)
{
    const char *name = oc_text_get(&match->map_name);

    return *name ? name : _("Untitled Map");
}

static void add_best_wins(Builder *builder)
{
    guint n_rows = 0;

    begin_group(builder, _("Highest Level Beaten"));
    for (guint i = builder->person->history->len; i-- > 0 && n_rows < MAX_BEST_WINS;) {
        const OcHistoryEntry *entry = entry_at(builder->person, i);
        const OcLevel best = oc_person_stats_best_level(builder->person, entry->match->map_key);

        if (best != OC_LEVEL_HUMAN && entry->new_best_level == best) {
            add_row(builder, map_title_of(entry->match), NULL, oc_level_name(best));
            n_rows++;
        }
    }
}

static void add_luck(Builder *builder)
{
    const OcPersonStats *person = builder->person;
    g_autoptr(GArray) totals = g_array_new(FALSE, FALSE, sizeof(double));

    if (person->luck.rolls == 0)
        return;
    g_array_append_val(totals, (double){0});
    for (guint i = 0; i < person->history->len; i++)
        g_array_append_val(totals, entry_at(person, i)->armies_saved);

    g_autofree char *armies = oc_format_decimal(fabs(person->luck.armies_saved), 1);
    g_autofree char *rolls = oc_format_count(person->luck.rolls);
    g_autofree char *share = oc_format_percent(oc_record_luck_percentile(&person->luck), 0);
    g_autofree char *title = person->luck.armies_saved < 0
                                 ? g_strdup_printf(_("%s more armies lost than expected"), armies)
                                 : g_strdup_printf(_("%s fewer armies lost than expected"), armies);
    g_autofree char *subtitle =
        oc_sentence(oc_ngettext("In %s roll. With the same rolls, %s of players do worse.",
                                "In %s rolls. With the same rolls, %s of players do worse.",
                                person->luck.rolls),
                    rolls, share);

    begin_group(builder, C_("record", "Luck with the Dice"));
    adw_action_row_set_title_lines(add_row(builder, title, subtitle, NULL), 0);
    add_chart(builder, totals, 0, _("Chart of the armies saved by luck, match after match"));
}

static char *list_opponents(const OcRecord *record, const OcHistoryEntry *entry)
{
    GString *list = g_string_new(NULL);

    for (guint p = 0; p < entry->match->n_seats; p++) {
        const OcRecordSeat *seat = &entry->match->seats[p];
        const OcLevel level = oc_record_seat_level(seat);

        if (p != entry->seat)
            g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "",
                                   level == OC_LEVEL_HUMAN ? oc_person_title(record, seat->person)
                                   : level == OC_N_LEVELS  ? seat->level
                                                           : oc_level_name(level));
    }
    return g_string_free(list, FALSE);
}

static void add_match(Builder *builder, const OcHistoryEntry *entry)
{
    const OcRecordMatch *match = entry->match;
    const char *outcome = match->winner == OC_NOBODY          ? C_("match result", "Drawn")
                          : match->winner == (int)entry->seat ? C_("match result", "Won")
                                                              : C_("match result", "Lost");
    g_autoptr(GDateTime) ended = g_date_time_new_from_unix_local(match->ended);
    g_autofree char *date = g_date_time_format(ended, "%d/%m/%Y");
    g_autofree char *opponents = list_opponents(builder->record, entry);
    g_autofree char *change = oc_format_rating_change(entry);
    g_autofree char *title = g_strdup_printf("%s · %s", outcome, map_title_of(match));
    g_autofree char *line = g_strdup_printf(_("%s, against %s"), date, opponents);
    g_autofree char *subtitle =
        g_strjoin("\n", line, entry->rated ? NULL : oc_explain_unrated(match), NULL);

    add_row(builder, title, subtitle, entry->rated ? change : NULL);
}

GtkWidget *oc_person_view_new(const OcRecordStats *stats, guint number)
{
    Builder builder = {stats->record, &stats->people[number],
                       ADW_PREFERENCES_PAGE(adw_preferences_page_new()), ""};
    const guint n_matches = builder.person->history->len;
    g_autofree char *n_puzzles =
        oc_format_count(oc_record_get_person(stats->record, number)->puzzles->len);

    add_rating(&builder);
    add_tally(&builder, _("All Matches"), &builder.person->total);
    add_row(&builder, _("Puzzles Solved"), NULL, n_puzzles);
    add_opponents(&builder);
    add_best_wins(&builder);
    add_luck(&builder);
    begin_group(&builder, _("Latest Matches"));
    for (guint i = 0; i < MIN(n_matches, MAX_LATEST_MATCHES); i++)
        add_match(&builder, entry_at(builder.person, n_matches - 1 - i));
    gtk_widget_add_css_class(GTK_WIDGET(builder.page), "record");
    return GTK_WIDGET(builder.page);
}
