#include "engine/base/i18n.h"

#include <langinfo.h>
#include <locale.h>
#include <math.h>
#include <string.h>

#include "engine/base/environment.h"
#include "engine/base/paths.h"

/* Any thread may read this while the main thread changes it, so both use atomic access. */
static const char *current_language = "en";

static char *catalogue_folder(void)
{
    const char *root = oc_paths_build_root();
    return root ? g_build_filename(root, "po", NULL) : oc_paths_installed(OC_LOCALEDIR);
}

/* Returns the first of the user's languages that has a catalogue. It reads the environment and not
 * the locale, so it also finds a language whose locale is not installed. */
static const char *find_system_language(const char *folder)
{
    for (const char *const *name = g_get_language_names(); *name; name++) {
        g_autofree char *catalogue =
            g_build_filename(folder, *name, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
        if (g_file_test(catalogue, G_FILE_TEST_EXISTS))
            return g_intern_string(*name);
    }
    return "en";
}

static void choose_locale(void)
{
    setlocale(LC_ALL, "");

    /* Files must not depend on the locale; the screen's numbers go through oc_format_*(). */
    setlocale(LC_NUMERIC, "C");

    if (g_str_equal(nl_langinfo(CODESET), "ANSI_X3.4-1968"))
        setlocale(LC_CTYPE, "C.UTF-8");

    /* gettext ignores LANGUAGE in the locale "C" and, from glibc 2.39, in any called "C.*". glibc
     * drops an unknown country when it looks for a locale, so "C_XX.UTF-8" loads the data of
     * C.UTF-8 under a name that gettext does not ignore. */
    const char *messages = setlocale(LC_MESSAGES, NULL);
    if (g_str_equal(messages, "C") || g_str_has_prefix(messages, "C.")) {
        if (!setlocale(LC_MESSAGES, "C_XX.UTF-8") && !setlocale(LC_MESSAGES, "en_US.UTF-8"))
            setlocale(LC_MESSAGES, "C.UTF-8");
    }
}

void oc_i18n_init(const char *language)
{
    static const char *system_language;

    if (!system_language) {
        g_autofree char *folder = catalogue_folder();
        system_language = find_system_language(folder);
        choose_locale();
        bindtextdomain(GETTEXT_PACKAGE, folder);
        bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    }

    /* The language must be one that has a catalogue, so English has an empty one. Otherwise GLib
     * would turn translation off for the rest of the run. */
    language = language && *language ? g_intern_string(language) : system_language;
    oc_environment_set("LANGUAGE", language);
    g_atomic_pointer_set(&current_language, language);

    /* This also empties gettext's cache. */
    textdomain(GETTEXT_PACKAGE);
}

const char *oc_i18n_language(void)
{
    return g_atomic_pointer_get(&current_language);
}

char *oc_format_decimal(double value, guint decimals)
{
    char format[16];
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    if (round(value * pow(10, decimals)) == 0)
        value = 0; /* This avoids "-0.0". */
    g_snprintf(format, sizeof format, "%%.%uf", decimals);
    GString *text = g_string_new(g_ascii_formatd(digits, sizeof digits, format, value));
    g_string_replace(text, ".", C_("decimal separator", "."), 1);
    return g_string_free(text, FALSE);
}

char *oc_format_count(guint64 value)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%" G_GUINT64_FORMAT, value);
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert(text, at, C_("thousands separator", ","));
    return g_string_free(text, FALSE);
}

char *oc_format_percent(double share, guint decimals)
{
    const double step = pow(10, -(double)decimals);
    double percent = share * 100;
    const char *sign = "";

    if (percent > 0 && percent <= step / 2) {
        sign = "<";
        percent = step;
    } else if (percent < 100 && percent >= 100 - step / 2) {
        sign = ">";
        percent = 100 - step;
    }
    g_autofree char *number = oc_format_decimal(percent, decimals);
    return g_strconcat(sign, number, "%", NULL);
}
