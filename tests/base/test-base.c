/* Languages, texts, numbers and the random number generator. */
#include "engine/base/i18n.h"
#include "engine/base/rng.h"
#include "engine/base/text.h"
#include "engine/rules/setup.h"

static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void test_languages(void)
{
    g_auto(OcText) both = {0};
    g_auto(OcText) one = {0};

    oc_text_set(&both, "World", "Mondo");
    oc_text_set(&one, "Stretto", NULL);
    oc_i18n_init("it");
    g_assert_cmpstr(oc_colour_name(OC_COLOUR_RED), ==, "Rosso");
    g_assert_cmpstr(oc_text_get(&both), ==, "Mondo");
    g_assert_cmpstr(oc_text_get(&one), ==, "Stretto");
    assert_text(oc_format_decimal(3.14159, 2), "3,14");
    assert_text(oc_format_count(1234567), "1.234.567");
    assert_text(g_strdup_printf("%.1f", 0.5), "0.5");

    oc_i18n_init(NULL);
    g_assert_cmpstr(oc_colour_name(OC_COLOUR_RED), ==, "Red");
    g_assert_cmpstr(oc_text_get(&both), ==, "World");
}

static gpointer translate_until_told(gpointer stop)
{
    while (!g_atomic_int_get((int *)stop)) {
        const char *name = oc_colour_name(OC_COLOUR_RED);

        g_assert_true(g_str_equal(name, "Red") || g_str_equal(name, "Rosso"));
        g_assert_nonnull(g_getenv("LANGUAGE"));
    }
    return NULL;
}

static void test_language_changes_under_threads(void)
{
    int stop = FALSE;

    oc_i18n_init("en");

    GThread *reader = g_thread_new("reader", translate_until_told, &stop);

    for (guint i = 0; i < 200; i++) {
        oc_i18n_init(i % 2 == 0 ? "it" : "en");
        g_thread_yield();
    }
    g_atomic_int_set(&stop, TRUE);
    g_thread_join(reader);
    oc_i18n_init("en");
    g_assert_cmpstr(oc_colour_name(OC_COLOUR_RED), ==, "Red");
}

static void test_text_in_other_languages(void)
{
    g_auto(OcText) name = {0};

    oc_text_set_in(&name, "de", "Die Weltkarte");
    g_assert_cmpstr(oc_text_get(&name), ==, "Die Weltkarte");
    oc_text_set_article(&name, "it", "il");

    g_auto(OcText) copy = oc_text_copy(&name);

    oc_text_set(&name, "World", "Mondo");
    g_assert_cmpstr(oc_text_in(&name, "de"), ==, "Die Weltkarte");
    g_assert_cmpstr(oc_text_article(&name, "it"), ==, "il");
    g_assert_cmpuint(oc_text_max_length(&name), ==, 13);
    g_assert_null(oc_text_in(&copy, "it"));

    oc_text_set(&name, NULL, NULL);
    g_assert_true(oc_text_equal(&name, &copy));
    oc_text_set_article(&name, "it", "");
    g_assert_false(oc_text_equal(&name, &copy));
    g_assert_cmpstr(oc_text_article(&copy, "it"), ==, "il");
}

static void test_numbers(void)
{
    assert_text(oc_format_count(999), "999");
    assert_text(oc_format_count(1000), "1,000");
    assert_text(oc_format_decimal(-0.01, 1), "0.0");
    assert_text(oc_format_percent(0, 0), "0%");
    assert_text(oc_format_percent(0.001, 0), "<1%");
    assert_text(oc_format_percent(0.5665, 0), "57%");
    assert_text(oc_format_percent(0.999, 0), ">99%");
    assert_text(oc_format_percent(0.99999, 1), ">99.9%");
    assert_text(oc_format_percent(1, 0), "100%");
}

/* SplitMix64's published first outputs for the state 1234567. */
static void test_generator(void)
{
    OcRng rng = {1234567};

    g_assert_cmpuint(oc_rng_next(&rng), ==, G_GUINT64_CONSTANT(6457827717110365317));
    g_assert_cmpuint(oc_rng_next(&rng), ==, G_GUINT64_CONSTANT(3203168211198807973));
}

/* Without rejection, this bound would give multiples of 3 twice as often as other numbers. */
static void test_no_bias(void)
{
    OcRng rng = oc_rng_new(1, 0);
    guint multiples = 0;

    for (guint i = 0; i < 30000; i++)
        multiples += oc_rng_below(&rng, 3U << 30) % 3 == 0;
    g_assert_cmpfloat_with_epsilon(multiples / 30000.0, 1 / 3.0, 0.01);
}

int main(int argc, char **argv)
{
    g_setenv("LC_ALL", "C", TRUE);
    oc_i18n_init(NULL);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/base/languages", test_languages);
    g_test_add_func("/base/numbers", test_numbers);
    g_test_add_func("/base/generator", test_generator);
    g_test_add_func("/base/no-bias", test_no_bias);
    g_test_add_func("/base/language-changes-under-threads", test_language_changes_under_threads);
    g_test_add_func("/base/text-in-other-languages", test_text_in_other_languages);
    return g_test_run();
}
