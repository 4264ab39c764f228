#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reserve(struct buffer *buffer, size_t size)
{
    if (buffer->data && size <= buffer->capacity)
        return;

    size_t doubled = buffer->capacity > buffer->max / 2 ? buffer->max : buffer->capacity * 2;
    size_t capacity = size > doubled ? size : doubled;
    buffer->capacity = capacity < 64 ? 64 : capacity;
    buffer->data = xreallocarray(buffer->data, buffer->capacity + 1, 1);
}

bool buffer_append(struct buffer *buffer, const void *bytes, size_t size)
{
    size_t room = buffer->max - buffer->size;
    size_t kept = size < room ? size : room;

    if (kept > 0) {
        reserve(buffer, buffer->size + kept);
        memcpy(buffer->data + buffer->size, bytes, kept);
        buffer->size += kept;
        buffer->data[buffer->size] = '\0';
    }
    buffer->overflowed |= kept < size;
    return kept == size;
}

bool buffer_append_text(struct buffer *buffer, const char *text)
{
    return buffer_append(buffer, text, strlen(text));
}

bool buffer_printf(struct buffer *buffer, const char *format, ...)
{
    char *text;
    va_list arguments;

    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        abort();

    bool whole = buffer_append(buffer, text, (size_t)length);
    free(text);
    return whole;
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

char *buffer_take(struct buffer *buffer)
{
    char *contents = buffer->data ? buffer->data : xstrdup("");

    *buffer = BUFFER(buffer->max);
    return contents;
}

void buffer_clear(struct buffer *buffer)
{
    buffer->size = 0;
    buffer->overflowed = false;
    if (buffer->data)
        buffer->data[0] = '\0';
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = BUFFER(buffer->max);
}
