/* One run inside one sandbox: gives the gate its order, holds the run to its limits, and says how it ended. */
#pragma once

#include "launcher/backend.h"
#include "launcher/transcript.h"

struct session {
    const struct backend *backend;
    const struct caller *caller;
    const struct sandbox *sandbox;
    struct limits limits;
    struct transcript transcript;

    int64_t wall_ms;
    int64_t cpu_ms;
    int64_t peak_memory_bytes; /* above what the booted sandbox took */
};

bool session_await_boot(struct session *session, struct error *err);

/* True when the entrypoint exited with 0 inside its limits. Any other ending is marked with its failure. */
bool session_run(struct session *session, const struct buffer *request, uint64_t manifest_size, struct error *err);
