/* A webhook's job: sends its events one by one, and moves its place on only after a 2xx. No event is ever skipped. */
#pragma once

#include "queue/lease.h"

bool delivery_work(const struct node *node, struct lease *lease, struct error *err);
