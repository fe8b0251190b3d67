/* The editor's functions call oc_refuse() to turn down an edit, with a reason for the user. */
#pragma once

#include "engine/base/error.h"

/* Sets OC_ERROR_REFUSED with a translated reason, and returns FALSE. */
static inline gboolean oc_refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, OC_ERROR, OC_ERROR_REFUSED, reason);
    return FALSE;
}
