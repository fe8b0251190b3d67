#include "engine/import/lanes.h"

#include "engine/base/i18n.h"

/* An island's second lane may be this many times as long as its first, plus this many cells. */
#define SECOND_LANE_RATIO 2
#define SECOND_LANE_EXTRA 10

/* A possible lane, between two territories that face each other over the sea. */
typedef struct {
    guint a, b;
    guint length; /* The length is in cells. */
} Crossing;

static int compare_lengths(gconstpointer a, gconstpointer b)
{
    return (int)((const Crossing *)a)->length - (int)((const Crossing *)b)->length;
}

/* Spreads every coast over the sea at once. Two territories face each other where they meet. */
static GArray *find_crossings(const OcHexGrid *grid)
{
    const int n_cells = oc_hex_grid_count_cells(grid);
    const guint n = grid->n_territories;
    g_autofree guint16 *nearest = g_memdup2(grid->owners, n_cells * sizeof(guint16));
    g_autofree guint *distances = g_new0(guint, n_cells);
    g_autofree guint *lengths = g_new0(guint, n * n);
    g_autofree int *queue = g_new(int, n_cells);
    GArray *crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    int queued = 0;

    for (int cell = 0; cell < n_cells; cell++)
        if (nearest[cell] != OC_SEA)
            queue[queued++] = cell;
    for (int i = 0; i < queued; i++) {
        for (guint d = 0; d < OC_DIRECTIONS; d++) {
            const int cell = queue[i], next = cell + grid->steps[d];

            if (nearest[next] == OC_SEA && oc_hex_grid_is_inner(grid, next)) {
                nearest[next] = nearest[cell];
                distances[next] = distances[cell] + 1;
                queue[queued++] = next;
            } else if (nearest[next] != OC_SEA && nearest[next] != nearest[cell]) {
                guint *length = &lengths[MIN(nearest[cell], nearest[next]) * n +
                                         MAX(nearest[cell], nearest[next])];

                if (*length == 0 || distances[cell] + distances[next] + 1 < *length)
                    *length = distances[cell] + distances[next] + 1;
            }
        }
    }
    for (guint i = 0; i < n * n; i++)
        if (lengths[i] > 0)
            g_array_append_val(crossings, ((Crossing){i / n, i % n, lengths[i]}));
    g_array_sort(crossings, compare_lengths);
    return crossings;
}

static void merge_labels(guint *labels, guint n, guint a, guint b)
{
    const guint old_label = labels[a], new_label = labels[b];

    for (guint t = 0; t < n && old_label != new_label; t++)
        if (labels[t] == old_label)
            labels[t] = new_label;
}

/* Returns a label for each territory, the same for those that borders connect. */
static guint *label_islands(const OcSourceMap *source)
{
    const guint n = source->territories->len;
    guint *labels = g_new(guint, n);

    for (guint t = 0; t < n; t++)
        labels[t] = t;
    for (guint a = 0; a < n; a++)
        OC_SET_FOREACH (b, &oc_source_territory(source, a)->attacks, OC_SET_WORDS)
            merge_labels(labels, n, a, b);
    return labels;
}

void oc_add_lanes(OcSourceMap *source, const OcHexGrid *grid, OcLanePolicy policy)
{
    const guint n = source->territories->len;
    g_autoptr(GArray) crossings = find_crossings(grid);
    g_autofree guint *islands = label_islands(source);
    g_autofree guint *joined = g_memdup2(islands, n * sizeof(guint));
    g_autofree guint *n_lanes = g_new0(guint, n); /* This counts each island's lanes. */
    g_autofree guint *longest = g_new0(guint, n); /* An island's second lane may be this long. */
    guint added = 0;

    /* The first pass is Kruskal's minimum spanning tree, and the second adds the second lanes. */
    for (guint pass = 0; pass < (policy == OC_LANES_TWO_WAYS_IN ? 2 : 1); pass++) {
        for (guint i = 0; i < crossings->len; i++) {
            const Crossing *crossing = &g_array_index(crossings, Crossing, i);
            const guint a = islands[crossing->a], b = islands[crossing->b];
            const gboolean wanted = pass == 0
                                        ? joined[crossing->a] != joined[crossing->b]
                                        : (n_lanes[a] == 1 && crossing->length <= longest[a]) ||
                                              (n_lanes[b] == 1 && crossing->length <= longest[b]);

            if (!wanted || a == b || oc_source_map_borders(source, crossing->a, crossing->b))
                continue;
            oc_source_map_join(source, crossing->a, crossing->b);
            oc_set_add(&oc_source_territory(source, crossing->a)->lanes, crossing->b);
            oc_set_add(&oc_source_territory(source, crossing->b)->lanes, crossing->a);
            merge_labels(joined, n, crossing->a, crossing->b);
            n_lanes[a]++;
            n_lanes[b]++;
            longest[a] = longest[b] = SECOND_LANE_RATIO * crossing->length + SECOND_LANE_EXTRA;
            added++;
            if (policy == OC_LANES_FEWEST)
                oc_source_map_note(source,
                                   _("A sea lane was added between “%s” and “%s”, because no "
                                     "border joined their parts of the map."),
                                   oc_source_territory(source, crossing->a)->name,
                                   oc_source_territory(source, crossing->b)->name);
        }
    }
    if (added > 0 && policy == OC_LANES_TWO_WAYS_IN)
        oc_source_map_note(source,
                           oc_ngettext("%u sea lane was added to reach the islands.",
                                       "%u sea lanes were added to reach the islands.", added),
                           added);
}
