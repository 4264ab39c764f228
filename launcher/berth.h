/*
 * The launcher's capacity and its pool. A berth is one slot and one sandbox's worth of memory, from before the sandbox
 * boots until it is known to be gone. Each sandbox serves one run. Safe to call from several threads.
 */
#pragma once

#include "launcher/backend.h"

struct berth;

void berths_open(const struct backend *backend, const struct settings *settings);

/* The memory that all berths may claim together. */
int64_t berths_memory(void);

/* Waits its turn for a pooled sandbox that fits, or for room to start one. It may still be booting. Or NULL. */
struct berth *berth_claim(const struct caller *caller, struct cached_image *image, const struct allowance *allowance,
                          struct error *err);

const struct sandbox *berth_sandbox(const struct berth *berth);

/* Whether a run is waiting for room. */
bool berths_are_wanted(void);

/* Has the sandbox removed, and waits briefly. False where it is not gone yet; the removal then goes on. */
bool berth_release(struct berth *berth);

/* Boots a sandbox for the next such run, if there is room to spare. */
void berths_refill(struct cached_image *image, const struct allowance *allowance);

/* Removes every pooled sandbox, and waits briefly until they are gone. */
void berths_drain(void);
