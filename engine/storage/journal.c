#include "engine/storage/journal.h"

#include <string.h>

#include "engine/formats/game-file.h"
#include "engine/formats/game-log.h"
#include "engine/game/match-info.h"

typedef enum {
    VERB_FROM,
    VERB_ACT,
    VERB_KEEP,
    VERB_SEAT, /* This verb and those after it leave the log as it is. */
    VERB_LEND,
    VERB_INFO,
    N_VERBS,
} Verb;

static const char *const verbs[N_VERBS] = {"from", "act", "keep", "seat", "lend", "info"};

typedef struct {
    Verb verb;
    guint number;
    const char *rest; /* What follows the number, or NULL. */
} Line;

char *oc_journal_start(OcGame *game)
{
    return g_strdup_printf("from %u\n", oc_game_count_actions(game));
}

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

char *oc_journal_info(OcGame *game)
{
    const OcMatchInfo *info = oc_game_get_info(game);

    return g_strdup_printf("info %u %u %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s\n", info->marks,
                           info->elapsed, info->began, info->ended, info->id);
}

static gboolean parse_number(const char *digits, guint64 max, guint64 *number)
{
    return digits != NULL && g_ascii_string_to_unsigned(digits, 10, 0, max, number, NULL);
}

static gboolean parse_line(char *text, Line *line)
{
    const char *verb = strsep(&text, " ");
    guint64 number;

    for (line->verb = 0; line->verb < N_VERBS && strcmp(verb, verbs[line->verb]) != 0;)
        line->verb++;
    if (line->verb == N_VERBS || !parse_number(strsep(&text, " "), G_MAXINT, &number))
        return FALSE;
    line->number = (guint)number;
    line->rest = text;
    return (text == NULL) == (line->verb == VERB_FROM || line->verb == VERB_KEEP);
}

/* Appends the lines of a text up to the first that is cut off or malformed. The lines point into
 * the text. Returns whether that was all of it. */
static gboolean parse_lines(GString *text, GArray *lines)
{
    const char *end = text->str + text->len;

    for (char *at = text->str; at < end;) {
        char *newline = memchr(at, '\n', (gsize)(end - at));
        Line line;

        if (newline == NULL || !g_utf8_validate_len(at, (gsize)(newline - at), NULL))
            return FALSE;
        *newline = '\0';
        if (!parse_line(at, &line))
            return FALSE;
        g_array_append_val(lines, line);
        at = newline + 1;
    }
    return TRUE;
}

/* Returns whether an undo could take a game back to its first `count` actions, as far as the dice
 * go: none ever takes back a roll. */
static gboolean could_undo_to(OcGame *game, guint count)
{
    for (guint i = count; i < oc_game_count_actions(game); i++)
        if (oc_game_get_report(game, i)->roll.n_attack > 0)
            return FALSE;
    return count <= oc_game_count_actions(game);
}

/* Returns how many actions the log had before the journal's first line. */
static guint find_first_length(const GArray *lines, OcGame *game)
{
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);

        if (line->verb == VERB_FROM || line->verb == VERB_ACT)
            return line->number;
        /* A journal of the first release does not say what its first undo started from. */
        if (line->verb == VERB_KEEP)
            return could_undo_to(game, line->number) ? oc_game_count_actions(game) : line->number;
    }
    return oc_game_count_actions(game);
}

static gboolean has_action(OcGame *game, const Line *line)
{
    g_autofree char *own =
        line->number < oc_game_count_actions(game) ? oc_log_line(game, line->number) : NULL;

    return g_strcmp0(own, line->rest) == 0;
}

/* Follows the log through the journal, to find the last moment at which it was the game's log. Sets
 * `resume` to the index of the first line after the action or undo that made it so. */
static gboolean find_moment(const GArray *lines, OcGame *game, guint *resume)
{
    const guint target = oc_game_count_actions(game);
    guint length = find_first_length(lines, game);
    guint shared = MIN(length, target); /* The actions with which both logs begin. */
    gboolean found = length == target;

    *resume = 0;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);

        if (line->verb == VERB_ACT && line->number == length) {
            shared += shared == length && has_action(game, line);
            length++;
        } else if (line->verb == VERB_KEEP && line->number <= length) {
            length = line->number;
            shared = MIN(shared, length);
        } else if (line->verb == VERB_ACT || line->verb == VERB_KEEP) {
            break;
        } else {
            continue;
        }
        if (length == target && shared == target) {
            found = TRUE;
            *resume = i + 1;
        }
    }
    return found;
}

static gboolean apply_seat(OcGame *game, const Line *line)
{
    g_auto(GStrv) words = g_strsplit(line->rest, " ", 2);
    g_autofree char *name = NULL;
    OcLevel level;

    if (line->number >= oc_game_get_setup(game)->n_players || g_strv_length(words) != 2 ||
        !oc_level_parse(words[0], &level, NULL))
        return FALSE;
    name = g_uri_unescape_string(words[1], NULL);
    if (name == NULL || !g_utf8_validate(name, -1, NULL))
        return FALSE;
    oc_game_set_seat(game, (OcPlayer)line->number, level, line->verb == VERB_LEND);
    oc_game_set_name(game, (OcPlayer)line->number, *name != '\0' ? name : NULL);
    return TRUE;
}

static gboolean apply_info(OcGame *game, const Line *line)
{
    g_auto(GStrv) words = g_strsplit(line->rest, " ", 4);
    guint64 elapsed, began, ended;

    if (g_strv_length(words) != 4 || line->number >= 1U << OC_N_MATCH_MARKS ||
        !parse_number(words[0], G_MAXINT, &elapsed) ||
        !parse_number(words[1], OC_MAX_SAVED_TIME, &began) ||
        !parse_number(words[2], OC_MAX_SAVED_TIME, &ended) ||
        (*words[3] != '\0' && !g_uuid_string_is_valid(words[3])))
        return FALSE;

    OcMatchInfo info = {.began = (gint64)began,
                        .ended = (gint64)ended,
                        .marks = line->number | oc_game_get_info(game)->marks,
                        .elapsed = (guint)elapsed};

    g_strlcpy(info.id, words[3], sizeof info.id);
    oc_game_set_info(game, &info);
    return TRUE;
}

/* Replaces the game with a copy that has only its first `count` actions. `longest` keeps the
 * longest game that has been replaced so far. */
static gboolean undo_to(OcGame **game, guint count, OcGame **longest)
{
    if (!could_undo_to(*game, count))
        return FALSE;

    g_autoptr(OcGame) replaced = *game;

    *game = oc_game_duplicate(replaced, count);
    if (*longest == NULL || oc_game_count_actions(replaced) > oc_game_count_actions(*longest))
        g_set_object(longest, replaced);
    return TRUE;
}

static gboolean apply_line(OcGame **game, const Line *line, OcGame **longest)
{
    const guint length = oc_game_count_actions(*game);

    switch (line->verb) {
    case VERB_ACT:
        return line->number == length && oc_log_play_line(*game, line->rest, NULL);
    case VERB_KEEP:
        return undo_to(game, line->number, longest);
    case VERB_SEAT:
    case VERB_LEND:
        return apply_seat(*game, line);
    case VERB_INFO:
        return apply_info(*game, line);
    default:
        return line->number == length;
    }
}

gboolean oc_journal_apply(const char *journal, gsize size, OcGame **game)
{
    g_autoptr(GString) text = g_string_new_len(journal, (gssize)size);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    const gboolean parsed = parse_lines(text, lines);
    const guint n_saved = oc_game_count_actions(*game);
    g_autoptr(OcGame) longest = NULL;
    guint next;

    if (!find_moment(lines, *game, &next))
        return FALSE;

    /* The log may have been the same at an earlier moment too, when the seats were not. */
    for (guint i = 0; parsed && i < next; i++)
        if (g_array_index(lines, Line, i).verb >= VERB_SEAT)
            apply_line(game, &g_array_index(lines, Line, i), &longest);
    while (next < lines->len && apply_line(game, &g_array_index(lines, Line, next), &longest))
        next++;
    if (parsed && next == lines->len)
        return TRUE;

    /* The lines that were lost may have played the undone actions again. */
    if (oc_game_count_actions(*game) < n_saved)
        g_set_object(game, longest);
    return FALSE;
}
