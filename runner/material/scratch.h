/* Directories in the scratch. Each is locked while it is in use, so the sweeper can tell which ones a crash left. */
#pragma once

#include "base/node.h"
#include "base/random.h"

/* Makes and locks an empty directory of mode 0755, or gives -1. The lock ends with the descriptor's last copy. */
int scratch_claim(const struct node *node, struct hex_name *name, struct error *err);

bool scratch_sweep(const struct node *node, struct error *err);
