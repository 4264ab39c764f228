/*
 * Bytes that are read once, from front to back. A stream lends each chunk from its own buffer, so streams can be
 * stacked (a file, a decoder, a tar member, another decoder) without copying.
 */
#pragma once

#include "default-checker/bytes.h"

enum stream_state {
    STREAM_OPEN,
    STREAM_ENDED,
    STREAM_DAMAGED,
    STREAM_NEEDS_MEMORY, /* more than a decoder may have */
    STREAM_OVER_BUDGET,
    STREAM_FAILED, /* the machine's fault */
};

struct stream {
    struct bytes chunk; /* what is ready; readers drop bytes from its front */
    enum stream_state state;

    /* Called when the chunk is used up. Sets the next, or the state, or both. */
    void (*refill)(struct stream *stream);
};

/* Makes bytes ready, unless there are no more. */
bool stream_fill(struct stream *stream);

/* Takes up to `max` bytes, which are lent until the next call. None means that there are no more. */
struct bytes stream_next(struct stream *stream, uint64_t max);

/* These return how many bytes there were. */
size_t stream_read(struct stream *stream, void *out, size_t size);
uint64_t stream_skip(struct stream *stream, uint64_t size);

/* What to call it when the stream had fewer bytes than it should: why it stopped, and damage if it merely ended. */
enum stream_state stream_shortfall(const struct stream *stream);

struct stream stream_of_bytes(struct bytes bytes);

/* The next bytes of another stream. It is damaged if that has too few. */
struct slice {
    struct stream stream;
    struct stream *source;
    uint64_t left;
};
struct slice slice_of(struct stream *source, uint64_t size);

/* A range of a file, read through the caller's buffer. */
struct file_range {
    struct stream stream;
    int fd;
    uint64_t offset;
    uint64_t left;
    uint8_t *buffer;
    size_t capacity;
};
struct file_range file_range_of(int fd, uint64_t offset, uint64_t size, uint8_t *buffer, size_t capacity);
