/* The URLs that an admin has asked to be told of events. Each has one job, which delivers them in order. */
#pragma once

#include "base/node.h"
#include "db/db.h"

#define JOB_WEBHOOK "webhook"

struct webhook_spec {
    const char *url;
    const char *project; /* these may be NULL */
    json_t *types;
    const char *cursor; /* a `next` of the events' list; without one, only new events are sent */
};

/* The new webhook, with its `secret`. */
json_t *webhook_add(struct tx *tx, const struct settings *settings, const struct webhook_spec *spec, const char *by,
                    struct error *err);

json_t *webhook_remove(struct tx *tx, const char *id, const char *by, struct error *err);
json_t *webhooks_list(struct tx *tx, const struct page *page, struct error *err);

/* Queues the job of each webhook that has fallen behind the outbox. */
bool webhooks_wake(const struct node *node, struct error *err);
