/* A growable run of bytes that is born with its maximum size. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

struct buffer {
    char *data; /* NULL until the first byte; then followed by a NUL that `size` does not count */
    size_t size;
    size_t capacity;
    size_t max;
    bool overflowed; /* something was refused; sticky, so a series of appends needs one check */
};

#define BUFFER(max_size) ((struct buffer){.max = (max_size)})
#define AUTO_BUFFER AUTO(buffer_free)

/* These keep what fits, and return false when that was not everything. */
bool buffer_append(struct buffer *buffer, const void *bytes, size_t size);
bool buffer_append_text(struct buffer *buffer, const char *text);
bool buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Lends the contents, which are "" while there are none. */
const char *buffer_text(const struct buffer *buffer);

/* Hands the contents to the caller, and leaves the buffer empty. */
NEVER_NULL char *buffer_take(struct buffer *buffer);

void buffer_clear(struct buffer *buffer);
void buffer_free(struct buffer *buffer);
