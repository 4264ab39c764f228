/* Runs of bytes that are not text, and the numbers in them. */
#pragma once

#include <endian.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/param.h>

struct bytes {
    const uint8_t *data;
    size_t size;
};

/* A string literal, which may hold NULs, as the initialiser of a struct bytes. */
#define LITERAL_BYTES(literal)                          \
    {                                                   \
        (const uint8_t *)(literal), sizeof(literal) - 1 \
    }

static inline struct bytes bytes_of_text(const char *text)
{
    return (struct bytes){(const uint8_t *)text, strlen(text)};
}

/* As much of the part as there is. An empty whole may have a null pointer, to which not even 0 may be added. */
static inline struct bytes bytes_part(struct bytes whole, size_t start, size_t size)
{
    start = MIN(start, whole.size);
    return (struct bytes){start ? whole.data + start : whole.data, MIN(size, whole.size - start)};
}

static inline struct bytes bytes_from(struct bytes whole, size_t start)
{
    return bytes_part(whole, start, SIZE_MAX);
}

/* Up to `size` bytes that end at `end`. */
static inline struct bytes bytes_before(struct bytes whole, size_t end, size_t size)
{
    return bytes_part(whole, end - MIN(end, size), MIN(end, size));
}

static inline bool bytes_equal(struct bytes a, struct bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool bytes_start_with(struct bytes whole, struct bytes prefix)
{
    return bytes_equal(bytes_part(whole, 0, prefix.size), prefix);
}

static inline bool bytes_have_at(struct bytes whole, size_t at, const char *text)
{
    return bytes_start_with(bytes_from(whole, at), bytes_of_text(text));
}

static inline bool bytes_have_before(struct bytes whole, size_t end, const char *text)
{
    return bytes_equal(bytes_before(whole, end, strlen(text)), bytes_of_text(text));
}

/* The offset of the text, or the size of the whole. */
static inline size_t bytes_find(struct bytes whole, const char *text)
{
    const uint8_t *found = whole.size ? memmem(whole.data, whole.size, text, strlen(text)) : NULL;

    return found ? (size_t)(found - whole.data) : whole.size;
}

static inline bool bytes_contain(struct bytes whole, const char *text)
{
    return bytes_find(whole, text) < whole.size;
}

/* The byte at an offset, or 0 past either end. */
static inline uint8_t bytes_at(struct bytes whole, size_t at)
{
    return at < whole.size ? whole.data[at] : 0;
}

static inline uint16_t little16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline uint32_t little32(const uint8_t *bytes)
{
    uint32_t value;

    memcpy(&value, bytes, sizeof(value));
    return le32toh(value);
}

static inline uint64_t little64(const uint8_t *bytes)
{
    return little32(bytes) | (uint64_t)little32(bytes + 4) << 32;
}

/* Moves `size` bytes from the front of `rest` to `taken`, if there are that many. */
static inline bool bytes_take(struct bytes *rest, size_t size, struct bytes *taken)
{
    if (size > rest->size)
        return false;
    *taken = bytes_part(*rest, 0, size);
    *rest = bytes_from(*rest, size);
    return true;
}

/* The same for a big-endian number of up to four bytes. */
static inline bool bytes_take_number(struct bytes *rest, size_t width, size_t *number)
{
    struct bytes digits;

    if (width > 4 || !bytes_take(rest, width, &digits))
        return false;
    *number = 0;
    for (size_t i = 0; i < width; i++)
        *number = *number << 8 | digits.data[i];
    return true;
}
