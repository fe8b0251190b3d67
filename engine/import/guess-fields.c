#include "engine/import/guess-fields.h"

#include "engine/import/shared-edges.h"

/* A grouping is accepted if its modularity is above this. Random groups score about 0. */
#define LEAST_MODULARITY 0.25

guint *oc_number_values(const GPtrArray *regions, int field, guint *n_values)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    guint *numbers = g_new(guint, regions->len);

    for (guint r = 0; r < regions->len; r++) {
        const char *value = oc_feature_value(regions->pdata[r], field);

        if (!g_hash_table_contains(seen, value))
            g_hash_table_insert(seen, (gpointer)value, GUINT_TO_POINTER(g_hash_table_size(seen)));
        numbers[r] = GPOINTER_TO_UINT(g_hash_table_lookup(seen, value));
    }
    *n_values = g_hash_table_size(seen);
    return numbers;
}

/* Scores a value from 0 for a number or nothing, through 0.5 for a code, to 1 for words. */
static double score_wording(const char *value)
{
    guint letters = 0, capitals = 0, digits = 0;

    for (const char *at = value; *at != '\0'; at = g_utf8_next_char(at)) {
        letters += g_unichar_isalpha(g_utf8_get_char(at)) != 0;
        capitals += g_unichar_isupper(g_utf8_get_char(at)) != 0;
        digits += g_ascii_isdigit(*at);
    }
    if (letters <= digits)
        return letters > 0 ? 0.2 : 0;
    return digits > 0 || (capitals == letters && letters <= 3) ? 0.5 : 1;
}

static double mean_wording(const GPtrArray *regions, int field)
{
    double sum = 0;

    for (guint r = 0; r < regions->len; r++)
        sum += score_wording(oc_feature_value(regions->pdata[r], field));
    return sum / regions->len;
}

static gboolean key_matches(const OcFeatureSet *set, guint field, const char *pattern)
{
    return g_regex_match_simple(pattern, set->fields->pdata[field], G_REGEX_CASELESS, 0);
}

int oc_guess_name_field(const OcFeatureSet *set, const GPtrArray *regions)
{
    double best_score = 0.5;
    int best = -1;

    for (guint f = 0; f < set->fields->len; f++) {
        guint n_values = 0;
        g_autofree guint *numbers = oc_number_values(regions, (int)f, &n_values);
        const double score = (0.6 + mean_wording(regions, (int)f) +
                              0.3 * key_matches(set, f, "nam|nom|naam|navn|nazw|label|title") +
                              0.3 * key_matches(set, f, "^(name|nome|nom|nombre)$")) *
                             n_values / regions->len;

        if (score > best_score) {
            best_score = score;
            best = (int)f;
        }
    }
    return best;
}

/* Returns Newman's modularity: the share of borders that lie inside a group, less the share that
 * would if the borders were random. */
static double modularity(const guint *groups, guint n_groups, const GArray *edges)
{
    g_autofree guint *ends = g_new0(guint, n_groups);
    double result = 0;

    for (guint i = 0; i < edges->len; i++) {
        const OcSharedEdge *edge = &g_array_index(edges, OcSharedEdge, i);

        ends[groups[edge->a]]++;
        ends[groups[edge->b]]++;
        result += (double)(groups[edge->a] == groups[edge->b]) / edges->len;
    }
    for (guint g = 0; g < n_groups && edges->len > 0; g++)
        result -= (ends[g] / (2.0 * edges->len)) * (ends[g] / (2.0 * edges->len));
    return result;
}

int oc_guess_group_field(const OcFeatureSet *set, const GPtrArray *regions, const GArray *edges,
                         guint most_groups)
{
    double best_score = 0;
    int best = -1;

    for (guint f = 0; f < set->fields->len; f++) {
        guint n_groups = 0;
        g_autofree guint *groups = oc_number_values(regions, (int)f, &n_groups);
        const gboolean says_continent = key_matches(set, f, "continent");
        const gboolean says_group = says_continent || key_matches(set, f, "reg|group|grupp|zon");
        double cohesion, score;

        if (n_groups < 2 || n_groups > most_groups)
            continue;
        cohesion = modularity(groups, n_groups, edges);
        score = cohesion + mean_wording(regions, (int)f) + 0.5 * (says_continent + says_group);
        if (score > best_score && cohesion >= (says_group ? 0 : LEAST_MODULARITY)) {
            best_score = score;
            best = (int)f;
        }
    }
    return best;
}
