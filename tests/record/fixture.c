#include "tests/record/fixture.h"

#include <unistd.h>

#include "engine/ai/player.h"
#include "engine/formats/builtin.h"

OcRecordMatch *test_match_new(const char *seats, int winner, const char *map_key)
{
    static guint n_made;
    g_auto(GStrv) names = g_strsplit(seats, ",", -1);
    OcRecordMatch *match = g_new0(OcRecordMatch, 1);

    match->fingerprint = g_strdup_printf("%08x%08x", (guint)getpid(), n_made);
    match->ended = 1790000000 + (gint64)3600 * n_made++;
    match->map_key = g_strdup(map_key);
    match->marks = g_new0(char *, 1);
    match->winner = winner;
    oc_text_set(&match->map_name, "Skerry", "Scoglio");
    for (char **name = names; *name; name++) {
        OcLevel level = OC_LEVEL_HUMAN;
        const gboolean computer = oc_level_parse(*name, &level, NULL);

        match->seats[match->n_seats++] = (OcRecordSeat){
            .name = computer || !**name ? NULL : g_strdup(*name),
            .level = g_intern_string(oc_level_keyword(level)),
            .luck = {10, 1, 4},
        };
    }
    return match;
}

gboolean test_add_match(OcRecord *record, gpointer match)
{
    return oc_record_add_match(record, match);
}

OcGame *test_finished_duel(const char *name, guint64 seed)
{
    OcSetup setup = oc_setup_default(2);

    setup.seed = seed;
    OcGame *game = oc_game_new(oc_builtin_map("skerry"), &setup, NULL);
    oc_game_set_name(game, 0, name);
    oc_game_set_level(game, 1, OC_LEVEL_EASY);
    while (oc_game_get_phase(game) != OC_PHASE_OVER) {
        const OcAdvice advice = oc_player_advise(game, OC_LEVEL_EASY);
        g_assert_cmpint(oc_game_act(game, &advice.action), ==, OC_ALLOWED);
    }
    return game;
}
