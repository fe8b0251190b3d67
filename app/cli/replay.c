/* The command that replays a saved game, and lists its actions or tells its story. */
#include "app/cli/command.h"
#include "engine/formats/game-file.h"
#include "engine/formats/game-log.h"
#include "engine/formats/state-json.h"
#include "engine/game/nouns.h"
#include "engine/story/log-lines.h"

static char *describe_standing(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);

    if (state != NULL && state->draw != OC_DRAW_NONE)
        return g_strdup_printf(_("Turn %u: the match is a draw.\n"), state->turn);
    if (state != NULL && state->phase == OC_PHASE_OVER)
        return oc_sentence(_("Turn %u: %s wins.\n"), state->turn,
                           oc_game_noun(game, state->winner));
    return oc_sentence(_("Turn %u: %s is to play.\n"), state != NULL ? state->turn : 0,
                       oc_game_noun(game, oc_game_get_player(game)));
}

static void print_replay(OcGame *game, gboolean with_log)
{
    const guint n_actions = oc_game_count_actions(game);
    g_autofree char *standing = describe_standing(game);
    g_autofree char *count = oc_format_count(n_actions);

    for (guint i = 0; with_log && i < n_actions; i++) {
        const OcReport *report = oc_game_get_report(game, i);
        g_autofree char *line = oc_log_line(game, i);

        g_print("%4u  %s: %s\n", report->turn, oc_game_get_name(game, report->player), line);
    }
    g_print(oc_ngettext("%s: %s action replayed. The log leads to the saved position.\n",
                        "%s: %s actions replayed. The log leads to the saved position.\n",
                        n_actions),
            oc_text_get(&oc_game_get_map(game)->name), count);
    g_print("%s", standing);
}

static void write_story(OcJsonWriter *writer, const char *story)
{
    g_auto(GStrv) lines = g_strsplit(story, "\n", -1);

    oc_json_begin_array(writer, "story", OC_JSON_INLINE);
    for (char **line = lines; *line != NULL; line++)
        if (**line != '\0')
            oc_json_write_string(writer, NULL, *line);
    oc_json_end(writer);
}

/* `story` may be NULL. */
static void print_replay_json(OcGame *game, gboolean with_log, const char *story, GError **error)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_int(writer, "actions", oc_game_count_actions(game));
    if (with_log)
        oc_log_write_json(game, FALSE, writer, error);
    if (story != NULL)
        write_story(writer, story);
    oc_game_write_view(game, writer, "state");
    oc_json_end(writer);
    oc_cli_print_json(writer);
}

OcExit oc_command_replay(OcCall *call, GError **error)
{
    gboolean with_log = FALSE;
    gboolean with_story = FALSE;
    const GOptionEntry entries[] = {
        {"log", 0, 0, G_OPTION_ARG_NONE, &with_log, N_("List the actions too"), NULL},
        {"story", 0, 0, G_OPTION_ARG_NONE, &with_story,
         N_("Tell the match in the sentences of the window’s log"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(OcGame) game = NULL;

    if (!oc_call_parse(call, entries, NULL, 1, 1, error))
        return OC_EXIT_BAD_INPUT;
    game = oc_game_load(call->operands[0], error);
    if (game == NULL)
        return OC_EXIT_BAD_INPUT;

    g_autofree char *story = with_story ? oc_log_story(game) : NULL;

    if (call->json) {
        print_replay_json(game, with_log, story, error);
        return OC_EXIT_DONE;
    }
    if (with_story)
        g_print("%s", story);
    if (with_log || !with_story)
        print_replay(game, with_log);
    return OC_EXIT_DONE;
}
