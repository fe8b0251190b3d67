/* The bar above a guided match that shows the current lesson, and highlights on the board the
 * territories that the lesson is about. Its button to leave activates "match.back". */
#pragma once

#include "app/match/board-view.h"

#define OC_TYPE_LESSON_BAR (oc_lesson_bar_get_type())
G_DECLARE_FINAL_TYPE(OcLessonBar, oc_lesson_bar, OC, LESSON_BAR, GtkBox)

/* `board` is borrowed, and must be destroyed together with the bar. */
OcLessonBar *oc_lesson_bar_new(OcMatchSession *session, OcBoardView *board);

/* The number of opening lessons that the learner has already read with the Next button. */
guint oc_lesson_bar_get_n_read(OcLessonBar *self);
void oc_lesson_bar_set_n_read(OcLessonBar *self, guint n_read);
