/* Settings stored by a release open, whole, in every later one. Never change their folders. */
#include <glib/gstdio.h>

#include "app/start/choices.h"
#include "app/start/presets.h"
#include "ui/settings/settings-file.h"
#include "ui/settings/settings.h"

static void install_sample(const char *version)
{
    g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "oceano", NULL);
    g_autofree char *path = g_build_filename(folder, "settings.ini", NULL);
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "shell", version, "settings.ini", NULL), &text, NULL,
        NULL));
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void assert_setting(const char *key, const char *expected)
{
    g_autoptr(GVariant) value = g_settings_get_value(oc_settings_get(), key);
    g_autofree char *text = g_variant_print(value, FALSE);

    g_assert_cmpstr(text, ==, expected);
}

static void test_version_1(void)
{
    install_sample("version-1");
    assert_setting("language", "'it'");
    assert_setting("style", "'dark'");
    assert_setting("animation-speed", "'fast'");
    assert_setting("sound", "false");
    assert_setting("show-odds", "false");
    assert_setting("window-size", "(1000, 700)");
    assert_setting("window-maximized", "true");
    assert_setting("guide-offered", "true");

    g_autoptr(OcChoices) choices = oc_choices_load();
    g_assert_cmpstr(choices->map_key, ==, "world");
    g_assert_cmpstr(choices->seats[0].name, ==, "Niccolò <b>&%s");
    g_assert_cmpint(choices->seats[0].colour, ==, OC_COLOUR_PURPLE);
    g_assert_cmpint(choices->seats[0].level, ==, OC_LEVEL_HARD);
    g_assert_cmpint(choices->seats[1].level, ==, OC_LEVEL_HUMAN);
    g_assert_cmpint(choices->tiles, ==, OC_TILE_SET_LARGE);
    g_assert_cmpuint(choices->n_players, ==, 5);
    g_assert_cmpint(choices->first, ==, 1);
    g_assert_cmpstrv(choices->usual_rules->options,
                     ((const char *[]){"goal=points", "rounds=7", "defence-dice=2",
                                       "strategic-move=any", NULL}));
    g_assert_true(choices->usual_rules->ports && choices->usual_rules->events);
}

static void test_version_2(void)
{
    /* A process opens the settings only once. */
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed();
        return;
    }
    install_sample("version-2");
    assert_setting("defender-rolls", "true");

    g_autoptr(OcChoices) choices = oc_choices_load();
    g_autoptr(OcRuleset) preset = oc_presets_load(OC_MODE_CLASSIC, "Venerdì <b>&%s");
    g_assert_cmpint(choices->seats[1].level, ==, OC_LEVEL_EXPERT);
    g_assert_cmpint(choices->tiles, ==, OC_TILE_SET_CUSTOM);
    g_assert_cmpstrv(choices->usual_rules->options,
                     ((const char *[]){"preset=tournament", "minutes=45", NULL}));
    g_assert_cmpstrv(preset->options, ((const char *[]){"goal=points", "first-round=peace", NULL}));
    g_assert_true(preset->events && !preset->ports);
}

static void assert_repaired(const char *contents, gsize size)
{
    const char *folder = g_get_user_config_dir();
    g_autofree char *path = g_build_filename(folder, "settings.ini", NULL);
    g_autofree char *text = NULL;
    guint n_copies = 0;

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, contents, (gssize)size, NULL));
    g_assert_true(oc_settings_file_repair(path));
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, "[Oceano]\nsound=false\nstyle='dark'\n");

    /* A second repair finds nothing wrong, and so makes no second copy. */
    g_assert_true(oc_settings_file_repair(path));
    g_assert_no_errno(g_unlink(path));

    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

    for (const char *name; (name = g_dir_read_name(files)) != NULL; n_copies++) {
        g_autofree char *copy_path = g_build_filename(folder, name, NULL);
        g_autofree char *copy = NULL;
        gsize copy_size;

        g_assert_true(g_file_get_contents(copy_path, &copy, &copy_size, NULL));
        g_assert_cmpmem(copy, copy_size, contents, size);
        g_assert_no_errno(g_unlink(copy_path));
    }
    g_assert_cmpuint(n_copies, ==, 1);
}

static void test_damaged_file_keeps_its_other_lines(void)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBF[Oceano]\r\nsound=false\r\nstyle='dark'\r\n",
        "[Oceano]\nsound=false\n; my colours\nstyle='dark'\n",
        "[Oceano]\nsound=false\nstyle='dark'\nwindow-si",
        "[Oceano]\nsound=false\npresets=[{'name': <'Friday’>}]\nstyle='dark'\n",
        "sound=false\nstyle='dark'\n",
    };
    gsize size;
    g_autofree char *utf16 = g_convert(texts[0], -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_repaired(texts[i], strlen(texts[i]));
    assert_repaired(utf16, size);
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "keyfile", TRUE);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/settings/version-1", test_version_1);
    g_test_add_func("/settings/version-2", test_version_2);
    g_test_add_func("/settings/damaged", test_damaged_file_keeps_its_other_lines);
    return g_test_run();
}
