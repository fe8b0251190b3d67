/* An event controller that watches a widget's presses, and tells a session's OcGesture which of
 * them repeat an earlier one. It never claims an event. */
#pragma once

#include <gtk/gtk.h>

#include "app/match/session.h"

GtkEventController *oc_gesture_tracker_new(OcMatchSession *session);
