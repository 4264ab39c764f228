/* The OCI runtime configuration of a sandbox. Nothing in it comes from the image but its user's ids. */
#pragma once

#include "launcher/backend.h"

/* The checker's processes, with the gate's own. */
int64_t bundle_processes(const struct allowance *allowance);

/* `work` is the absolute path of what the sandbox sees as /work. The caller frees the text. */
NEVER_NULL char *bundle_config(const struct sandbox *sandbox, const char *work);
