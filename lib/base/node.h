/* What all parts of one runner share. Its main.c fills this in, and it outlives every thread. */
#pragma once

#include "base/settings.h"

struct node {
    const struct settings *settings;
    const char *name;
    int64_t started_ms; /* on clock_ms() */
    struct db *db;
    struct notifier *notifier;
    struct store *store;
    int scratch;  /* the directory scratch_dir */
    int stopping; /* a latch */
};
