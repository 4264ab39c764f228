/* A manager's decision on a submission. Nothing else accepts work. */
#pragma once

#include "db/db.h"

enum decision {
    DECISION_ACCEPTED,
    DECISION_NEEDS_REVISION,
    DECISION_REJECTED,
};
extern const char *const decision_names[];

struct review {
    const char *submission_id;
    const char *reviewer;
    enum decision decision;
    const char *note; /* or NULL */
};

bool review_record(struct tx *tx, const struct review *review, struct error *err);
