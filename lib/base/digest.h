/* SHA-256, written as "sha256:" and 64 lower-case hex digits. */
#pragma once

#include "base/error.h"

#include <openssl/sha.h>
#include <stdint.h>

/* An empty text means that there is no digest. */
struct digest {
    char text[72];
};

/* Needs no allocation, no cleanup and no file, so it works in a confined process. */
struct hasher {
    SHA256_CTX state;
};

void hasher_start(struct hasher *hasher);
void hasher_add(struct hasher *hasher, const void *bytes, size_t size);
struct digest hasher_finish(struct hasher *hasher);

struct digest digest_of(const void *bytes, size_t size);

/* Hashes a whole regular file without moving its position. */
bool digest_of_file(int fd, struct digest *digest, uint64_t *size, struct error *err);

bool digest_parse(const char *text, struct digest *digest);
bool digest_is_set(const struct digest *digest);
bool digest_equal(const struct digest *a, const struct digest *b);

/* Lends the 64 hex digits. */
const char *digest_hex(const struct digest *digest);

/* Lends the text, or NULL where there is no digest, as JSON and SQL want it. */
const char *digest_or_null(const struct digest *digest);
