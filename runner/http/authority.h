/* Decides who is calling, and whether the route serves them. What they may not see does not exist for them. */
#pragma once

#include "http/request.h"

bool authority_identify(struct request *request, struct error *err);

/* Sets the request's project and standing. */
bool authority_check(struct request *request, struct error *err);

/* Confirms within `tx` that a role which let the caller in is still theirs, and holds it until `tx` ends. */
bool authority_hold(const struct request *request, struct tx *tx, struct error *err);
