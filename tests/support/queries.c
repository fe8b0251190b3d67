#include "tests/support/queries.h"

#include "engine/storage/matches.h"

gboolean test_state_equal(const OcState *a, const OcState *b)
{
    return a->n_territories == b->n_territories && memcmp(a, b, oc_state_size(a)) == 0;
}

void test_lay_start(OcLay *lay, OcTileSet set, guint64 seed, OcPlayer first)
{
    const OcTileCounts counts = oc_tile_set_counts(set);

    oc_lay_start(lay, &counts, seed, first);
    lay->set = set;
}

GPtrArray *test_matches_list(void)
{
    GPtrArray *matches = oc_matches_list_unread();

    for (guint i = 0; i < matches->len; i++)
        oc_stored_match_read(matches->pdata[i]);
    return matches;
}
