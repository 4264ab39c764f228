#include "default-checker/read_ahead.h"

#include "base/memory.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    SLOT_COUNT = 6,
    SLOT_SIZE = 256 * 1024,
};

struct slot {
    size_t size;
    enum stream_state state;
    uint8_t data[SLOT_SIZE];
};

struct read_ahead {
    struct stream stream;
    struct stream *source;
    pthread_t thread;
    sem_t empty;
    sem_t full;
    size_t used_count;
    struct slot slots[SLOT_COUNT];
};

static void *fill_slots(void *context)
{
    struct read_ahead *ahead = context;
    enum stream_state state = STREAM_OPEN;

    for (size_t count = 0; state == STREAM_OPEN; count++) {
        struct slot *slot = &ahead->slots[count % SLOT_COUNT];
        TEMP_FAILURE_RETRY(sem_wait(&ahead->empty));
        slot->size = stream_read(ahead->source, slot->data, SLOT_SIZE);
        state = slot->state = slot->size == SLOT_SIZE ? STREAM_OPEN : ahead->source->state;
        sem_post(&ahead->full);
    }
    return NULL;
}

static void use_slot(struct stream *stream)
{
    struct read_ahead *ahead = (struct read_ahead *)stream;
    const struct slot *slot = &ahead->slots[ahead->used_count % SLOT_COUNT];

    if (ahead->used_count++ > 0)
        sem_post(&ahead->empty);
    TEMP_FAILURE_RETRY(sem_wait(&ahead->full));
    stream->chunk = (struct bytes){slot->data, slot->size};
    stream->state = slot->state;
}

struct read_ahead *read_ahead_start(struct stream *source)
{
    AUTO_FREE struct read_ahead *ahead = xmalloc(sizeof(*ahead));

    ahead->stream = (struct stream){.refill = use_slot};
    ahead->source = source;
    ahead->used_count = 0;
    sem_init(&ahead->empty, 0, SLOT_COUNT);
    sem_init(&ahead->full, 0, 0);
    return pthread_create(&ahead->thread, NULL, fill_slots, ahead) == 0 ? TAKE(ahead) : NULL;
}

struct stream *read_ahead_stream(struct read_ahead *ahead)
{
    return &ahead->stream;
}

void read_ahead_finish(struct read_ahead *ahead)
{
    if (!ahead)
        return;
    stream_skip(&ahead->stream, UINT64_MAX);
    pthread_join(ahead->thread, NULL);
    free(ahead);
}
