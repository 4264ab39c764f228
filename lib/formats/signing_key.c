#include "formats/signing_key.h"

#include "base/fd.h"
#include "base/text.h"

#include <fcntl.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <string.h>

DEFINE_POINTER_CLEANUP(BIO, BIO_free)
#define AUTO_BIO AUTO(BIO_free_pointer)

/* OpenSSL's reasons say less than ours, and would be mistaken for those of this thread's next TLS connection. */
static EVP_PKEY *only_ed25519(EVP_PKEY *key)
{
    ERR_clear_error();
    if (key && EVP_PKEY_is_a(key, "ED25519"))
        return key;
    EVP_PKEY_free(key);
    return NULL;
}

static void buffer_wipe(struct buffer *buffer)
{
    if (buffer->data)
        OPENSSL_cleanse(buffer->data, buffer->size);
    buffer_free(buffer);
}

EVP_PKEY *signing_key_read(const char *path, struct error *err)
{
    AUTO(buffer_wipe) struct buffer pem = BUFFER(MAX_KEY_FILE_SIZE);

    if (!file_read(AT_FDCWD, path, &pem, err)) {
        error_recast(err, ERROR_INVALID, "bad_key");
        return NULL;
    }

    /* OpenSSL reads every other form of text itself, which spares making a copy of the key that is not wiped. */
    if (strlen(buffer_text(&pem)) != pem.size)
        text_normalise_file(&pem, &(struct error){0});

    /* With an empty passphrase, OpenSSL does not ask the terminal for one. */
    AUTO_BIO BIO *source = BIO_new_mem_buf(buffer_text(&pem), (int)pem.size);
    EVP_PKEY *key = only_ed25519(PEM_read_bio_PrivateKey(source, NULL, NULL, ""));
    if (!key)
        error_raise(err, ERROR_INVALID, "bad_key",
                    "%s holds no Ed25519 private key in PEM without a passphrase. `openssl genpkey -algorithm ed25519` "
                    "makes one.",
                    path);
    return key;
}

bool signing_key_create(const char *path, struct error *err)
{
    AUTO_KEY EVP_PKEY *key = EVP_PKEY_Q_keygen(NULL, NULL, "ED25519");
    AUTO_BIO BIO *pem = BIO_new(BIO_s_secmem());
    char *text;

    if (!key || !pem || !PEM_write_bio_PrivateKey(pem, key, NULL, NULL, 0, NULL, NULL))
        return error_set(err, "OpenSSL cannot make an Ed25519 key");

    size_t size = (size_t)BIO_get_mem_data(pem, &text);
    return file_replace(AT_FDCWD, path, text, size, 0600, err);
}

struct digest signing_key_id(EVP_PKEY *key)
{
    unsigned char *der = NULL;
    int size = i2d_PUBKEY(key, &der);
    struct digest id = size > 0 ? digest_of(der, (size_t)size) : (struct digest){0};

    OPENSSL_free(der);
    return id;
}

char *signing_key_public_pem(EVP_PKEY *key)
{
    AUTO_BIO BIO *pem = BIO_new(BIO_s_mem());
    char *text = "";
    long size = pem && PEM_write_bio_PUBKEY(pem, key) ? BIO_get_mem_data(pem, &text) : 0;

    return xstrndup(text, (size_t)size);
}

EVP_PKEY *signing_key_next_public(const char **pem)
{
    for (const char *start; (start = strstr(*pem, "-----BEGIN PUBLIC KEY-----"));) {
        const char *next = strstr(start + 1, "-----BEGIN ");

        *pem = next ? next : start + strlen(start);

        AUTO_BIO BIO *source = BIO_new_mem_buf(start, (int)(*pem - start));
        EVP_PKEY *key = only_ed25519(PEM_read_bio_PUBKEY(source, NULL, NULL, ""));
        if (key)
            return key;
    }
    return NULL;
}
