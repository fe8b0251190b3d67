/* Names in sentences: their articles, and the prepositions before them. */
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/game/nouns.h"
#include "tests/support/samples.h"

#define assert_sentence(expected, ...) assert_text(oc_sentence(__VA_ARGS__), expected)

static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static const char *place(const char *id)
{
    const OcMap *world = oc_builtin_map("world");

    return oc_map_territory_noun(world, (guint)oc_map_find_territory(world, id));
}

static void test_italian_places(void)
{
    oc_i18n_init("it");
    assert_sentence("dalla Siberia alla Jacuzia", "da %s a %s", place("siberia"), place("jacuzia"));
    assert_sentence("Hai conquistato la Nuova Guinea", "Hai conquistato %s", place("nuova_guinea"));
    assert_sentence("degli Stati Uniti Occidentali", "di %s", place("stati_uniti_occidentali"));
    assert_sentence("per il Perù", "per %s", place("peru"));
    assert_sentence("Dall’Egitto sull’India", "Da %s su %s", place("egitto"), place("india"));
    assert_sentence("L’Alaska. Gli Urali", "%s. %s", place("alaska"), place("urali"));
    assert_sentence("armate in Indonesia", "armate in %s", place("indonesia"));
    assert_sentence("in Brasile e in Cina", "in %s e in %s", place("brasile"), place("cina"));
    assert_sentence("nel Medio Oriente", "in %s", place("medio_oriente"));
    assert_sentence("nel Lazio", "in %s", oc_noun("il", "Lazio", OC_NOUN_PLAIN));
    assert_sentence("negli Urali", "in %s", place("urali"));

    /* The last letter of "attacca" is not the preposition "a". */
    assert_sentence("attacca il Siam", "attacca %s", place("siam"));
}

static void test_italian_without_article(void)
{
    oc_i18n_init("it");

    const char *spezia = oc_noun(NULL, "La Spezia", OC_NOUN_PLAIN);
    const char *ancona = oc_noun("not an article", "Ancona", OC_NOUN_PLAIN);

    assert_sentence("da La Spezia ad Ancona", "da %s a %s", spezia, ancona);
    assert_sentence("armate a La Spezia", "armate in %s", spezia);
    assert_sentence("su A1, davanti a A1", "in %s, davanti a %s",
                    oc_noun(NULL, "A1", OC_NOUN_SURFACE), oc_noun(NULL, "A1", OC_NOUN_SURFACE));
}

static void test_italian_players(void)
{
    g_autoptr(OcGame) game = oc_sample_game(OC_SAMPLE_DUEL, 1);
    const char *name = "a la da il %s";

    oc_i18n_init("it");
    oc_game_set_name(game, 0, name);
    assert_sentence("Vince il Giallo!", "Vince %s!", oc_game_noun(game, 1));
    assert_sentence("Tocca al Blu", "Tocca a %s", oc_colour_noun(OC_COLOUR_BLUE));
    assert_sentence("contro i neutrali", "contro %s", oc_game_noun(game, OC_NOBODY));
    assert_sentence("Il turno di a la da il %s", "Il turno di %s", oc_game_noun(game, 0));
    assert_sentence("sposta la nave 1", "sposta %s", oc_board_noun(oc_game_get_board(game), 0));
    assert_sentence("sulla nave 2", "in %s", oc_board_noun(oc_game_get_board(game), 1));
}

static void test_italian_percentages(void)
{
    oc_i18n_init("it");
    assert_sentence("il 60% o l’84,5%", "il %s o il %s", "60%", "84,5%");
    assert_sentence("L’1%, nell’11%, nel 18%", "Il %s, nel %s, nel %s", "1%", "11%", "18%");
    assert_sentence("lo 0% o il 100%", "il %s o il %s", "0%", "100%");
    assert_sentence("il 8 e Kamil 8%", "il %s e %s %s", "8", "Kamil", "8%");
}

static void test_english(void)
{
    oc_i18n_init("en");
    assert_sentence("Red attacks the Middle East from Egypt.", "%s attacks %s from %s.",
                    oc_colour_noun(OC_COLOUR_RED), place("medio_oriente"), place("egitto"));
    assert_sentence("The Congo is in Siam", "%s is in %s", place("congo"), place("siam"));
}

/* The Italian article "l’" goes before a vowel, and no other singular one does. */
static void assert_article_fits(const OcText *name)
{
    const char *article = oc_text_article(name, "it");
    const gboolean vowel = strchr("AEIOU", *oc_text_get(name)) != NULL;

    if (article == NULL)
        return;
    g_assert_true(g_strv_contains(oc_text_articles("it"), article));
    if (!g_str_equal(article, "gli") && !g_str_equal(article, "le"))
        g_assert_cmpint(g_str_equal(article, "l’"), ==, vowel);
}

static void test_builtin_articles(void)
{
    oc_i18n_init("it");
    for (const char *const *id = oc_builtin_map_ids(); *id != NULL; id++) {
        const OcMap *map = oc_builtin_map(*id);
        guint n_with_article = 0;

        for (guint c = 0; c < map->continents->len; c++) {
            g_assert_nonnull(oc_text_article(&oc_map_continent(map, c)->name, "it"));
            assert_article_fits(&oc_map_continent(map, c)->name);
        }
        for (guint t = 0; t < map->territories->len; t++) {
            n_with_article += oc_text_article(&oc_map_territory(map, t)->name, "it") != NULL;
            assert_article_fits(&oc_map_territory(map, t)->name);
        }
        /* Only a few islands, such as Malta, take none. */
        g_assert_cmpuint(n_with_article * 10, >=, map->territories->len * 9);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grammar/italian/places", test_italian_places);
    g_test_add_func("/grammar/italian/without-article", test_italian_without_article);
    g_test_add_func("/grammar/italian/players", test_italian_players);
    g_test_add_func("/grammar/italian/percentages", test_italian_percentages);
    g_test_add_func("/grammar/english", test_english);
    g_test_add_func("/grammar/builtin-articles", test_builtin_articles);
    return g_test_run();
}
