/* Bearer tokens. Each has 256 random bits, so a plain SHA-256 of it is safe to store, and nothing else is. */
#pragma once

#include "access/actors.h"

/* The new token's record, with the `token` itself. A lifetime of 0 never ends. */
json_t *token_issue(struct tx *tx, const char *actor, int64_t lifetime_seconds, const char *by, struct error *err);

json_t *token_revoke(struct tx *tx, const char *actor, const char *id, const char *by, struct error *err);
json_t *tokens_list(struct tx *tx, const char *actor, const struct page *page, struct error *err);

bool token_authenticate(struct tx *tx, const char *token, struct actor *actor, struct error *err);
