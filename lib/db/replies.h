/* The replies that are kept for a day, so that a POST with an Idempotency-Key happens once. */
#pragma once

#include "db/db.h"

/* `*body` is the caller's, and stays NULL where there is no such reply. */
bool reply_recall(struct tx *tx, const struct digest *fingerprint, int *status, json_t **body, struct error *err);

/* Belongs in the request's own transaction. Fails where a twin of the request has committed first. */
bool reply_remember(struct tx *tx, const struct digest *fingerprint, int status, const json_t *body, struct error *err);

bool replies_expire(struct tx *tx, struct error *err);
