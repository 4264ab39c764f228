/* Secrets and signatures as the Standard Webhooks specification writes them. */
#pragma once

#include "base/settings.h"

/* Refuses an installation without a webhook_key. The other two need one. */
bool signature_require_key(const struct settings *settings, struct error *err);

struct signature_text {
    char text[56];
};

/* "whsec_" and the base64 of this webhook's key. */
struct signature_text signature_secret(const struct settings *settings, const char *webhook_id);

/* The value of the webhook-signature header. */
struct signature_text signature_of(const struct settings *settings, const char *webhook_id, const char *event_id,
                                   int64_t timestamp, const char *body);
