#include "engine/storage/record-match.h"

#include "engine/analysis/luck.h"
#include "engine/game/match-info.h"

/* Sixteen hexadecimal digits are 64 bits, which a lifetime of matches will not exhaust. */
#define HASH_DIGITS 16

/* The hashes in this file are stored in records, so what goes into them must never change. */
static char *finish_hash(GString *text)
{
    g_autofree char *hash =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);

    return g_strndup(hash, HASH_DIGITS);
}

static void append_cells(GString *text, const GArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        const OcCell cell = g_array_index(cells, OcCell, i);
        g_string_append_printf(text, " %d,%d", cell.q, cell.r);
    }
    g_string_append_c(text, '\n');
}

char *oc_record_map_key(const OcMap *map)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < oc_map_count_pieces(map); i++) {
        if (map->mode == OC_MODE_DUEL)
            g_string_append(text, oc_side_keyword(oc_map_tile(map, i)->side));
        append_cells(text, oc_map_piece_hexes(map, i));
    }
    append_cells(text, map->tokens);
    for (guint i = 0; i < map->ships->len; i++) {
        const OcMapShip *ship = oc_map_ship(map, i);
        g_string_append_printf(text, "%s %d,%d\n", oc_side_keyword(ship->side), ship->at.q,
                               ship->at.r);
    }
    return finish_hash(text);
}

static char *take_fingerprint(OcGame *game)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text, "%" G_GUINT64_FORMAT "\n", oc_game_get_setup(game)->seed);
    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        g_autofree char *action =
            oc_action_to_text(&oc_game_get_report(game, i)->action, oc_game_get_board(game));
        g_string_append_printf(text, "%s\n", action);
    }
    return finish_hash(text);
}

static GStrv list_marks(OcGame *game)
{
    g_autoptr(GStrvBuilder) marks = g_strv_builder_new();
    const OcMatchMarks given = oc_game_get_info(game)->marks;
    gboolean lent = (given & OC_MARK_LENT) != 0;

    /* A save of release 1.0 has no marks, but it shows a seat that was still lent at the end. */
    for (guint p = 0; p < oc_game_get_setup(game)->n_players; p++)
        lent |= oc_game_is_lent(game, (OcPlayer)p);
    if (given & OC_MARK_HINT)
        g_strv_builder_add(marks, "hint");
    if (lent)
        g_strv_builder_add(marks, "lent");
    if (given & OC_MARK_RESTARTED)
        g_strv_builder_add(marks, "restarted");
    return g_strv_builder_end(marks);
}

/* Returns the name under which a seat goes into the record, or NULL for a computer or a guest. */
static const char *name_of_seat(OcGame *game, OcPlayer player)
{
    const char *name = oc_game_get_chosen_name(game, player);

    if (!oc_game_belongs_to_person(game, player))
        return NULL;
    return name || oc_game_is_shared(game) ? name : "";
}

static gboolean is_for_the_record(OcGame *game)
{
    if (oc_game_get_phase(game) != OC_PHASE_OVER || !oc_game_get_state(game) ||
        oc_game_get_map(game)->is_puzzle || oc_game_get_start(game) ||
        (oc_game_get_info(game)->marks & OC_MARK_PRACTICE))
        return FALSE;
    for (guint p = 0; p < oc_game_get_setup(game)->n_players; p++)
        if (name_of_seat(game, (OcPlayer)p))
            return TRUE;
    return FALSE;
}

OcRecordMatch *oc_record_match_new(OcGame *game, gint64 ended)
{
    if (!is_for_the_record(game))
        return NULL;

    OcRecordMatch *match = g_new(OcRecordMatch, 1);
    const OcMatchInfo *info = oc_game_get_info(game);
    OcLuck luck = {0};

    *match = (OcRecordMatch){
        .fingerprint = take_fingerprint(game),
        .id = *info->id ? g_strdup(info->id) : NULL,
        .ended = info->ended > 0 ? info->ended : ended,
        .map_key = oc_record_map_key(oc_game_get_map(game)),
        .map_name = oc_text_copy(&oc_game_get_map(game)->name),
        .marks = list_marks(game),
        .winner = oc_game_get_state(game)->winner,
        .n_seats = oc_game_get_setup(game)->n_players,
    };
    for (guint i = 0; i < oc_game_count_actions(game); i++)
        oc_luck_add(&luck, oc_game_get_report(game, i));
    for (guint p = 0; p < match->n_seats; p++) {
        const OcPlayerLuck *dice = &luck.players[p];
        const OcLevel level = oc_game_belongs_to_person(game, (OcPlayer)p)
                                  ? OC_LEVEL_HUMAN
                                  : oc_game_get_level(game, (OcPlayer)p);

        match->seats[p] = (OcRecordSeat){
            .name = g_strdup(name_of_seat(game, (OcPlayer)p)),
            .level = g_intern_static_string(oc_level_keyword(level)),
            .luck = {dice->rolls, dice->expected_lost - (double)dice->lost, dice->variance},
        };
    }
    return match;
}

OcRecordMatch *oc_record_match_copy(const OcRecordMatch *match)
{
    OcRecordMatch *copy = g_memdup2(match, sizeof *match);

    copy->fingerprint = g_strdup(match->fingerprint);
    copy->id = g_strdup(match->id);
    copy->map_key = g_strdup(match->map_key);
    copy->map_name = oc_text_copy(&match->map_name);
    copy->marks = g_strdupv(match->marks);
    for (guint p = 0; p < match->n_seats; p++)
        copy->seats[p].name = g_strdup(match->seats[p].name);
    return copy;
}

void oc_record_match_free(OcRecordMatch *match)
{
    g_free(match->fingerprint);
    g_free(match->id);
    g_free(match->map_key);
    oc_text_clear(&match->map_name);
    g_strfreev(match->marks);
    for (guint p = 0; p < match->n_seats; p++)
        g_free(match->seats[p].name);
    g_free(match);
}

OcLevel oc_record_seat_level(const OcRecordSeat *seat)
{
    OcLevel level = 0;

    while (level < OC_N_LEVELS && !g_str_equal(seat->level, oc_level_keyword(level)))
        level++;
    return level;
}
