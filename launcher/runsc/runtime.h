/* The runsc program: what this build of it understands, and starting it. */
#pragma once

#include "launcher/backend.h"
#include "launcher/runsc/cgroup.h"

#define RUNTIME_LOG "runsc.log"

/* Finds runsc, and asks it for its flags. */
bool runtime_probe(const struct settings *settings, struct error *err);

/* Its path and platform, in words. The caller frees them. */
NEVER_NULL char *runtime_describe(void);

/*
 * Starts `runsc run` on the bundle in `directory`, inside the cgroup that the doors lead to. It dies with the calling
 * thread. Sets the sandbox's runtime and its way to and from the gate.
 */
bool runtime_start(struct sandbox *sandbox, int directory, const int doors[CGROUP_MAX_HIERARCHIES], struct error *err);
