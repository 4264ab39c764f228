/* What the parts of the search share: a text, perhaps unwrapped from another, and the way back to the original. */
#pragma once

#include "default-checker/secrets/search.h"

enum wrapping {
    WRAPPING_NONE,
    WRAPPING_UTF16,
    WRAPPING_LITERALS,
    WRAPPING_BASE64,
};

/* Characters that were gathered from pieces of a text. */
struct gathered {
    uint8_t *data;
    size_t size;
    size_t capacity;
    struct piece {
        uint32_t from; /* in the text */
        uint32_t to;   /* in `data` */
    } * pieces;
    size_t piece_count;
    size_t piece_capacity;
    size_t end; /* in the text */
};

void gathered_free(struct gathered *gathered);
#define AUTO_GATHERED AUTO(gathered_free)

struct view {
    struct bytes text;
    secret_sink *sink;
    void *context;

    const struct view *parent;
    enum wrapping wrapping;
    const struct gathered *gathered; /* for literals and base64 */
    size_t phase;                    /* the bytes of UTF-16, or the characters of base64, that were skipped */
};

void search_view(const struct view *view);

/* How many of the view and those around it have this wrapping. */
size_t view_depth(const struct view *view, enum wrapping wrapping);

/* Whether two pieces were put together here, which may have been two texts after all. */
bool view_has_seam(const struct view *view, size_t at);

/* `identity` is the bytes that tell this secret from others. */
void view_report(const struct view *view, const struct kind *kind, size_t start, size_t end, struct bytes identity);

/* tokens.c: looks for the kinds with anchors in one run of token characters. */
void search_run(const struct view *view, size_t start, size_t end);

/* The one kind without an anchor, in a run of base64. */
void search_aws_secret(const struct view *view, size_t start, size_t end);

/* The size of an escape, such as \n, %20 or a terminal's colour, that ends at `at`, or 0. */
size_t escape_before(struct bytes text, size_t at);

/* utf16.c. The characters are at even offsets, or with a `phase` of 1 at odd ones. */
void search_utf16(const struct view *view, size_t phase);

/* unwrap.c. Each returns an offset, and has dealt with everything before it. */
size_t search_literals(const struct view *view, size_t joint);
size_t search_base64(const struct view *view, size_t start);

enum base64_form {
    BASE64_BARE,
    BASE64_ARMOURED, /* after a header, so that it may start later and have lines of any length */
    BASE64_PATCHED,  /* the same, with a plus before each line */
};

/* Gathers base64 as values of six bits, across line ends, quotes and escapes. */
void gather_base64(struct bytes text, size_t start, enum base64_form form, struct gathered *sextets);

/* Decodes all but the first `phase` sextets. `out` needs room for as many bytes as there are sextets, and 16 more. */
struct bytes decode_sextets(const struct gathered *sextets, size_t phase, uint8_t *out);

/* keys.c: looks at a key sign of classify.h, and at the start of a view. */
size_t search_key(const struct view *view, size_t sign);
void search_key_at_start(const struct view *view);
