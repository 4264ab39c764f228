#include "default-checker/stream.h"

#include <errno.h>
#include <unistd.h>

bool stream_fill(struct stream *stream)
{
    while (stream->chunk.size == 0 && stream->state == STREAM_OPEN)
        stream->refill(stream);
    return stream->chunk.size > 0;
}

struct bytes stream_next(struct stream *stream, uint64_t max)
{
    struct bytes taken = {0};

    if (max > 0 && stream_fill(stream))
        bytes_take(&stream->chunk, MIN(max, stream->chunk.size), &taken);
    return taken;
}

size_t stream_read(struct stream *stream, void *out, size_t size)
{
    size_t done = 0;

    for (struct bytes part; (part = stream_next(stream, size - done)).size > 0; done += part.size)
        memcpy((uint8_t *)out + done, part.data, part.size);
    return done;
}

uint64_t stream_skip(struct stream *stream, uint64_t size)
{
    uint64_t done = 0;

    for (struct bytes part; (part = stream_next(stream, size - done)).size > 0;)
        done += part.size;
    return done;
}

enum stream_state stream_shortfall(const struct stream *stream)
{
    return stream->state > STREAM_ENDED ? stream->state : STREAM_DAMAGED;
}

struct stream stream_of_bytes(struct bytes bytes)
{
    return (struct stream){.chunk = bytes, .state = STREAM_ENDED};
}

static void refill_slice(struct stream *stream)
{
    struct slice *slice = (struct slice *)stream;

    stream->chunk = stream_next(slice->source, slice->left);
    slice->left -= stream->chunk.size;
    if (slice->left == 0)
        stream->state = STREAM_ENDED;
    else if (stream->chunk.size == 0)
        stream->state = stream_shortfall(slice->source);
}

struct slice slice_of(struct stream *source, uint64_t size)
{
    return (struct slice){.stream.refill = refill_slice, .source = source, .left = size};
}

static void refill_file_range(struct stream *stream)
{
    struct file_range *range = (struct file_range *)stream;
    size_t wanted = MIN(range->left, range->capacity);
    ssize_t count = wanted ? TEMP_FAILURE_RETRY(pread(range->fd, range->buffer, wanted, (off_t)range->offset)) : 0;

    if (count > 0) {
        stream->chunk = (struct bytes){range->buffer, (size_t)count};
        range->offset += (size_t)count;
        range->left -= (size_t)count;
    }
    if (range->left == 0)
        stream->state = STREAM_ENDED;
    else if (count <= 0)
        stream->state = STREAM_FAILED;
}

struct file_range file_range_of(int fd, uint64_t offset, uint64_t size, uint8_t *buffer, size_t capacity)
{
    return (struct file_range){{.refill = refill_file_range}, fd, offset, size, buffer, capacity};
}
