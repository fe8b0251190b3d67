#include "engine/rules/action.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"

/* An error quotes at most this many characters of a wrong word. */
#define QUOTED_LENGTH 40

/* An action has at most this many words, its keyword included. */
#define MAX_WORDS 5

/* An action's text is its keyword and then a word for each letter of `fields`:
 * f from, t to, n count, b berth, c card, s side, x cell. */
static const struct {
    const char *keyword, *fields, *usage;
} forms[] = {
    [OC_ACTION_PASS] = {"pass", "", "pass"},
    [OC_ACTION_PLACE] = {"place", "tn", "place T N"},
    [OC_ACTION_SAIL] = {"sail", "fb", "sail SHIP q,r"},
    [OC_ACTION_ATTACK] = {"attack", "ftn", "attack FROM TO DICE"},
    [OC_ACTION_OCCUPY] = {"occupy", "n", "occupy N"},
    [OC_ACTION_MOVE] = {"move", "ftn", "move FROM TO N"},
    [OC_ACTION_TRADE] = {"trade", "ccc", "trade C C C"},
    [OC_ACTION_UPGRADE] = {"upgrade", "t", "upgrade T"},
    [OC_ACTION_RESIGN] = {"resign", "n", "resign SEAT"},
    [OC_ACTION_LAY] = {"lay", "sxxx", "lay COLOUR q,r [q,r [q,r]]"},
    [OC_ACTION_SHIP] = {"ship", "x", "ship q,r"},
    [OC_ACTION_TOKEN] = {"token", "xx", "token q,r q,r"},
    [OC_ACTION_CLAIM] = {"claim", "t", "claim T"},
    [OC_ACTION_TIME] = {"time", "", "time"},
    [OC_ACTION_DRAW] = {"draw", "", "draw"},
};

static guint count_fields(const OcAction *action)
{
    return action->kind == OC_ACTION_LAY ? 1 + MIN(action->count, OC_MAX_TILE_HEXES)
                                         : (guint)strlen(forms[action->kind].fields);
}

/* Returns the index of a field among the action's cells. */
static guint item_of(const OcAction *action, guint field)
{
    return action->kind == OC_ACTION_LAY ? field - 1 : field;
}

static void write_cell(GString *text, OcCell cell)
{
    g_string_append_printf(text, "%d,%d", cell.q, cell.r);
}

static void write_field(GString *text, const OcAction *action, guint field, const OcBoard *board)
{
    switch (forms[action->kind].fields[field]) {
    case 'f':
        g_string_append(text, board->territories[action->from].id);
        break;
    case 't':
        g_string_append(text, board->territories[action->to].id);
        break;
    case 'n':
        g_string_append_printf(text, "%u", action->count);
        break;
    case 'b':
        write_cell(text, oc_shore_cell(board->shore, action->to));
        break;
    case 'c':
        g_string_append(text, action->cards[field] == OC_CARD_JOKER
                                  ? oc_suit_keyword(OC_SUIT_JOKER)
                                  : board->territories[action->cards[field]].id);
        break;
    case 's':
        g_string_append(text, oc_side_keyword(action->side));
        break;
    default:
        write_cell(text, action->cells[item_of(action, field)]);
    }
}

char *oc_action_to_text(const OcAction *action, const OcBoard *board)
{
    GString *text = g_string_new(forms[action->kind].keyword);

    for (guint field = 0; field < count_fields(action); field++) {
        g_string_append_c(text, ' ');
        write_field(text, action, field, board);
    }
    return g_string_free(text, FALSE);
}

static char *quote(const char *word)
{
    g_autofree char *valid = g_utf8_make_valid(word, -1);

    if (g_utf8_strlen(valid, -1) <= QUOTED_LENGTH)
        return g_steal_pointer(&valid);
    *g_utf8_offset_to_pointer(valid, QUOTED_LENGTH) = '\0';
    return g_strconcat(valid, "…", NULL);
}

static gboolean refuse(OcRefusal refusal, GError **error)
{
    g_set_error_literal(error, OC_ERROR, OC_ERROR_REFUSED, oc_refusal_message(refusal));
    return FALSE;
}

static gboolean read_territory(const char *word, const OcBoard *board, OcTerritory *territory,
                               GError **error)
{
    if (!board)
        return refuse(OC_REFUSED_WRONG_PHASE, error);
    *territory = oc_board_find(board, word);
    if (*territory != OC_NO_TERRITORY)
        return TRUE;

    g_autofree char *quoted = quote(word);
    g_set_error(error, OC_ERROR, OC_ERROR_INVALID, _("There is no territory “%s”."), quoted);
    return FALSE;
}

static gboolean read_count(const char *word, guint32 *count, GError **error)
{
    guint64 value = 0;

    if (g_ascii_string_to_unsigned(word, 10, 0, OC_MAX_ARMIES, &value, NULL)) {
        *count = (guint32)value;
        return TRUE;
    }
    g_autofree char *quoted = quote(word);
    g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                _("“%s” is not a whole number from 0 to 1,000,000."), quoted);
    return FALSE;
}

static gboolean read_cell(const char *word, OcCell *cell, GError **error)
{
    if (oc_cell_parse(word, cell))
        return TRUE;

    g_autofree char *quoted = quote(word);
    g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                _("“%s” is not a cell: write q,r with both numbers within ±1,000."), quoted);
    return FALSE;
}

static gboolean read_berth(const char *word, const OcBoard *board, OcBerth *berth, GError **error)
{
    OcCell cell;

    if (!read_cell(word, &cell, error))
        return FALSE;
    if (!board || !board->shore)
        return refuse(OC_REFUSED_NOT_A_SHIP, error);
    *berth = oc_shore_find(board->shore, cell);
    return *berth != OC_NO_BERTH || refuse(OC_REFUSED_NOT_A_BERTH, error);
}

static gboolean read_side(const char *word, OcSide *side, GError **error)
{
    for (*side = OC_SIDE_A; *side <= OC_SIDE_NEUTRAL; (*side)++)
        if (g_ascii_strcasecmp(word, oc_side_keyword(*side)) == 0)
            return TRUE;

    g_autofree char *quoted = quote(word);
    g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                _("“%s” is not a tile’s colour: use a, b or neutral."), quoted);
    return FALSE;
}

static gboolean read_field(const char *word, OcAction *action, guint field, const OcBoard *board,
                           GError **error)
{
    switch (forms[action->kind].fields[field]) {
    case 'f':
        return read_territory(word, board, &action->from, error);
    case 't':
        return read_territory(word, board, &action->to, error);
    case 'n':
        return read_count(word, &action->count, error);
    case 'b':
        return read_berth(word, board, &action->to, error);
    case 'c':
        action->cards[field] = OC_CARD_JOKER;
        return g_ascii_strcasecmp(word, oc_suit_keyword(OC_SUIT_JOKER)) == 0 ||
               read_territory(word, board, &action->cards[field], error);
    case 's':
        return read_side(word, &action->side, error);
    default:
        return read_cell(word, &action->cells[item_of(action, field)], error);
    }
}

/* Cuts `text` into words, stopping at one more than any action has. Returns how many. */
static guint split_words(char *text, const char *words[MAX_WORDS + 1])
{
    static const char spaces[] = " \t\r\n";
    char *rest = NULL;
    guint n = 0;

    for (const char *word = strtok_r(text, spaces, &rest); word && n <= MAX_WORDS;
         word = strtok_r(NULL, spaces, &rest))
        words[n++] = word;
    return n;
}

gboolean oc_action_parse(const char *text, const OcBoard *board, OcAction *action, GError **error)
{
    g_autofree char *copy = g_strdup(text);
    const char *words[MAX_WORDS + 1] = {""};
    const guint n_words = split_words(copy, words);
    OcAction read;

    memset(&read, 0, sizeof read);
    while (read.kind < G_N_ELEMENTS(forms) &&
           g_ascii_strcasecmp(words[0], forms[read.kind].keyword) != 0)
        read.kind++;
    if (read.kind == G_N_ELEMENTS(forms)) {
        g_autofree char *quoted = quote(words[0]);
        g_set_error(error, OC_ERROR, OC_ERROR_INVALID, _("“%s” is not a command."), quoted);
        return FALSE;
    }

    if (read.kind == OC_ACTION_LAY)
        read.count = MAX(n_words, 3) - 2;
    if (n_words != count_fields(&read) + 1) {
        g_set_error(error, OC_ERROR, OC_ERROR_INVALID, _("That command is written “%s”."),
                    forms[read.kind].usage);
        return FALSE;
    }
    for (guint field = 0; field + 1 < n_words; field++)
        if (!read_field(words[field + 1], &read, field, board, error))
            return FALSE;
    *action = read;
    return TRUE;
}

static gboolean field_equal(const OcAction *a, guint field_a, const OcAction *b, guint field_b)
{
    switch (forms[a->kind].fields[field_a]) {
    case 'f':
        return a->from == b->from;
    case 't':
    case 'b':
        return a->to == b->to;
    case 'n':
        return a->count == b->count;
    case 'c':
        return a->cards[field_a] == b->cards[field_b];
    case 's':
        return a->side == b->side;
    default:
        return oc_cell_equal(a->cells[item_of(a, field_a)], b->cells[item_of(b, field_b)]);
    }
}

/* Says whether each field of `a` is in `b`. A set's cards and a tile's cells come in any order. */
static gboolean fields_within(const OcAction *a, const OcAction *b)
{
    const char *fields = forms[a->kind].fields;
    const gboolean any_order = a->kind == OC_ACTION_TRADE || a->kind == OC_ACTION_LAY;

    for (guint i = 0; i < count_fields(a); i++) {
        gboolean found = FALSE;
        for (guint j = 0; j < count_fields(b) && !found; j++)
            found = (any_order ? fields[i] == fields[j] : i == j) && field_equal(a, i, b, j);
        if (!found)
            return FALSE;
    }
    return TRUE;
}

gboolean oc_action_equal(const OcAction *a, const OcAction *b)
{
    return a->kind == b->kind && count_fields(a) == count_fields(b) && fields_within(a, b) &&
           fields_within(b, a);
}
