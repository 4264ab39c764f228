/* Ed25519 keys, in the PEM forms that the openssl command reads and writes. */
#pragma once

#include "base/buffer.h"
#include "base/digest.h"

#include <openssl/evp.h>

enum { MAX_KEY_FILE_SIZE = 1024 * 1024 };

DEFINE_POINTER_CLEANUP(EVP_PKEY, EVP_PKEY_free)
#define AUTO_KEY AUTO(EVP_PKEY_free_pointer)

/* Refuses, as "bad_key", anything but an Ed25519 private key without a passphrase. */
EVP_PKEY *signing_key_read(const char *path, struct error *err);

/* Writes a new private key, of mode 0600. */
bool signing_key_create(const char *path, struct error *err);

/* The digest of the public key's DER form. */
struct digest signing_key_id(EVP_PKEY *key);

/* The caller frees it. */
NEVER_NULL char *signing_key_public_pem(EVP_PKEY *key);

/* The next Ed25519 public key of a PEM text, or NULL. Moves `*pem` past it. */
EVP_PKEY *signing_key_next_public(const char **pem);
