/*
 * The thread that does the periodic chores, such as removing what has expired or been left behind.
 * Every node runs one, and they do not collide.
 */
#pragma once

#include "base/node.h"

#include <pthread.h>

/* The thread ends once `node->stopping` is set. */
bool sweeper_start(const struct node *node, pthread_t *thread, struct error *err);
