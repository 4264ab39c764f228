#include "webhooks/signature.h"

#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_KEY_LENGTH = 32 };

struct mac {
    unsigned char bytes[SHA256_DIGEST_LENGTH];
};

bool signature_require_key(const struct settings *settings, struct error *err)
{
    return strlen(settings->webhook_key) >= MIN_KEY_LENGTH
           || error_raise(err, ERROR_CONFLICT, "webhook_key_missing",
                          "Webhooks are signed with the setting webhook_key. Set it on every node to the same "
                          "%d or more random characters, such as the output of `openssl rand -hex 32`.",
                          MIN_KEY_LENGTH);
}

static struct mac authenticate(const void *key, size_t key_size, const char *message)
{
    struct mac mac;

    if (!HMAC(EVP_sha256(), key, (int)key_size, (const unsigned char *)message, strlen(message), mac.bytes, NULL))
        abort();
    return mac;
}

static struct mac key_of(const struct settings *settings, const char *webhook_id)
{
    return authenticate(settings->webhook_key, strlen(settings->webhook_key), webhook_id);
}

static struct signature_text encode(const char *prefix, struct mac mac)
{
    struct signature_text out;

    EVP_EncodeBlock((unsigned char *)stpcpy(out.text, prefix), mac.bytes, sizeof(mac.bytes));
    return out;
}

struct signature_text signature_secret(const struct settings *settings, const char *webhook_id)
{
    return encode("whsec_", key_of(settings, webhook_id));
}

struct signature_text signature_of(const struct settings *settings, const char *webhook_id, const char *event_id,
                                   int64_t timestamp, const char *body)
{
    AUTO_FREE char *message = xasprintf("%s.%lld.%s", event_id, (long long)timestamp, body);
    struct mac key = key_of(settings, webhook_id);

    return encode("v1,", authenticate(key.bytes, sizeof(key.bytes), message));
}
