#include "engine/formats/game-summary.h"

#include "engine/base/file.h"
#include "engine/formats/game-file-private.h"
#include "engine/formats/values.h"

OcGameSummary *oc_game_summary_new(void)
{
    return g_atomic_rc_box_new0(OcGameSummary);
}

OcGameSummary *oc_game_summary_ref(const OcGameSummary *summary)
{
    return g_atomic_rc_box_acquire((OcGameSummary *)summary);
}

static void clear_summary(gpointer data)
{
    OcGameSummary *summary = data;

    oc_text_clear(&summary->map_name);
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        g_free(summary->seats[p].name);
}

void oc_game_summary_unref(OcGameSummary *summary)
{
    g_atomic_rc_box_release_full(summary, clear_summary);
}

static gboolean read_summary(OcJson save, OcGameSummary *summary, GError **error)
{
    const OcJson map = oc_json_get(save, "map");
    const OcJson state = oc_json_get(save, "state");
    const OcJson winner_field = oc_json_get(state, "winner");
    int turn = 0;
    int winner = OC_NOBODY;

    if (!oc_json_read_header(save, OC_GAME_FORMAT, OC_GAME_VERSION, error) ||
        !oc_save_read_seats(oc_json_get(save, "seats"), summary, error) ||
        !oc_json_read_text(oc_json_get(map, "name"), OC_MAX_NAME_LENGTH, &summary->map_name,
                           error) ||
        !oc_json_read_int(oc_json_get(state, "turn"), 0, G_MAXINT, &turn, error) ||
        (oc_json_type(winner_field) != OC_JSON_NULL &&
         !oc_json_read_int(winner_field, 0, (int)summary->n_players - 1, &winner, error)))
        return FALSE;
    summary->mode = oc_json_is_keyword(oc_json_get(map, "mode"), oc_mode_keyword(OC_MODE_DUEL))
                        ? OC_MODE_DUEL
                        : OC_MODE_CLASSIC;
    summary->turn = (guint)turn;
    summary->finished =
        oc_json_is_keyword(oc_json_get(state, "phase"), oc_phase_keyword(OC_PHASE_OVER));
    summary->winner = (OcPlayer)winner;
    summary->info = oc_save_read_info(oc_json_get(save, "match"));
    return TRUE;
}

OcGameSummary *oc_game_summary_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = oc_file_read(path, error);
    g_autoptr(OcGameSummary) summary = oc_game_summary_new();

    if (bytes == NULL)
        return NULL;

    g_autoptr(OcJsonDocument) document = oc_json_parse_bytes(bytes, error);

    if (document != NULL && read_summary(oc_json_root(document), summary, error))
        return g_steal_pointer(&summary);
    oc_file_prefix_error(error, path);
    return NULL;
}
