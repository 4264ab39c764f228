#include "launcher/transcript.h"

#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

/* Kept free in a shortened log, for the line that says so. */
enum { GAP_NOTE = 64 };

struct transcript transcript_new(size_t max_output, size_t max_log)
{
    return (struct transcript){
        .output = BUFFER(max_output),
        .log_head = BUFFER(max_log / 2),
        .log_tail = BUFFER(max_log + GATE_MAX_FRAME),
    };
}

static void add_log(struct transcript *transcript, const char *bytes, size_t size)
{
    struct buffer *tail = &transcript->log_tail;
    size_t share = transcript->log_head.max;
    size_t for_head = MIN(size, share - transcript->log_head.size);

    transcript->log_size += size;
    buffer_append(&transcript->log_head, bytes, for_head);
    if (tail->size > 2 * share) {
        memmove(tail->data, tail->data + tail->size - share, share);
        tail->size = share;
    }
    buffer_append(tail, bytes + for_head, size - for_head);
}

static void begin_frame(struct transcript *transcript)
{
    const struct gate_frame *frame = &transcript->frame;
    bool has_bytes = frame->type == GATE_OUTPUT || frame->type == GATE_LOG;

    if (frame->type == GATE_READY && !transcript->ready)
        transcript->ready = true;
    else if (frame->type == GATE_PEAK_MEMORY)
        transcript->peak_memory_bytes = (int64_t)frame->value * 1024;
    else if (frame->type >= GATE_EXITED && frame->type <= GATE_BROKEN)
        transcript->last = *frame;
    else if (!has_bytes || frame->value == 0 || frame->value > GATE_MAX_FRAME)
        transcript->garbled = true;
    if (!has_bytes)
        transcript->header_size = 0;
}

static size_t add_to_header(struct transcript *transcript, const char *bytes, size_t size)
{
    size_t taken = MIN(size, sizeof(transcript->frame) - transcript->header_size);

    memcpy((char *)&transcript->frame + transcript->header_size, bytes, taken);
    transcript->header_size += taken;
    if (transcript->header_size == sizeof(transcript->frame))
        begin_frame(transcript);
    return taken;
}

static size_t add_to_body(struct transcript *transcript, const char *bytes, size_t size)
{
    size_t taken = MIN(size, transcript->frame.value);

    if (transcript->frame.type == GATE_OUTPUT)
        buffer_append(&transcript->output, bytes, taken);
    else
        add_log(transcript, bytes, taken);
    transcript->frame.value -= (uint32_t)taken;
    if (transcript->frame.value == 0)
        transcript->header_size = 0;
    return taken;
}

void transcript_add(struct transcript *transcript, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size && !transcript->garbled && !transcript->last.type;)
        done += transcript->header_size < sizeof(transcript->frame)
                    ? add_to_header(transcript, bytes + done, size - done)
                    : add_to_body(transcript, bytes + done, size - done);
}

struct buffer transcript_log(const struct transcript *transcript)
{
    const struct buffer *head = &transcript->log_head;
    const struct buffer *tail = &transcript->log_tail;
    struct buffer log = BUFFER(2 * head->max);
    size_t kept = tail->size;

    buffer_append(&log, head->data, head->size);
    if (transcript->log_size > log.max) {
        kept = head->max - GAP_NOTE;
        buffer_printf(&log, "\n[%" PRIu64 " bytes of this log were left out]\n",
                      transcript->log_size - head->size - kept);
    }
    buffer_append(&log, buffer_text(tail) + tail->size - kept, kept);
    return log;
}

void transcript_free(struct transcript *transcript)
{
    buffer_free(&transcript->output);
    buffer_free(&transcript->log_head);
    buffer_free(&transcript->log_tail);
}
