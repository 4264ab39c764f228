#include "formats/envelope.h"

#include "base/text.h"
#include "formats/fields.h"

#include <openssl/err.h>
#include <string.h>

#define PAYLOAD_TYPE "application/vnd.in-toto+json"

enum {
    SIGNATURE_SIZE = 64,
    MAX_PAYLOAD_SIZE = 64 * 1024 * 1024,
};

DEFINE_POINTER_CLEANUP(EVP_MD_CTX, EVP_MD_CTX_free)
#define AUTO_CONTEXT AUTO(EVP_MD_CTX_free_pointer)

struct envelope {
    struct buffer payload;
    struct buffer signature;
    struct digest key_id;
};

static void envelope_free(struct envelope *envelope)
{
    buffer_free(&envelope->payload);
    buffer_free(&envelope->signature);
}

static char *encode(const void *bytes, size_t size)
{
    char *text = xmalloc((size + 2) / 3 * 4 + 1);

    EVP_EncodeBlock((unsigned char *)text, bytes, (int)size);
    return text;
}

/* Takes only what encode() writes, so that no two texts stand for the same bytes. */
static bool decode(const char *text, const char *pointer, struct buffer *bytes, struct error *err)
{
    size_t length = strlen(text);
    AUTO_FREE unsigned char *decoded = xmalloc(length + 3);
    int size = EVP_DecodeBlock(decoded, (const unsigned char *)text, (int)length) - text_has_suffix(text, "=")
               - text_has_suffix(text, "==");
    AUTO_FREE char *again = size > 0 ? encode(decoded, (size_t)size) : NULL;

    return (text_equal(again, text) && buffer_append(bytes, decoded, (size_t)size))
           || error_at(err, pointer, "is not base64 of the right length.");
}

/* DSSE's pre-authentication encoding, which is what the signature covers. */
static struct buffer frame(const char *payload, size_t size)
{
    struct buffer framed = BUFFER(size + 128);

    buffer_printf(&framed, "DSSEv1 %zu %s %zu ", strlen(PAYLOAD_TYPE), PAYLOAD_TYPE, size);
    buffer_append(&framed, payload, size);
    return framed;
}

json_t *envelope_seal(const json_t *statement, EVP_PKEY *key, struct error *err)
{
    AUTO_FREE char *payload = document_canonical(statement);
    AUTO_BUFFER struct buffer framed = frame(payload, strlen(payload));
    AUTO_CONTEXT EVP_MD_CTX *context = EVP_MD_CTX_new();
    unsigned char signature[SIGNATURE_SIZE];
    size_t size = sizeof(signature);

    if (!context
        || EVP_DigestSignInit(context, NULL, NULL, NULL, key) != 1
        || EVP_DigestSign(context, signature, &size, (const unsigned char *)framed.data, framed.size) != 1) {
        error_set(err, "OpenSSL cannot sign with this key");
        return NULL;
    }

    AUTO_FREE char *payload_text = encode(payload, strlen(payload));
    AUTO_FREE char *signature_text = encode(signature, size);
    return json_pack("{s:s, s:s, s:[{s:s, s:s}]}", "payloadType", PAYLOAD_TYPE, "payload", payload_text, "signatures",
                     "keyid", signing_key_id(key).text, "sig", signature_text);
}

static bool parse(const json_t *value, struct envelope *envelope, struct error *err)
{
    const char *payload = "";
    const char *signature = "";
    json_t *signatures = NULL;
    int type;
    const struct field fields[] = {
        {"payloadType", .choice = &type, .choices = (const char *const[]){PAYLOAD_TYPE, NULL}, .required = true},
        {"payload", .text = &payload, .required = true, .max = MAX_PAYLOAD_SIZE},
        {"signatures", .array = &signatures, .required = true, .max = 1},
        {0},
    };
    const struct field signature_fields[] = {
        {"keyid", .digest = &envelope->key_id, .required = true},
        {"sig", .text = &signature, .required = true, .max = 1024},
        {0},
    };

    return fields_read(value, "", fields, err)
           && (json_array_size(signatures) == 1 || error_at(err, "/signatures", "is empty."))
           && fields_read(json_array_get(signatures, 0), "/signatures/0", signature_fields, err)
           && decode(payload, "/payload", &envelope->payload, err)
           && decode(signature, "/signatures/0/sig", &envelope->signature, err);
}

static EVP_PKEY *find_key(const char *pem, const struct digest *wanted, struct error *err)
{
    for (EVP_PKEY *key; (key = signing_key_next_public(&pem)); EVP_PKEY_free(key))
        if (text_equal(signing_key_id(key).text, wanted->text))
            return key;
    error_raise(err, ERROR_INVALID, "unknown_key",
                "The receipt names the key %s, which is not among those given. `checkpost keys` prints all of an "
                "installation's.",
                wanted->text);
    return NULL;
}

static bool check_signature(const struct envelope *envelope, EVP_PKEY *key, struct error *err)
{
    AUTO_BUFFER struct buffer framed = frame(envelope->payload.data, envelope->payload.size);
    AUTO_CONTEXT EVP_MD_CTX *context = EVP_MD_CTX_new();

    if (context
        && EVP_DigestVerifyInit(context, NULL, NULL, NULL, key) == 1
        && EVP_DigestVerify(context, (const unsigned char *)envelope->signature.data, envelope->signature.size,
                            (const unsigned char *)framed.data, framed.size)
               == 1)
        return true;
    ERR_clear_error();
    return error_raise(err, ERROR_INVALID, "bad_signature",
                       "The signature does not match, so this is not the receipt that was signed. Do not trust it.");
}

json_t *envelope_open(const json_t *value, const char *public_keys, struct digest *key_id, struct error *err)
{
    AUTO(envelope_free) struct envelope envelope = {.payload = BUFFER(MAX_PAYLOAD_SIZE),
                                                    .signature = BUFFER(SIGNATURE_SIZE)};
    struct error why = {0};

    if (!parse(value, &envelope, &why)) {
        error_raise(err, ERROR_INVALID, "invalid_receipt", "This is no receipt of Checkpost's: %s", why.message);
        return NULL;
    }

    AUTO_KEY EVP_PKEY *key = find_key(public_keys, &envelope.key_id, err);
    if (!key || !check_signature(&envelope, key, err))
        return NULL;
    *key_id = envelope.key_id;
    return document_parse(envelope.payload.data, envelope.payload.size, err);
}
