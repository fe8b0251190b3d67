/* This is the entry point of oceano-cli. It finds the command, runs it and reports its error. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>

#include "app/cli/command.h"
#include "engine/base/file.h"

#define NAME_WIDTH 12

typedef struct {
    const char *name;
    OcCommandFunc run;
    const char *usage;
    const char *summary;
} Command;

static const Command commands[] = {
    {"maps", oc_command_maps, NULL, N_("List the built-in maps")},
    {"check", oc_command_check, N_("MAP"), N_("Check a map against the rules")},
    {"odds", oc_command_odds, N_("ATTACKERS DEFENDERS"),
     N_("Give the chance of a conquest, not counting the army that stays behind")},
    {"simulate", oc_command_simulate, N_("MAP"), N_("Play many games between computer players")},
    {"balance", oc_command_balance, N_("MAP"), N_("Judge a map by playing it")},
    {"rebalance", oc_command_rebalance, N_("MAP"),
     N_("Make a duel map fairer with a small change, on standard output")},
    {"generate", oc_command_generate, NULL, N_("Make a fair duel map, on standard output")},
    {"import", oc_command_import, N_("FILE"),
     N_("Make a classic map from a Domination, Conquest, GeoJSON or TopoJSON file")},
    {"render", oc_command_render, N_("MAP-OR-GAME -o FILE"),
     N_("Draw a map or a saved game as PNG, SVG or PDF")},
    {"puzzles", oc_command_puzzles, NULL, N_("List the built-in puzzles")},
    {"solve", oc_command_solve, N_("MAP"),
     N_("Give the best chance of winning a position in one turn")},
    {"replay", oc_command_replay, N_("GAME"), N_("Replay a saved game and check it")},
    {"review", oc_command_review, N_("GAME"),
     N_("Say what luck and decisions did in a saved game")},
    {"play", oc_command_play, N_("MAP-OR-GAME"),
     N_("Play by text: one command a line in, one line of JSON out")},
};

/* GLib would turn what the locale cannot spell into question marks. Control characters, which can
 * only have come from a file, are kept from driving the terminal. */
static void print_to(FILE *stream, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at)) && *at != '\n')
            fputc(' ', stream);
        else
            fwrite(at, 1, (gsize)(g_utf8_next_char(at) - at), stream);
    }
}

static void print_out(const char *text)
{
    print_to(stdout, text);
}

static void print_error(const char *text)
{
    print_to(stderr, text);
}

static void print_help(void)
{
    g_print("%s\n\n", _("Usage: oceano-cli COMMAND [ARGUMENT…] [OPTION…]"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_print("  ");
        oc_cli_print_column(commands[i].name, NAME_WIDTH);
        g_print("%s\n", _(commands[i].summary));
    }
    g_print("\n%s\n",
            _("A map is a path or the id of a built-in map. Every command takes --json, --help\n"
              "and --version. Exit status: 0 done, 1 the map has faults, 2 bad input or usage."));
}

static const Command *find_command(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_ascii_strcasecmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}

static OcExit run(const Command *command, GStrv arguments, GError **error)
{
    g_autofree char *program = g_strconcat("oceano-cli ", command->name, NULL);
    const char *usage = command->usage != NULL ? _(command->usage) : NULL;
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    OcCall call = {command->name, usage, context, arguments};
    OcExit status;

    g_set_prgname(program);
    g_option_context_set_summary(context, _(command->summary));
    status = command->run(&call, error);
    g_strfreev(call.arguments);
    g_strfreev(call.operands);
    return status;
}

static OcExit dispatch(int argc, char **argv, GError **error)
{
    /* --json may come before the command, and "help COMMAND" is "COMMAND --help". */
    const gboolean asks_help = argc > 1 && strcmp(argv[1], "help") == 0;
    const int at = argc > 2 && (asks_help || strcmp(argv[1], "--json") == 0) ? 2 : 1;
    const char *name = at < argc ? argv[at] : "";
    const Command *command = find_command(name);

    if (command != NULL) {
        g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();

        for (int i = 0; i < argc; i++)
            if (i != at)
                g_strv_builder_add(arguments, i == 1 && asks_help ? "--help" : argv[i]);
        return run(command, g_strv_builder_end(arguments), error);
    }
    if (strcmp(name, "--version") == 0) {
        oc_cli_print_version();
    } else if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 ||
               strcmp(name, "help") == 0) {
        print_help();
    } else if (at < argc) {
        g_set_error(error, OC_ERROR, OC_ERROR_INVALID,
                    _("“%s” is not a command. For the list, run “oceano-cli --help”."), name);
        return OC_EXIT_BAD_INPUT;
    } else {
        g_set_print_handler(print_error);
        print_help();
        return OC_EXIT_BAD_INPUT;
    }
    return OC_EXIT_DONE;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    OcExit status;

    oc_i18n_init(NULL);
    g_set_print_handler(print_out);
    g_set_printerr_handler(print_error);
    signal(SIGXFSZ, SIG_IGN); /* A limit on file size then fails the write, like a full disk. */

    status = dispatch(argc, argv, &error);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        g_printerr(_("oceano-cli: Cannot write the output. %s\n"), oc_file_describe_errno(errno));
        return OC_EXIT_BAD_INPUT;
    }
    if (error != NULL)
        g_printerr("oceano-cli: %s\n", error->message);
    return (int)status;
}
