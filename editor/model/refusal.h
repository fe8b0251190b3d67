/* How the editor's functions refuse an edit. */
#pragma once

#include "engine/base/error.h"

/* Sets OC_ERROR_REFUSED with a translated reason, and returns FALSE. */
static inline gboolean oc_refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, OC_ERROR, OC_ERROR_REFUSED, reason);
    return FALSE;
}
