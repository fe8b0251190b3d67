#include "engine/storage/journal.h"

#include <string.h>

#include "engine/formats/game-log.h"

typedef struct {
    guint kept;         /* how many of the game's own actions no line replaces */
    GPtrArray *actions; /* those that follow them */
} Log;

char *oc_journal_action(OcGame *game)
{
    const guint index = oc_game_count_actions(game) - 1;
    g_autofree char *action = oc_log_line(game, index);

    return g_strdup_printf("act %u %s\n", index, action);
}

char *oc_journal_rewind(OcGame *game)
{
    return g_strdup_printf("keep %u\n", oc_game_count_actions(game));
}

char *oc_journal_seat(OcGame *game, OcPlayer player)
{
    const char *name = oc_game_get_chosen_name(game, player);
    g_autofree char *escaped = g_uri_escape_string(name != NULL ? name : "", NULL, FALSE);

    return g_strdup_printf("%s %d %s %s\n", oc_game_is_lent(game, player) ? "lend" : "seat", player,
                           oc_level_keyword(oc_game_get_level(game, player)), escaped);
}

static gboolean apply_seat(OcGame *game, guint player, gboolean lent, char *rest)
{
    const char *keyword = strsep(&rest, " ");
    g_autofree char *name = NULL;
    OcLevel level;

    if (player >= oc_game_get_setup(game)->n_players || rest == NULL ||
        !oc_level_parse(keyword, &level, NULL))
        return FALSE;
    name = g_uri_unescape_string(rest, NULL);
    if (name == NULL || !g_utf8_validate(name, -1, NULL))
        return FALSE;
    oc_game_set_seat(game, (OcPlayer)player, level, lent);
    oc_game_set_name(game, (OcPlayer)player, *name != '\0' ? name : NULL);
    return TRUE;
}

static gboolean read_line(char *line, Log *log, OcGame *game)
{
    const char *verb = strsep(&line, " ");
    const char *digits = strsep(&line, " ");
    guint64 number;

    if (digits == NULL || !g_ascii_string_to_unsigned(digits, 10, 0, G_MAXINT, &number, NULL))
        return FALSE;
    if (strcmp(verb, "seat") == 0 || strcmp(verb, "lend") == 0)
        return apply_seat(game, (guint)number, strcmp(verb, "lend") == 0, line);

    if (number < log->kept) {
        log->kept = (guint)number;
        g_ptr_array_set_size(log->actions, 0);
    }
    if (number > log->kept + log->actions->len)
        return FALSE;
    g_ptr_array_set_size(log->actions, (int)(number - log->kept));
    if (line != NULL)
        g_ptr_array_add(log->actions, line);
    return strcmp(verb, line != NULL ? "act" : "keep") == 0;
}

gboolean oc_journal_apply(const char *lines, OcGame **game)
{
    g_autofree char *copy = g_strdup(lines);
    g_autoptr(GPtrArray) actions = g_ptr_array_new();
    Log log = {G_MAXUINT, actions};

    for (char *rest = copy; strchr(rest, '\n') != NULL;)
        if (!read_line(strsep(&rest, "\n"), &log, *game))
            return FALSE;
    if (log.kept == G_MAXUINT)
        return TRUE;
    if (log.kept > oc_game_count_actions(*game))
        return FALSE;
    if (log.kept < oc_game_count_actions(*game)) {
        g_autoptr(OcGame) whole = *game;

        *game = oc_game_fork(whole, log.kept);
    }
    for (guint i = 0; i < actions->len; i++)
        if (!oc_log_play_line(*game, g_ptr_array_index(actions, i), NULL))
            return FALSE;
    return TRUE;
}
