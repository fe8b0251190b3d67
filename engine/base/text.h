/* A name or description from a map or a deck, in any number of languages. A name may also have a
 * definite article in each language. The text is always plain text, never markup. A zeroed OcText
 * is empty. Languages are given by their codes, such as "en" and "it". */
#pragma once

#include "engine/base/dict.h"

typedef struct {
    char *en; /* The English text, or the only one if the file gave a plain string. May be NULL. */
    OcDict *translations; /* The text in each other language. */
    OcDict *articles;     /* The article in each language that has one. */
    OcDict *extras;       /* Members of the file's object that are not languages, as JSON. */
} OcText;

void oc_text_clear(OcText *text);
OcText oc_text_copy(const OcText *text);

/* Replaces the whole of `to` with a copy of `from`. */
void oc_text_assign(OcText *to, const OcText *from);

/* Returns whether two texts are the same. An empty English text equals a missing one. */
gboolean oc_text_equal(const OcText *a, const OcText *b);

/* Returns the text to show: the one in the interface's language, or else the English one, or else
 * any other, or else "". */
const char *oc_text_get(const OcText *text);

/* Returns the text in exactly this language, or NULL if there is none. */
const char *oc_text_in(const OcText *text, const char *language);

/* Sets the text in one language, or removes it if `value` is NULL. */
void oc_text_set_in(OcText *text, const char *language, const char *value);

/* Sets the English and the Italian text. Other languages and the articles stay as they are. */
void oc_text_set(OcText *text, const char *en, const char *it);

/* Returns the length in characters of the text in its longest language. */
guint oc_text_max_length(const OcText *text);

/* Returns the article that the name takes in a language, such as "la", or NULL if it takes none. */
const char *oc_text_article(const OcText *text, const char *language);

/* Sets the article in one language, or removes it if `article` is NULL or empty. */
void oc_text_set_article(OcText *text, const char *language, const char *article);

/* Returns the definite articles of a language as a list that ends with NULL. The list is empty for
 * a language whose grammar Oceano does not know. */
const char *const *oc_text_articles(const char *language);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcText, oc_text_clear)
