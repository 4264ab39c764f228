/* A policy together with the entries that it binds, and all that follows from the two. No SQL. */
#pragma once

#include "formats/proposal.h"

struct composition {
    struct proposal policy;
    struct entry *entries; /* one for each binding */
};

void composition_free(struct composition *composition);

/* The proposer's findings, and a warning for each checker that runs submitted code. */
json_t *composition_findings(const struct composition *composition);

/* The ids of those findings that an approval must acknowledge. */
json_t *composition_warnings(const struct composition *composition);

/* Each requirement, with the checkers that serve it and whether it is covered. */
json_t *composition_coverage(const struct composition *composition);

/* What changes from one to the other: [{kind, subject, name, stage?, message, details}]. `before` may be zeroed. */
json_t *composition_diff(const struct composition *before, const struct composition *after);

/* `array` may be NULL. */
bool array_holds(const json_t *array, const json_t *value);
