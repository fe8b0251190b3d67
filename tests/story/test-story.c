/* A match told in sentences, as the log and `oceano-cli replay --story` tell it. */
#include "engine/base/i18n.h"
#include "engine/formats/game-file.h"
#include "engine/story/log-lines.h"
#include "tests/support/samples.h"

static void assert_tells(const char *language, const char *const *lines)
{
    g_autoptr(OcGame) game = oc_game_load(
        g_test_get_filename(G_TEST_DIST, "formats/version-2/tournament.oceano-game", NULL), NULL);

    oc_i18n_init(language);

    g_autofree char *story = oc_log_story(game);
    const char *at = story;

    for (const char *const *line = lines; *line != NULL; line++) {
        at = strstr(at, *line);
        if (at == NULL)
            g_error("The story lacks “%s”", *line);
    }
}

static void test_italian(void)
{
    static const char *const lines[] = {
        "Il Giallo sceglie l’Abruzzo.\n",
        "Il tempo è scaduto.\n",
        "Il Giallo piazza 3 armate in Sardegna.\n",
        "Il Giallo attacca la Lombardia dall’Emilia-Romagna: 4 contro 5.\n",
        "Il Rosso sposta 1 armata dal Veneto al Friuli Venezia Giulia.\n",
        "Il Verde fa la sdadata: 2 + 6 = 8. Supera 4, quindi si continua.\n",
        "Il Giallo vince con il punteggio più alto.\n",
        NULL,
    };

    assert_tells("it", lines);
}

static void test_english(void)
{
    static const char *const lines[] = {
        "Yellow claims Abruzzo.\n",
        "Time is up.\n",
        "Green attacks Lombardy from the Aosta Valley: 3 against 5.\n",
        "Green makes the closing roll: 3 + 1 = 4. That is 5 or less, so the match ends.\n",
        NULL,
    };

    assert_tells("en", lines);
}

/* No line is empty, shows the marks of a noun, or leaves a preposition apart from its article. */
static void test_every_kind_of_match(void)
{
    g_autoptr(GRegex) wrong = g_regex_new(
        "\n\n|[\u2061-\u2063]|\\b(di|a|da|in|su) (il |lo |la |l’|i |gli |le )", 0, 0, NULL);

    oc_i18n_init("it");
    for (guint kind = 0; kind < OC_SAMPLE_KINDS; kind++) {
        g_autoptr(OcGame) game = oc_sample_game(kind, 1);
        OcRng rng = oc_rng_new(kind, 0);

        for (guint i = 0; i < 400 && oc_sample_step(game, &rng); i++)
            continue;

        g_autofree char *story = oc_log_story(game);

        g_assert_nonnull(strstr(story, "Turno 1"));
        g_assert_false(g_regex_match(wrong, story, 0, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/story/italian", test_italian);
    g_test_add_func("/story/english", test_english);
    g_test_add_func("/story/every-kind-of-match", test_every_kind_of_match);
    return g_test_run();
}
