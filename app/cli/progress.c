#include "app/cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "engine/base/i18n.h"

#define CLEAR_LINE "\r\033[K"

void oc_cli_show_progress(const char *text)
{
    if (!isatty(STDERR_FILENO))
        return;
    fputs(CLEAR_LINE, stderr);
    g_printerr("%s", text);
}

void oc_cli_show_fraction(double fraction, gpointer user_data)
{
    g_autofree char *percent = oc_format_percent(fraction, 0);
    /* Translators: a percentage. */
    g_autofree char *text = g_strdup_printf(_("Working: %s"), percent);

    oc_cli_show_progress(text);
}

void oc_cli_clear_progress(void)
{
    oc_cli_show_progress("");
}
