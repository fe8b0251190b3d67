/* Fuzzes the reader of a match's journal. The input is applied to a duel with no actions yet. A
 * journal that is not read in full must never shorten the match, and the match must play on. */
#include "engine/storage/journal.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/samples.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static OcGame *start;

    if (start == NULL)
        start = oc_sample_game(OC_SAMPLE_DUEL, 1);

    g_autoptr(OcGame) game = oc_game_fork(start, 0);

    oc_journal_apply((const char *)data, size, &game);

    /* The second time, the match stands somewhere within the journal. */
    const guint n_actions = oc_game_count_actions(game);

    if (!oc_journal_apply((const char *)data, size, &game))
        g_assert_cmpuint(oc_game_count_actions(game), >=, n_actions);
    if (n_actions > 0)
        oc_fuzz_play_on(game, size);
    return 0;
}
