/* The job that takes an uploaded attempt to its verdict: the default checker, then the locked pre-submit checks. */
#pragma once

#include "intake/attempt.h"
#include "queue/lease.h"

bool intake_work(const struct node *node, struct lease *lease, struct error *err);
