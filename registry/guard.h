/* The activation guard. It judges a composition as a whole, and lists every problem that it has. */
#pragma once

#include "base/node.h"
#include "registry/composition.h"

/*
 * Gives [{code, message, requirement_id?, stage?, title?, checker?}], or NULL on a fault. It looks into the store and
 * asks the launcher, so call it outside any transaction. A launcher that does not answer is no problem.
 */
json_t *guard_inspect(const struct node *node, const struct composition *composition, struct error *err);

/* Adds a problem that is about no one requirement. */
void problem_add(json_t *problems, const char *code, const char *format, ...) PRINTF_LIKE(3);
