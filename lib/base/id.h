/* The opaque ids of stored things, such as "task_0193f2c1a9b0e4d27c58a1f3". */
#pragma once

#include <stdbool.h>

/* An empty text means that there is none. */
struct id {
    char text[40];
};

/* The time leads, so that an index of ids grows at its end. Ids grant nothing, and need not be secret. */
struct id id_new(const char *prefix);

/* NULL gives an empty id. */
struct id id_from(const char *text);

const char *id_or_null(const struct id *id);
