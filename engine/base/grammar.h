/* Puts names into translated sentences with the right article and preposition.
 *
 * A noun is a name prepared for use in a sentence: a string that holds the name's article between
 * invisible marks. oc_sentence() formats as printf does, and then fits each noun to the word before
 * it. With the Italian "%s attacca %s da %s." it gives "Il Rosso attacca la Jacuzia dalla Siberia."
 *
 * So a translator writes a plain preposition before the placeholder: di, a, da or su, which join
 * the article, or "in" for where something is, which becomes "in Cina", "negli Urali", "a Roma" or
 * "sulla nave 1". A place may be plural or of either gender, so no verb or adjective may agree with
 * it. A name that stands alone, as in a label or a list, needs no noun.
 *
 * Before a percentage a translator writes "il" or a form of it, which is fitted to the number in
 * the same way: "il 60%", "l’80%", "nell’11%". */
#pragma once

#include "engine/base/text.h"

typedef enum {
    OC_NOUN_PLAIN,   /* A player, or a place that one is in. */
    OC_NOUN_SURFACE, /* A hex or a ship, which one is on. */
} OcNounKind;

/* Returns the noun for a name in the interface's language. `article` is ignored unless it is one of
 * oc_text_articles(), and may be NULL. Nouns are interned strings, so nobody frees them. */
const char *oc_noun(const char *article, const char *name, OcNounKind kind);

/* Returns the noun for a translated phrase that may begin with its article, such as "il Rosso". */
const char *oc_noun_from_phrase(const char *phrase, OcNounKind kind);

/* Formats a sentence whose arguments may be nouns. An article that begins a sentence gets a capital
 * letter. To join several nouns into one argument, use ordinary string functions. */
char *oc_sentence(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *oc_sentence_valist(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);

/* Appends what oc_sentence() would give. `separator` goes before it unless `text` is empty. */
void oc_sentence_add(GString *text, const char *separator, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
