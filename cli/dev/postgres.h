/* The private PostgreSQL of a development installation: no TCP, and each account only in the roles that it needs. */
#pragma once

#include "cli/dev/site.h"

struct postgres {
    char *programs; /* the folder of initdb and postgres */
};

/* Finds the programs, creates the cluster unless it is there, and writes who may connect. */
bool postgres_prepare(struct postgres *postgres, const struct site *site, int cancel, struct error *err);

bool postgres_start(const struct postgres *postgres, const struct site *site, int log, struct process *server,
                    struct error *err);
bool postgres_is_ready(const struct site *site, const struct process *server);
