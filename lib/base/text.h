/* UTF-8, hex and numbers as text. Nothing here depends on the locale. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdint.h>

bool text_equal(const char *a, const char *b); /* NULL equals only NULL */
bool text_has_prefix(const char *text, const char *prefix);
bool text_has_suffix(const char *text, const char *suffix);
bool text_is_blank(const char *text); /* NULL, empty or only white space */

/* Whether the text has 1 to `max` bytes, all from `alphabet`. */
bool text_is_made_of(const char *text, const char *alphabet, size_t max);
#define ALPHABET_DIGITS "0123456789"
#define ALPHABET_HEX ALPHABET_DIGITS "abcdef"
#define ALPHABET_LOWER "abcdefghijklmnopqrstuvwxyz"
#define ALPHABET_ALPHANUMERIC ALPHABET_DIGITS ALPHABET_LOWER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* The index of `text` in a NULL-terminated list, or -1. */
int text_find(const char *const *names, const char *text);

/* Copies what fits without splitting a character, and returns whether that was all. NULL copies as "". */
bool text_copy(char *out, size_t size, const char *text);
#define TEXT_COPY(array, text) text_copy(array, sizeof(array), text)

/* Cuts white space off both ends in place, and returns the new start. */
char *text_trim(char *text);

/* Reads one character and returns its length, or 0 where the bytes are not valid UTF-8. */
size_t text_decode(const char *bytes, size_t size, uint32_t *character);
bool text_is_utf8(const char *bytes, size_t size);

/* Replaces in place each byte that is not valid UTF-8 with '?'. */
void text_repair(char *text);

/* A copy of arbitrary bytes that JSON and SQL accept: NULs and invalid bytes become U+FFFD. */
NEVER_NULL char *text_from_bytes(const char *bytes, size_t size);

/* A copy that cannot drive a terminal: control and direction characters and invalid bytes are spelled out. */
NEVER_NULL char *text_printable(const char *text);

/* The same for a block of text, in which newlines and tabs stay. */
NEVER_NULL char *text_printable_lines(const char *text);

/* Turns a text file as people save it (UTF-8 or UTF-16, with or without a byte-order mark) into plain UTF-8. */
bool text_normalise_file(struct buffer *contents, struct error *err);

/* Writes 2 * size digits and a NUL. */
void text_hex(char *out, const void *bytes, size_t size);

/* Decimal digits only, up to INT64_MAX. */
bool text_parse_number(const char *text, int64_t *number);

/* A size for people, such as "512 MiB" or "1.5 KiB". Use as `text_size(bytes).text`. */
struct size_text {
    char text[24];
};
struct size_text text_size(uint64_t bytes);
