/* The validator's insides: a schema with its references resolved and its patterns compiled, and one walk of a value. */
#pragma once

#include "formats/schema.h"

/* What a keyword's argument must be. */
enum shape {
    SHAPE_ANY,
    SHAPE_TEXT,
    SHAPE_FLAG,
    SHAPE_ARRAY,
    SHAPE_NUMBER,
    SHAPE_POSITIVE,
    SHAPE_COUNT,
    SHAPE_TYPES,
    SHAPE_NAMES,
    SHAPE_NAMES_BY_NAME,
    SHAPE_PATTERN,
    SHAPE_SCHEMA,
    SHAPE_SCHEMAS,
    SHAPE_SCHEMAS_BY_NAME,
    SHAPE_SCHEMAS_BY_PATTERN,
};

/* The values that a keyword has anything to say about. */
enum subject {
    ON_ANY,
    ON_NUMBER,
    ON_STRING,
    ON_ARRAY,
    ON_OBJECT,
};

struct visit;

struct keyword {
    const char *name;
    enum shape shape;
    enum subject subject;
    bool (*holds)(struct visit *visit, const json_t *argument); /* NULL: an annotation, or part of another keyword */

    /* Its subschemas apply to the same value, so references among them could loop. */
    bool in_place;
};

/* Each ends with an empty row. A schema's keywords are tried in this order. */
extern const struct keyword schema_assertions[];
extern const struct keyword schema_applicators[];
extern const char *const schema_type_names[];

struct rule {
    const struct keyword *keyword;
    const json_t *argument;
};

/* A subschema that is an object. */
struct node {
    const json_t *schema;
    char *pointer;
    char *base;           /* the URI that its references are relative to */
    const json_t *target; /* of its $ref */
    struct rule *rules;
    size_t rule_count;
    enum {
        NODE_UNSEEN,
        NODE_OPEN,
        NODE_DONE,
    } search; /* for loops */
};

struct program {
    struct node *nodes; /* sorted by the address of their schemas */
    size_t node_count;
    json_t *named; /* each resource and anchor by its absolute URI */
    struct patterns *patterns;
};

/* Free the program whether or not this succeeds. It borrows the schema. */
bool program_compile(struct program *program, const json_t *schema, const char *pointer, struct error *err);
struct node *program_find(const struct program *program, const json_t *schema);
void program_free(struct program *program);

struct walk {
    const struct program *program;
    const char *pointer;
    struct error *err;
    int depth;
    int quiet; /* above 0 while trying a subschema whose failure is not yet the value's */

    size_t work; /* since the clock was last read */
    int64_t deadline_ns;
    bool exhausted; /* sticky, so that "not" cannot turn it into a pass */
};

/* A step of the way from the root. The pointer is spelled out only for the refusal. */
struct place {
    const struct place *parent;
    const char *key; /* or NULL for an index */
    size_t index;
};

struct visit {
    struct walk *walk;
    const struct node *node;
    const json_t *value;
    const struct place *place;
    bool *evaluated; /* a flag for each item or member, or NULL where no "unevaluated" keyword will ask */
};

/* Accounts for work, in about the time that one keyword takes. False once the walk has had its share. */
bool walk_spend(struct walk *walk, size_t work);

/* Returns false. */
bool walk_refuse(struct walk *walk, const struct place *place, const char *format, ...) PRINTF_LIKE(3);

/* ECMA-262 regular expressions, each compiled once and found again by its text. */
NEVER_NULL struct patterns *patterns_new(void);
bool patterns_add(struct patterns *patterns, const char *text, const char *pointer, struct error *err);
bool patterns_match(struct walk *walk, const char *pattern, const char *text, size_t size);
void patterns_free(struct patterns *patterns);

/* Resolves a reference without its fragment against a base, as in RFC 3986. */
NEVER_NULL char *uri_resolve(const char *base, const char *reference);

/* Lends what a URI fragment's JSON pointer names, or gives NULL. */
const json_t *uri_follow_pointer(const json_t *root, const char *fragment);
