/*
 * Reads a JSON object into typed variables, from a table:
 *
 *     const struct field fields[] = {
 *         {"title", .text = &task->title, .required = true, .max = 200},
 *         {"input", .object = &task->input},
 *         {0},
 *     };
 *
 * Texts and values are lent by the document. A field that is absent or null leaves its variable alone, so set the
 * defaults first. Each refusal carries the field's pointer.
 */
#pragma once

#include "formats/document.h"

struct field {
    const char *name;

    /* Exactly one of these. */
    const char **text;
    int64_t *integer;
    bool *flag;
    struct digest *digest;
    int *choice; /* an index into `choices` */
    json_t **object;
    json_t **array;
    json_t **any;

    bool required;              /* a required text must not be blank either */
    int64_t min;                /* of an integer */
    int64_t max;                /* an integer's value, a text's bytes or an array's items; 0 is no bound */
    const char *const *choices; /* NULL-terminated */
};

/* Refuses a member that the table does not name. */
bool fields_read(const json_t *object, const char *pointer, const struct field *fields, struct error *err);

/* Ignores such members, for formats that others extend. */
bool fields_pick(const json_t *object, const char *pointer, const struct field *fields, struct error *err);
