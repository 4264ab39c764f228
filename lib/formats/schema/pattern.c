/* A schema's regular expressions, on PCRE2. */
#include "formats/schema/program.h"

#include "base/text.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PATTERNS = 1024,
    MAX_PATTERN_SIZE = 4096,
    MAX_HEAP_KIB = 32 * 1024,
};

/* These make PCRE2 read a pattern as ECMA-262 does. The callouts let a walk count what a match costs. */
#define COMPILE_OPTIONS                                                                                      \
    (PCRE2_UTF | PCRE2_DOLLAR_ENDONLY | PCRE2_ALT_BSUX | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_MATCH_UNSET_BACKREF \
     | PCRE2_NEVER_BACKSLASH_C | PCRE2_AUTO_CALLOUT)

#define SPACES "\\s\\p{Z}\\uFEFF"

struct patterns {
    json_t *indexes; /* into `codes`, by text */
    pcre2_code **codes;
    pcre2_match_data *match;
    pcre2_match_context *context;
};

/* What the two dialects spell differently. */
static const struct spelling {
    const char *ecma;
    const char *pcre;
    const char *pcre_in_class;
} spellings[] = {
    {".", "[^\\n\\r\\u2028\\u2029]", "."},
    {"\\s", "[" SPACES "]", SPACES},
    {"\\S", "[^" SPACES "]", "\\S"},
    {"\\v", "\\x0B", "\\x0B"},
    {"[", "[", "\\["},
};

/* PCRE2 knows the general categories only by their short names. */
static const char *const categories[][2] = {
    {"Letter", "L"},
    {"Cased_Letter", "L&"},
    {"Uppercase_Letter", "Lu"},
    {"Lowercase_Letter", "Ll"},
    {"Titlecase_Letter", "Lt"},
    {"Modifier_Letter", "Lm"},
    {"Other_Letter", "Lo"},
    {"Mark", "M"},
    {"Nonspacing_Mark", "Mn"},
    {"Number", "N"},
    {"Decimal_Number", "Nd"},
    {"digit", "Nd"},
    {"Punctuation", "P"},
    {"Symbol", "S"},
    {"Currency_Symbol", "Sc"},
    {"Math_Symbol", "Sm"},
    {"Separator", "Z"},
    {"Space_Separator", "Zs"},
    {"Other", "C"},
    {"Control", "Cc"},
    {"Format", "Cf"},
};

/* Translates the piece that `text` starts with, and returns its length. */
static size_t translate_piece(const char *text, bool in_class, struct buffer *out)
{
    size_t length = text[0] == '\\' && text[1] ? 2 : 1;

    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (text_has_prefix(text, spellings[i].ecma)) {
            buffer_append_text(out, in_class ? spellings[i].pcre_in_class : spellings[i].pcre);
            return length;
        }
    buffer_append(out, text, length);
    if (!text_has_prefix(text, "\\p{") && !text_has_prefix(text, "\\P{"))
        return length;
    for (size_t i = 0; i < COUNT_OF(categories); i++)
        if (text_has_prefix(text + 3, categories[i][0]) && text[3 + strlen(categories[i][0])] == '}') {
            buffer_printf(out, "{%s", categories[i][1]);
            return 3 + strlen(categories[i][0]);
        }
    return length;
}

static pcre2_code *compile(const char *text, int *problem)
{
    AUTO_BUFFER struct buffer translated = BUFFER(32UL * MAX_PATTERN_SIZE);
    pcre2_compile_context *context = pcre2_compile_context_create(NULL);
    bool in_class = false;
    PCRE2_SIZE offset;

    while (*text) {
        char first = *text;

        text += translate_piece(text, in_class, &translated);
        in_class = first == '[' || (in_class && first != ']');
    }
    pcre2_set_compile_extra_options(context, PCRE2_EXTRA_ALT_BSUX);

    pcre2_code *code = pcre2_compile((PCRE2_SPTR)buffer_text(&translated), translated.size, COMPILE_OPTIONS, problem,
                                     &offset, context);
    pcre2_compile_context_free(context);
    return code;
}

struct patterns *patterns_new(void)
{
    struct patterns *patterns = xcalloc(1, sizeof(*patterns));

    patterns->indexes = json_object();
    patterns->match = pcre2_match_data_create(1, NULL);
    patterns->context = pcre2_match_context_create(NULL);
    pcre2_set_heap_limit(patterns->context, MAX_HEAP_KIB);
    return patterns;
}

bool patterns_add(struct patterns *patterns, const char *text, const char *pointer, struct error *err)
{
    size_t count = json_object_size(patterns->indexes);
    PCRE2_UCHAR reason[160];
    int problem;

    if (json_object_get(patterns->indexes, text))
        return true;
    if (count == MAX_PATTERNS || strlen(text) > MAX_PATTERN_SIZE)
        return error_at(err, pointer, "a schema may have %d patterns of up to %d bytes each.", MAX_PATTERNS,
                        MAX_PATTERN_SIZE);

    pcre2_code *code = compile(text, &problem);
    if (!code) {
        pcre2_get_error_message(problem, reason, sizeof(reason));
        return error_at(err, pointer, "is not a usable regular expression: %s.", (const char *)reason);
    }
    patterns->codes = xreallocarray(patterns->codes, count + 1, sizeof(pcre2_code *));
    patterns->codes[count] = code;
    json_object_set_new(patterns->indexes, text, json_integer((json_int_t)count));
    return true;
}

struct meter {
    struct walk *walk;
    size_t position;
};

/* PCRE2's own match limit would miss a quadratic search, whose time goes into scanning and not into backtracking. */
static int charge(pcre2_callout_block *block, void *context)
{
    struct meter *meter = context;
    size_t scanned = block->current_position > meter->position ? block->current_position - meter->position : 0;

    meter->position = block->current_position;
    return walk_spend(meter->walk, 1 + scanned / 64) ? 0 : PCRE2_ERROR_CALLOUT;
}

bool patterns_match(struct walk *walk, const char *pattern, const char *text, size_t size)
{
    struct patterns *patterns = walk->program->patterns;
    struct meter meter = {walk, 0};

    if (!walk_spend(walk, 1 + size / 64))
        return false;
    pcre2_set_callout(patterns->context, charge, &meter);

    int result = pcre2_match(patterns->codes[document_integer(patterns->indexes, pattern)], (PCRE2_SPTR)text, size, 0,
                             0, patterns->match, patterns->context);
    walk->exhausted |= result < PCRE2_ERROR_NOMATCH;
    return result >= 0;
}

void patterns_free(struct patterns *patterns)
{
    if (!patterns)
        return;
    for (size_t i = 0; i < json_object_size(patterns->indexes); i++)
        pcre2_code_free(patterns->codes[i]);
    free(patterns->codes);
    json_decref(patterns->indexes);
    pcre2_match_data_free(patterns->match);
    pcre2_match_context_free(patterns->context);
    free(patterns);
}
