/* The window with the illustrated rules of both games, their variants and their rule options. */
#pragma once

#include <adwaita.h>

typedef enum {
    OC_CHAPTER_DUEL,
    OC_CHAPTER_COMBAT,
    OC_CHAPTER_LAYING,
    OC_CHAPTER_CLASSIC,
    OC_CHAPTER_TOURNAMENT,
    OC_CHAPTER_PORTS,
    OC_CHAPTER_EVENTS,
    OC_CHAPTER_HOUSE_RULES,
    OC_N_CHAPTERS,
} OcChapter;

#define OC_TYPE_RULES_WINDOW (oc_rules_window_get_type())
G_DECLARE_FINAL_TYPE(OcRulesWindow, oc_rules_window, OC, RULES_WINDOW, AdwWindow)

/* Shows a chapter in the rules window of `parent`, which is opened if need be. It is not modal, so
 * it can stay open beside a match, and it closes with its parent. */
OcRulesWindow *oc_rules_window_present(GtkWindow *parent, OcChapter chapter);

/* Writes the window again in the current language, on the same chapter. */
void oc_rules_window_retranslate(OcRulesWindow *self);
