/* OpenSSL 3 deprecates these calls for EVP, which reads files and costs milliseconds at its first use. */
#define OPENSSL_SUPPRESS_DEPRECATED

#include "base/digest.h"

#include "base/fd.h"
#include "base/text.h"

#include <string.h>

#define PREFIX "sha256:"

enum {
    PREFIX_LENGTH = sizeof(PREFIX) - 1,
    HEX_LENGTH = 2 * SHA256_DIGEST_LENGTH,
    CHUNK_SIZE = 256 * 1024,
};

void hasher_start(struct hasher *hasher)
{
    SHA256_Init(&hasher->state);
}

void hasher_add(struct hasher *hasher, const void *bytes, size_t size)
{
    SHA256_Update(&hasher->state, bytes, size);
}

struct digest hasher_finish(struct hasher *hasher)
{
    struct digest digest = {PREFIX};
    unsigned char raw[SHA256_DIGEST_LENGTH];

    SHA256_Final(raw, &hasher->state);
    text_hex(digest.text + PREFIX_LENGTH, raw, sizeof(raw));
    return digest;
}

struct digest digest_of(const void *bytes, size_t size)
{
    struct hasher hasher;

    hasher_start(&hasher);
    hasher_add(&hasher, bytes, size);
    return hasher_finish(&hasher);
}

bool digest_of_file(int fd, struct digest *digest, uint64_t *size, struct error *err)
{
    AUTO_FREE char *chunk = xmalloc(CHUNK_SIZE);
    struct hasher hasher;
    uint64_t total;

    if (!fd_regular_size(fd, &total, err))
        return false;
    hasher_start(&hasher);
    for (uint64_t at = 0; at < total; at += CHUNK_SIZE) {
        size_t count = total - at < CHUNK_SIZE ? (size_t)(total - at) : CHUNK_SIZE;
        if (!fd_read_at(fd, chunk, count, at, err))
            return false;
        hasher_add(&hasher, chunk, count);
    }
    *digest = hasher_finish(&hasher);
    *size = total;
    return true;
}

bool digest_parse(const char *text, struct digest *digest)
{
    if (!text || strnlen(text, sizeof(digest->text)) != PREFIX_LENGTH + HEX_LENGTH || !text_has_prefix(text, PREFIX)
        || !text_is_made_of(text + PREFIX_LENGTH, ALPHABET_HEX, HEX_LENGTH))
        return false;
    return TEXT_COPY(digest->text, text);
}

bool digest_is_set(const struct digest *digest)
{
    return digest->text[0] != '\0';
}

bool digest_equal(const struct digest *a, const struct digest *b)
{
    return strcmp(a->text, b->text) == 0;
}

const char *digest_hex(const struct digest *digest)
{
    return digest->text + PREFIX_LENGTH;
}

const char *digest_or_null(const struct digest *digest)
{
    return digest_is_set(digest) ? digest->text : NULL;
}
