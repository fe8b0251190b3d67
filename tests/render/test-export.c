/* Pictures as files. */
#include "tests/render/image.h"

#include <glib/gstdio.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/rules/objectives.h"
#include "engine/rules/view.h"
#include "tests/support/maps.h"
#include "tests/support/table.h"
#include "ui/render/export.h"
#include "ui/render/printout.h"

static void test_formats(void)
{
    static const struct {
        const char *name, *magic;
    } files[] = {{"a.b.PNG", "\x89PNG"}, {"città.svg", "<?xml"}, {".Pdf", "%PDF"}};
    const OcPicture picture = oc_picture_of_map(oc_builtin_map("crossing"));
    g_autoptr(GError) error = NULL;
    OcExportFormat format;

    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_assert_true(oc_export_format_for_name(files[i].name, &format, NULL));

        g_autoptr(GBytes) bytes = oc_export(&picture, format, 300, &error);
        g_assert_no_error(error);
        g_assert_true(g_str_has_prefix(g_bytes_get_data(bytes, NULL), files[i].magic));
        if (format == OC_EXPORT_PNG)
            g_assert_cmpuint(GUINT32_FROM_BE(((const guint32 *)g_bytes_get_data(bytes, NULL))[4]),
                             ==, 300);
    }
    g_assert_false(oc_export_format_for_name("png", &format, &error));
    g_assert_error(error, OC_ERROR, OC_ERROR_INVALID);
    g_clear_error(&error);
    g_assert_null(oc_export(&picture, OC_EXPORT_PNG, OC_EXPORT_MAX_WIDTH + 1, &error));
    g_assert_error(error, OC_ERROR, OC_ERROR_LIMIT);
}

static void collect_text(GMarkupParseContext *context, const char *text, gsize length, gpointer all,
                         GError **error)
{
    g_string_append_len(all, text, (gssize)length);
}

static void test_literal_names(void)
{
    static const GMarkupParser parser = {.text = collect_text};
    g_autoptr(OcMap) map = oc_map_copy(oc_builtin_map("italy"));
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, text, NULL);
    const OcPicture picture = oc_picture_of_map(map);
    g_autoptr(GError) error = NULL;

    oc_text_set(&map->name, "Niccolò <b>&%s", NULL);
    oc_text_set(&map->description, "bell\a</desc>", NULL);
    oc_text_set(&oc_map_territory(map, 0)->name, "Perù/海 ]]>", NULL);

    g_autoptr(GBytes) svg = oc_export(&picture, OC_EXPORT_SVG, 0, NULL);
    g_markup_parse_context_parse(context, g_bytes_get_data(svg, NULL),
                                 (gssize)g_bytes_get_size(svg), &error);
    g_assert_no_error(error);
    g_assert_true(g_markup_parse_context_end_parse(context, NULL));
    g_assert_nonnull(strstr(text->str, "Niccolò <b>&%s"));
    g_assert_nonnull(strstr(text->str, "bell </desc>"));
    g_assert_nonnull(strstr(text->str, "Perù/海 ]]>"));

    g_autoptr(GBytes) pdf = oc_export(&picture, OC_EXPORT_PDF, 0, &error);
    g_assert_no_error(error);
    g_assert_nonnull(pdf);
}

/* A position looks the same as any other that differs from it only in its secrets. */
static void test_no_secrets(gconstpointer id)
{
    g_autoptr(OcGame) game =
        game_in_progress(oc_builtin_map(id), g_str_equal(id, "world") ? 4 : 2, 6);
    OcPicture picture = oc_picture_of_game(game);
    g_autoptr(GBytes) real = oc_export(&picture, OC_EXPORT_PNG, 700, NULL);
    g_autofree OcState *other = g_new(OcState, 1);
    OcRng rng = oc_rng_new(9, 0);

    oc_view_take(picture.rules, picture.state, 0, other);
    oc_view_guess(picture.rules, other, 0, &rng);
    g_assert_cmpint(memcmp(other->events, picture.state->events, sizeof other->events), !=, 0);
    picture.state = other;

    g_autoptr(GBytes) guessed = oc_export(&picture, OC_EXPORT_PNG, 700, NULL);
    g_assert_true(g_bytes_equal(real, guessed));

    other->events[0].revealed = !other->events[0].revealed;

    g_autoptr(GBytes) turned = oc_export(&picture, OC_EXPORT_PNG, 700, NULL);
    g_assert_false(g_bytes_equal(real, turned));
}

static guint count_pages(const OcPicture *picture)
{
    g_autoptr(OcPrintout) printout = oc_printout_new(picture, (OcPaper){595, 842});

    return oc_printout_count_pages(printout);
}

static void test_pages(void)
{
    OcRng rng = oc_rng_new(1, 0);
    g_autoptr(OcMap) large = test_map_random_duel(&rng, OC_MAX_DUEL_HEXES);
    g_autoptr(OcGame) game = game_in_progress(oc_builtin_map("crossing"), 2, 0);
    const OcPicture small = oc_picture_of_map(oc_builtin_map("crossing"));
    const OcPicture playing = oc_picture_of_game(game);
    const OcPicture picture = oc_picture_of_map(large);
    g_autoptr(OcPrintout) tiny = oc_printout_new(&picture, (OcPaper){60, 60});

    g_assert_cmpuint(count_pages(&playing), ==, 1);
    g_assert_cmpuint(count_pages(&small), ==, 2);
    /* There are 500 tiles and under 30 other entries, 60 to a page. */
    g_assert_cmpuint(count_pages(&picture), ==, 1 + 9);
    for (guint page = 0; page < 3; page++) {
        g_autoptr(cairo_t) cr = image_begin(60);
        oc_printout_paint_page(tiny, page, cr);
        g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    }
}

/* Returns the share of a page that is not blank. */
static double measure_ink(const OcPrintout *printout, guint page)
{
    g_autoptr(cairo_t) blank = image_begin(210);
    g_autoptr(cairo_t) cr = image_begin(210);

    cairo_scale(cr, 0.25, 0.25);
    oc_printout_paint_page(printout, page, cr);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    return image_difference(cairo_get_target(blank), cairo_get_target(cr));
}

static void test_poster(void)
{
    const OcPicture world = oc_picture_of_map(oc_builtin_map("world"));
    g_autoptr(OcPrintout) printout = oc_printout_new(&world, (OcPaper){842, 595});
    g_autoptr(OcMap) draft = oc_map_copy(world.map);
    const OcPicture faulty = oc_picture_of_map(draft);

    /* The board, 2 pages of set-up sheet, a poster of 3 × 3, and 58 cards at 18 to a page. */
    g_assert_cmpuint(oc_printout_count_pages(printout), ==, 1 + 2 + 9 + 4);
    for (guint page = 3; page < 12; page++)
        g_assert_cmpfloat(measure_ink(printout, page), >, 0.55);
    for (guint page = 12; page < 16; page++)
        g_assert_cmpfloat(measure_ink(printout, page), >, 0.01);

    /* A map with faults has no cards. */
    g_array_set_size(draft->lanes, 0);
    g_assert_cmpuint(count_pages(&faulty), <, count_pages(&world));
}

static void test_objective_cards(void)
{
    g_autoptr(OcGame) game = game_in_progress(oc_builtin_map("world"), 6, 0);
    g_autoptr(GArray) cards = oc_objectives_list(oc_game_get_rules(game));

    g_assert_cmpuint(cards->len, ==, 14);
    for (OcPlayer p = 0; p < 6; p++) {
        gboolean listed = FALSE;

        for (guint i = 0; i < cards->len; i++)
            listed |=
                memcmp(&g_array_index(cards, OcObjective, i),
                       &oc_game_get_state(game)->players[p].objective, sizeof(OcObjective)) == 0;
        g_assert_true(listed);
    }
}

static void test_paper(void)
{
    static const struct {
        const char *all, *paper, *language;
        double height;
    } cases[] = {
        {"", "", "en_US.UTF-8", 792},     {"", "it_IT.UTF-8", "en_US.UTF-8", 841.89},
        {"es_MX", "it_IT", "it_IT", 792}, {"", "", "en_GB.UTF-8", 841.89},
        {"C.UTF-8", "", "", 841.89},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_setenv("LC_ALL", cases[i].all, TRUE);
        g_setenv("LC_PAPER", cases[i].paper, TRUE);
        g_setenv("LANG", cases[i].language, TRUE);
        g_assert_cmpfloat_with_epsilon(oc_paper_of_locale().height, cases[i].height, 0.01);
    }
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

static gboolean export_and_wait(const char *path, GCancellable *cancellable, GError **error)
{
    OcGame *game = game_in_progress(oc_builtin_map("crossing"), 2, 0);
    const OcPicture picture = oc_picture_of_game(game);
    g_autoptr(GAsyncResult) result = NULL;

    oc_export_to_file_async(&picture, OC_EXPORT_PDF, path, cancellable, keep_result, &result);
    g_object_unref(game);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    return oc_export_to_file_finish(result, error);
}

static void test_to_file(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "board.pdf", NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *contents = NULL;

    g_cancellable_cancel(cancellable);
    g_assert_false(export_and_wait(path, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    g_assert_true(export_and_wait(path, NULL, NULL));
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_assert_true(g_str_has_prefix(contents, "%PDF"));
    g_remove(path);
    g_rmdir(folder);
    g_assert_false(export_and_wait(path, NULL, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    oc_i18n_init("en");
    g_test_add_func("/export/paper", test_paper);
    g_test_add_func("/export/to-file", test_to_file);
    g_test_add_func("/export/formats", test_formats);
    g_test_add_func("/export/literal-names", test_literal_names);
    g_test_add_data_func("/export/no-secrets/duel", "crossing", test_no_secrets);
    g_test_add_data_func("/export/no-secrets/world", "world", test_no_secrets);
    g_test_add_func("/export/pages", test_pages);
    g_test_add_func("/export/poster", test_poster);
    g_test_add_func("/export/objective-cards", test_objective_cards);
    return g_test_run();
}
