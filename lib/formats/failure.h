/* The ways in which a check can end without a result. None of them passes work or spends a round. */
#pragma once

#include "base/error.h"

enum failure {
    FAILURE_NONE,
    FAILURE_RUNNER_UNAVAILABLE,
    FAILURE_IMAGE_UNAVAILABLE,
    FAILURE_MATERIAL_UNAVAILABLE,
    FAILURE_MATERIAL_CORRUPT,
    FAILURE_CHECKER_CRASHED,
    FAILURE_DEADLINE_EXCEEDED,
    FAILURE_MEMORY_EXCEEDED,
    FAILURE_CAPACITY_EXCEEDED,
    FAILURE_INVALID_OUTPUT,
    FAILURE_OUTPUT_TOO_LARGE,
    FAILURE_LEASE_EXPIRED,
    FAILURE_CHECKER_SUSPENDED,
    FAILURE_CANCELLED,
    FAILURE_COUNT,
};

/* NULL for FAILURE_NONE. */
const char *failure_code(enum failure failure);

/* FAILURE_NONE for a code that is no failure's. */
enum failure failure_from_code(const char *code);

/* A phrase for contributors that follows a checker's name, and reveals nothing of the host or the checker's output. */
const char *failure_explanation(enum failure failure);

/* Whether the submitted files can bring it about. Such stalls draw on the task's retry budget. */
bool failure_material_can_cause(enum failure failure);

/* Marks the error that `err` already holds as this failure. Returns false. */
bool failure_mark(struct error *err, enum failure failure);

/* The failure that an error was marked as, and otherwise FAILURE_RUNNER_UNAVAILABLE. */
enum failure failure_of(const struct error *err);
