#include "app/cli/protocol.h"

#include <string.h>

#include "engine/ai/player.h"
#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"
#include "engine/formats/state-json.h"

#define SPACES " \t"
#define UTF8_MARK "\xef\xbb\xbf"

/* Carries out a command, and adds its own members to the reply. */
typedef gboolean (*Handler)(OcGame *game, const char *argument, OcJsonWriter *reply,
                            GError **error);

static gboolean refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, OC_ERROR, OC_ERROR_REFUSED, reason);
    return FALSE;
}

static void write_action(OcJsonWriter *reply, const char *key, OcGame *game, const OcAction *action)
{
    g_autofree char *text = oc_action_to_text(action, oc_game_get_board(game));

    oc_json_write_string(reply, key, text);
}

static gboolean handle_state(OcGame *game, const char *argument, OcJsonWriter *reply,
                             GError **error)
{
    return TRUE;
}

static gboolean handle_legal(OcGame *game, const char *argument, OcJsonWriter *reply,
                             GError **error)
{
    g_autoptr(GArray) legal = oc_game_list_legal(game);

    oc_json_begin_array(reply, "legal", OC_JSON_INLINE);
    for (guint i = 0; i < legal->len; i++)
        write_action(reply, NULL, game, &g_array_index(legal, OcAction, i));
    oc_json_end(reply);
    return TRUE;
}

static gboolean handle_map(OcGame *game, const char *argument, OcJsonWriter *reply, GError **error)
{
    oc_map_write_json(oc_game_get_map(game), reply, "map");
    return TRUE;
}

static gboolean handle_undo(OcGame *game, const char *argument, OcJsonWriter *reply, GError **error)
{
    return oc_game_undo(game) || refuse(error, oc_game_why_no_undo(game));
}

static gboolean handle_redo(OcGame *game, const char *argument, OcJsonWriter *reply, GError **error)
{
    return oc_game_redo(game) || refuse(error, _("There is nothing to redo."));
}

static gboolean handle_hint(OcGame *game, const char *argument, OcJsonWriter *reply, GError **error)
{
    OcLevel level;
    OcAdvice advice;

    if (!oc_level_parse(argument, &level, NULL) || level == OC_LEVEL_HUMAN) {
        g_autofree char *levels = oc_level_list_keywords(OC_LEVEL_RANDOM);

        g_set_error(error, OC_ERROR, OC_ERROR_REFUSED, _("“hint” needs one of these levels: %s."),
                    levels);
        return FALSE;
    }
    if (oc_game_get_phase(game) == OC_PHASE_OVER)
        return refuse(error, oc_refusal_message(OC_REFUSED_GAME_OVER));
    advice = oc_player_advise(game, level);
    write_action(reply, "action", game, &advice.action);
    oc_json_write_string(reply, "reason", oc_reason_message(advice.reason));
    return TRUE;
}

static gboolean handle_save(OcGame *game, const char *argument, OcJsonWriter *reply, GError **error)
{
    return *argument != '\0' ? oc_game_save(game, argument, error)
                             : refuse(error, _("“save” needs the path of a file."));
}

static void write_faces(OcJsonWriter *reply, const char *key, const guint8 *faces, guint n_faces)
{
    oc_json_begin_array(reply, key, OC_JSON_INLINE);
    for (guint i = 0; i < n_faces; i++)
        oc_json_write_int(reply, NULL, faces[i]);
    oc_json_end(reply);
}

static gboolean handle_action(OcGame *game, const char *line, OcJsonWriter *reply, GError **error)
{
    const OcReport *report;
    OcAction action;

    if (!oc_action_parse(line, oc_game_get_board(game), &action, error))
        return FALSE;
    if (action.kind == OC_ACTION_RESIGN && action.count != (guint32)oc_game_get_player(game))
        return refuse(error, _("Only the player on turn can resign."));
    if (action.kind == OC_ACTION_DRAW)
        return refuse(error, _("A draw is declared only by the window."));
    if (!oc_game_act_text(game, line, error))
        return FALSE;
    report = oc_game_get_report(game, oc_game_count_actions(game) - 1);
    if (report->action.kind == OC_ACTION_ATTACK) {
        oc_json_begin_object(reply, "dice", OC_JSON_INLINE);
        write_faces(reply, "attack", report->roll.attack, report->roll.n_attack);
        write_faces(reply, "defence", report->roll.defence, report->roll.n_defence);
        oc_json_end(reply);
    }
    if (report->closing.dice[0] > 0)
        write_faces(reply, "closing_roll", report->closing.dice,
                    G_N_ELEMENTS(report->closing.dice));
    return TRUE;
}

static gboolean dispatch(OcGame *game, const char *line, OcJsonWriter *reply, GError **error)
{
    static const struct {
        const char *name;
        Handler handle;
        gboolean has_argument;
    } commands[] = {
        {"state", handle_state},     {"legal", handle_legal}, {"map", handle_map},
        {"undo", handle_undo},       {"redo", handle_redo},   {"hint", handle_hint, TRUE},
        {"save", handle_save, TRUE},
    };
    const gsize length = strcspn(line, SPACES);
    const char *argument = line + length + strspn(line + length, SPACES);

    if (length == 0)
        return refuse(error, _("The line is empty. “legal” lists what you can do."));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (length != strlen(commands[i].name) ||
            g_ascii_strncasecmp(line, commands[i].name, length) != 0)
            continue;
        if (commands[i].has_argument || *argument == '\0')
            return commands[i].handle(game, argument, reply, error);
        g_set_error(error, OC_ERROR, OC_ERROR_INVALID, _("Nothing may follow “%s”."),
                    commands[i].name);
        return FALSE;
    }
    return handle_action(game, line, reply, error);
}

static gboolean carry_out(OcGame *game, const char *line, gsize length, OcJsonWriter *reply,
                          GError **error)
{
    g_autofree char *text = NULL;
    const char *start;

    if (length > OC_PROTOCOL_MAX_LINE) {
        g_set_error(error, OC_ERROR, OC_ERROR_LIMIT,
                    _("The line is longer than the limit of %u bytes."), OC_PROTOCOL_MAX_LINE);
        return FALSE;
    }
    if (!g_utf8_validate_len(line, length, NULL))
        return refuse(error, _("The line is not UTF-8 text."));
    while (length > 0 && line[length - 1] == '\r')
        length--;
    text = g_strndup(line, length);
    start = text;
    if (g_str_has_prefix(start, UTF8_MARK))
        start += strlen(UTF8_MARK);
    return dispatch(game, start + strspn(start, SPACES), reply, error);
}

static OcJsonWriter *begin_reply(gboolean ok)
{
    OcJsonWriter *reply = oc_json_writer_new();

    oc_json_begin_object(reply, NULL, OC_JSON_INLINE);
    oc_json_write_boolean(reply, "ok", ok);
    return reply;
}

static GBytes *end_reply(OcJsonWriter *reply)
{
    oc_json_end(reply);
    return oc_json_writer_finish(reply);
}

GBytes *oc_protocol_answer(OcGame *game, const char *line, gsize length)
{
    OcJsonWriter *reply = begin_reply(TRUE);
    g_autoptr(GError) error = NULL;

    if (carry_out(game, line, length, reply, &error)) {
        oc_game_write_view(game, reply, "state");
    } else {
        g_bytes_unref(end_reply(reply));
        reply = begin_reply(FALSE);
        oc_json_write_string(reply, "error", error->message);
    }
    return end_reply(reply);
}
