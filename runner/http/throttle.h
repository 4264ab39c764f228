/* What each actor may use of this node: a rate of requests, and a share of the requests and transfers in flight. */
#pragma once

#include "base/node.h"

struct throttle;

NEVER_NULL struct throttle *throttle_new(const struct node *node);
void throttle_free(struct throttle *throttle);

/* throttle_request_end must follow a success. */
bool throttle_request_begin(struct throttle *throttle, const char *actor, struct error *err);
void throttle_request_end(struct throttle *throttle, const char *actor);

/* Sets `size` bytes of the scratch's disk aside until throttle_transfer_end, which must follow a success. */
bool throttle_transfer_begin(struct throttle *throttle, const char *actor, uint64_t size, struct error *err);
void throttle_transfer_end(struct throttle *throttle, const char *actor, uint64_t size);
