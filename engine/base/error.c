#include "engine/base/error.h"

G_DEFINE_QUARK(oc - error - quark, oc_error)
