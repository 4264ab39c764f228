/* Runs a request's handler, commits its transaction, and makes a POST with an Idempotency-Key happen once. */
#pragma once

#include "http/request.h"

/* Leaves the reply in the request, unless it fails. */
bool dispatch(struct request *request, struct error *err);
