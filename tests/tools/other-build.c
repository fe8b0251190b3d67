#include "tests/tools/other-build.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#include "engine/formats/map-file.h"
#include "engine/rules/rule-options.h"
#include "tests/tools/map-sets.h"

/* Replies are read in batches, but before they could fill the pipe. */
#define MOST_UNREAD 4

struct OtherBuild {
    const OcBoard *board;
    char *map_path;
    GSubprocess *process;
    GDataInputStream *replies;
    GString *unsent;
    guint n_unread;
    char *reply; /* This is the last one read. */
};

static void add_option(GStrvBuilder *arguments, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void add_option(GStrvBuilder *arguments, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    g_autofree char *option = g_strdup_vprintf(format, values);
    va_end(values);
    g_strv_builder_add(arguments, option);
}

static GStrv list_arguments(const char *program, const char *map_path, const OcRules *rules,
                            guint64 seed)
{
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_auto(GStrv) options = oc_setup_list_rules(&rules->setup);

    g_strv_builder_add_many(arguments, program, "play", map_path, NULL);
    add_option(arguments, "--seed=%" G_GUINT64_FORMAT, seed);
    if (rules->board->mode == OC_MODE_CLASSIC)
        add_option(arguments, "--seats=%u", rules->setup.n_players);
    if (rules->setup.first != OC_NOBODY)
        add_option(arguments, "--first=%d", rules->setup.first);
    if (rules->setup.ports)
        g_strv_builder_add(arguments, "--ports");
    if (rules->setup.deck)
        g_strv_builder_add(arguments, "--events");
    for (char **option = options; *option; option++)
        add_option(arguments, "--rule=%s", *option);
    return g_strv_builder_end(arguments);
}

OtherBuild *other_build_start(const char *program, const OcRules *rules, guint64 seed)
{
    OtherBuild *other = g_new0(OtherBuild, 1);
    g_autoptr(GBytes) map = oc_map_to_bytes(rules->board->map);
    GError *error = NULL;
    const int file = g_file_open_tmp("oceano-arena-XXXXXX", &other->map_path, &error);

    if (file < 0 || !g_close(file, &error) ||
        !g_file_set_contents_full(other->map_path, g_bytes_get_data(map, NULL),
                                  (gssize)g_bytes_get_size(map), G_FILE_SET_CONTENTS_NONE, 0600,
                                  &error))
        tool_fail(error);

    g_auto(GStrv) arguments = list_arguments(program, other->map_path, rules, seed);

    other->process =
        g_subprocess_newv((const char *const *)arguments,
                          G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
    if (!other->process)
        tool_fail(error);
    other->board = rules->board;
    other->replies = g_data_input_stream_new(g_subprocess_get_stdout_pipe(other->process));
    other->unsent = g_string_new(NULL);
    other->n_unread = 1;
    return other;
}

void other_build_free(OtherBuild *other)
{
    g_output_stream_close(g_subprocess_get_stdin_pipe(other->process), NULL, NULL);
    g_object_unref(other->replies);
    g_subprocess_wait(other->process, NULL, NULL);
    g_object_unref(other->process);
    g_string_free(other->unsent, TRUE);
    g_unlink(other->map_path);
    g_free(other->map_path);
    g_free(other->reply);
    g_free(other);
}

static G_NORETURN void fail(const OtherBuild *other)
{
    tool_fail(g_error_new(G_IO_ERROR, G_IO_ERROR_FAILED, "The other build is out of step: %s",
                          other->reply ? other->reply : "it has ended"));
}

static void catch_up(OtherBuild *other)
{
    if (!g_output_stream_write_all(g_subprocess_get_stdin_pipe(other->process), other->unsent->str,
                                   other->unsent->len, NULL, NULL, NULL))
        fail(other);
    g_string_truncate(other->unsent, 0);
    for (; other->n_unread > 0; other->n_unread--) {
        g_free(other->reply);
        other->reply = g_data_input_stream_read_line(other->replies, NULL, NULL, NULL);
        if (!other->reply || !g_str_has_prefix(other->reply, "{\"ok\": true"))
            fail(other);
    }
}

OcAction other_build_ask(OtherBuild *other, const char *level)
{
    static const char field[] = "\"action\": \"";
    OcAction action;

    g_string_append_printf(other->unsent, "hint %s\n", level);
    other->n_unread++;
    catch_up(other);

    const char *start = strstr(other->reply, field);

    if (!start)
        fail(other);
    start += strlen(field);

    g_autofree char *text = g_strndup(start, strcspn(start, "\""));

    if (!oc_action_parse(text, other->board, &action, NULL))
        fail(other);
    return action;
}

void other_build_tell(OtherBuild *other, const OcAction *action)
{
    g_autofree char *text = oc_action_to_text(action, other->board);

    g_string_append_printf(other->unsent, "%s\n", text);
    if (++other->n_unread >= MOST_UNREAD)
        catch_up(other);
}

void other_build_check_winner(OtherBuild *other, OcPlayer winner)
{
    g_autofree char *field = g_strdup_printf("\"winner\": %d,", winner);

    catch_up(other);
    if (!strstr(other->reply, field))
        fail(other);
}
