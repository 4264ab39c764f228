/* JSON documents: strict, bounded parsing, and the RFC 8785 form over which digests are taken. */
#pragma once

#include "base/digest.h"
#include "base/error.h"

#include <jansson.h>

enum {
    DOCUMENT_MAX_SIZE = 1024 * 1024,
    DOCUMENT_MAX_DEPTH = 64,
};

/* Refuses duplicate keys, NUL characters and deep nesting as "malformed_json". The caller bounds the size. */
json_t *document_parse(const char *text, size_t size, struct error *err);

/* Reads a person's file, in whichever encoding they saved it. "-" is standard input. Every failure is a refusal. */
json_t *document_read_file(const char *path, struct error *err);

/* Refuses an integer that the canonical form, which knows only doubles, would change. */
bool document_require_exact(const json_t *value, struct error *err);

/* Both are the caller's to free. The compact form keeps the order of keys and every integer. */
NEVER_NULL char *document_canonical(const json_t *value);
NEVER_NULL char *document_compact(const json_t *value);

struct digest document_digest(const json_t *value);

/* A JSON pointer, cut short where it would not fit in an error. */
struct pointer {
    char text[sizeof(((struct error *)NULL)->pointer)];
};
struct pointer pointer_to_key(const char *parent, const char *key);
struct pointer pointer_to_index(const char *parent, size_t index);

/* Lends an object's member of that type, or gives NULL or 0. For our own documents; others go through fields.h. */
const char *document_text(const json_t *object, const char *key);
int64_t document_integer(const json_t *object, const char *key);
