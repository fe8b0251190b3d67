#include "engine/base/grammar.h"

#include <string.h>

#include "engine/base/i18n.h"

/* A noun is its kind's mark, the article, NAME_MARK and the name. The marks are invisible
 * characters, all of the same length in bytes. */
#define PLAIN_MARK "\u2061"
#define SURFACE_MARK "\u2062"
#define NAME_MARK "\u2063"
#define MARK_BYTES (sizeof NAME_MARK - 1)

/* The Italian articles, in the order of oc_text_articles(). */
enum {
    NO_ARTICLE = -1,
    ARTICLE_IL,
    ARTICLE_LO,
    ARTICLE_LA,
    ARTICLE_ELIDED,
    ARTICLE_I,
    ARTICLE_GLI,
    ARTICLE_LE,
    N_ITALIAN_ARTICLES,
};

typedef enum {
    DI,
    A,
    DA,
    IN,
    SU,
    N_PREPOSITIONS,
} Preposition;

/* Each Italian preposition alone, and joined to each article. */
static const struct {
    const char *alone;
    const char *joined[N_ITALIAN_ARTICLES];
} prepositions[N_PREPOSITIONS] = {
    [DI] = {"di", {"del", "dello", "della", "dell’", "dei", "degli", "delle"}},
    [A] = {"a", {"al", "allo", "alla", "all’", "ai", "agli", "alle"}},
    [DA] = {"da", {"dal", "dallo", "dalla", "dall’", "dai", "dagli", "dalle"}},
    [IN] = {"in", {"nel", "nello", "nella", "nell’", "nei", "negli", "nelle"}},
    [SU] = {"su", {"sul", "sullo", "sulla", "sull’", "sui", "sugli", "sulle"}},
};

typedef struct {
    OcNounKind kind;
    const char *language;
    int article;      /* An index into the language's articles, or NO_ARTICLE. */
    const char *name; /* The name, and after it the rest of the sentence. */
} Noun;

static const char *const *own_articles(void)
{
    return oc_text_articles(oc_i18n_language());
}

const char *oc_noun(const char *article, const char *name, OcNounKind kind)
{
    const gboolean known = article != NULL && g_strv_contains(own_articles(), article);
    g_autofree char *noun = g_strconcat(kind == OC_NOUN_SURFACE ? SURFACE_MARK : PLAIN_MARK,
                                        known ? article : "", NAME_MARK, name, NULL);

    return g_intern_string(noun);
}

/* An article that ends in an apostrophe is written against the next word. */
static const char *space_after(const char *word)
{
    return g_str_has_suffix(word, "’") ? "" : " ";
}

const char *oc_noun_from_phrase(const char *phrase, OcNounKind kind)
{
    for (const char *const *article = own_articles(); *article != NULL; article++) {
        g_autofree char *prefix = g_strconcat(*article, space_after(*article), NULL);

        if (g_str_has_prefix(phrase, prefix))
            return oc_noun(*article, phrase + strlen(prefix), kind);
    }
    return oc_noun(NULL, phrase, kind);
}

/* Returns whether a noun begins at `text`, and if so describes it. */
static gboolean read_noun(const char *text, Noun *noun)
{
    if (strncmp(text, PLAIN_MARK, MARK_BYTES) != 0 && strncmp(text, SURFACE_MARK, MARK_BYTES) != 0)
        return FALSE;
    noun->kind = strncmp(text, PLAIN_MARK, MARK_BYTES) == 0 ? OC_NOUN_PLAIN : OC_NOUN_SURFACE;
    noun->language = oc_i18n_language();
    text += MARK_BYTES;

    const char *const *articles = oc_text_articles(noun->language);

    for (int i = NO_ARTICLE; i == NO_ARTICLE || articles[i] != NULL; i++) {
        const char *article = i == NO_ARTICLE ? "" : articles[i];
        const gsize length = strlen(article);

        if (strncmp(text, article, length) == 0 &&
            strncmp(text + length, NAME_MARK, MARK_BYTES) == 0) {
            noun->article = i;
            noun->name = text + length + MARK_BYTES;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_at_sentence_start(const GString *text)
{
    static const char *const endings[] = {". ", "! ", "? ", "\n"};

    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
        if (g_str_has_suffix(text->str, endings[i]))
            return TRUE;
    return text->len == 0;
}

static void append_word(GString *text, const char *word, gboolean capital)
{
    g_string_append_c(text, capital ? g_ascii_toupper(*word) : *word);
    g_string_append(text, word + 1);
    g_string_append(text, space_after(word));
}

/* If the text ends with this word and a space, removes both and returns TRUE. */
static gboolean take_word(GString *text, const char *word, gboolean *capital)
{
    const gsize length = strlen(word);

    if (text->len <= length || text->str[text->len - 1] != ' ')
        return FALSE;

    const gsize start = text->len - length - 1;
    const char *before = g_utf8_find_prev_char(text->str, text->str + start);

    if (g_ascii_strncasecmp(text->str + start, word, length) != 0 ||
        (before != NULL && g_unichar_isalnum(g_utf8_get_char(before))))
        return FALSE;
    *capital = g_ascii_isupper(text->str[start]);
    g_string_truncate(text, start);
    return TRUE;
}

static gboolean take_preposition(GString *text, Preposition *preposition, gboolean *capital)
{
    for (*preposition = DI; *preposition < N_PREPOSITIONS; (*preposition)++)
        if (take_word(text, prepositions[*preposition].alone, capital))
            return TRUE;
    return FALSE;
}

/* Italian drops a singular article after "in": "in Cina", "in Brasile". It keeps a masculine one
 * before a name of several words, as in "nel Medio Oriente", and by custom in "nel Lazio". */
static gboolean drops_article_after_in(const Noun *noun)
{
    const char *space = strpbrk(noun->name, " .,:;!?");
    const gboolean several_words =
        space != NULL && *space == ' ' && g_unichar_isupper(g_utf8_get_char(space + 1));

    if (noun->article == ARTICLE_IL || noun->article == ARTICLE_LO)
        return !several_words && !g_str_has_prefix(noun->name, "Lazio");
    return noun->article == ARTICLE_LA || noun->article == ARTICLE_ELIDED;
}

/* Returns the one word that an Italian preposition and a noun's article become. */
static const char *join(Preposition preposition, const Noun *noun)
{
    if (preposition == IN && noun->kind == OC_NOUN_SURFACE)
        preposition = SU;
    else if (preposition == IN && noun->article == NO_ARTICLE)
        preposition = A;

    if (noun->article == NO_ARTICLE) {
        const gboolean before_a =
            noun->kind == OC_NOUN_PLAIN && g_ascii_tolower(*noun->name) == 'a';

        return preposition == A && before_a ? "ad" : prepositions[preposition].alone;
    }
    if (preposition == IN && drops_article_after_in(noun))
        return prepositions[IN].alone;
    return prepositions[preposition].joined[noun->article];
}

/* Appends what goes before a noun's name, which may replace the last word of the text. */
static void introduce(GString *text, const Noun *noun)
{
    Preposition preposition;
    gboolean capital;

    if (g_str_equal(noun->language, "it") && take_preposition(text, &preposition, &capital))
        append_word(text, join(preposition, noun), capital);
    else if (noun->article != NO_ARTICLE)
        append_word(text, oc_text_articles(noun->language)[noun->article],
                    is_at_sentence_start(text));
}

/* If `number` begins with a percentage, returns the Italian article that its sound calls for. */
static int find_percentage_article(const char *number)
{
    const gsize digits = strspn(number, G_CSET_DIGITS);

    if (digits == 0 || number[strspn(number, G_CSET_DIGITS ",")] != '%')
        return NO_ARTICLE;
    if (digits == 1 && *number == '0')
        return ARTICLE_LO;
    if (*number == '8' || (*number == '1' && (digits == 1 || (digits == 2 && number[1] == '1'))))
        return ARTICLE_ELIDED;
    return ARTICLE_IL;
}

/* If the text ends with "il", alone or joined to a preposition, changes that to another article. */
static void replace_il(GString *text, int article)
{
    const char *const *articles = oc_text_articles("it");
    gboolean capital;

    if (take_word(text, articles[ARTICLE_IL], &capital)) {
        append_word(text, articles[article], capital);
        return;
    }
    for (Preposition p = DI; p < N_PREPOSITIONS; p++) {
        if (take_word(text, prepositions[p].joined[ARTICLE_IL], &capital)) {
            append_word(text, prepositions[p].joined[article], capital);
            return;
        }
    }
}

char *oc_sentence_valist(const char *format, va_list arguments)
{
    g_autofree char *marked = g_strdup_vprintf(format, arguments);
    const gboolean italian = g_str_equal(oc_i18n_language(), "it");
    GString *text = g_string_sized_new(strlen(marked));

    for (const char *at = marked; *at != '\0';) {
        Noun noun;

        if (read_noun(at, &noun)) {
            introduce(text, &noun);
            at = noun.name;
            continue;
        }

        const int article =
            italian && at > marked && at[-1] == ' ' ? find_percentage_article(at) : NO_ARTICLE;

        if (article != NO_ARTICLE)
            replace_il(text, article);
        g_string_append_c(text, *at++);
    }
    return g_string_free(text, FALSE);
}

char *oc_sentence(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *sentence = oc_sentence_valist(format, arguments);
    va_end(arguments);
    return sentence;
}

void oc_sentence_add(GString *text, const char *separator, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *sentence = oc_sentence_valist(format, arguments);
    va_end(arguments);
    if (text->len > 0)
        g_string_append(text, separator);
    g_string_append(text, sentence);
}
