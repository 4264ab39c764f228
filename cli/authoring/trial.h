/* One sample's way through the default checker and the image, by the same calls as the runner's. */
#pragma once

#include "cli/authoring/suite.h"
#include "cli/image_source.h"

/* In a sample's configuration, this stands for the host and port of its stand-in. */
#define STAND_IN_PLACEHOLDER "{stand_in}"

struct bench {
    const struct suite *suite;
    struct settings *settings;
    const char *allowed_egress; /* as the setting is written, without any stand-in */
    struct image_source *image;
    int scratch; /* the settings' scratch_dir */
    int cancel;
    int64_t runs;
};

/*
 * Returns {"name", "ok", "problems", "runs"}, where a run has its "outcome", "result", "failure", "usage", "egress" and
 * "log". NULL means that the trial could not be held, which says nothing about the checker.
 */
json_t *trial_hold(const struct bench *bench, const struct sample *sample, struct error *err);

/* Lends a run's verdict, or its failure's code. */
const char *trial_outcome(const json_t *run);
