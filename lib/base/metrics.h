/* What this process has counted and timed since it started, in Prometheus's text format. Safe from any thread. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

enum counter {
    COUNTER_REQUESTS,    /* by HTTP status */
    COUNTER_ATTEMPTS,    /* by how their checks added up */
    COUNTER_EVALUATIONS, /* the same */
    COUNTER_RUNS,        /* by outcome, or by failure code */
    COUNTER_COUNT,
};

enum stage {
    STAGE_UPLOAD,
    STAGE_QUEUE,
    STAGE_DEFAULT_CHECKER,
    STAGE_PRE_SUBMIT,
    STAGE_POST_SUBMIT,
    STAGE_COUNT,
};

/* `label` comes from a small fixed set of our own words. */
void metrics_count(enum counter counter, const char *label);
void metrics_time(enum stage stage, int64_t ms);

void metrics_write(struct buffer *out);
void metrics_write_heading(struct buffer *out, const char *name, const char *type, const char *help);
