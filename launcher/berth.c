#include "launcher/berth.h"

#include "base/clock.h"
#include "base/fd.h"
#include "base/log.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <unistd.h>

enum {
    CALLER_POLL_MS = 50,
    REMOVAL_PATIENCE_MS = 20000, /* a busy Docker engine takes seconds */
    REMOVAL_RETRY_MS = 500,
};

enum berth_state {
    BERTH_POOLED,
    BERTH_CLAIMED,
    BERTH_DYING,
    BERTH_GONE,
};

/* A thread of its own, its keeper, starts and removes the sandbox, since the runtime dies with the thread. */
struct berth {
    TAILQ_ENTRY(berth)
    link;
    enum berth_state state;
    int owners; /* the keeper, and the run that claimed it */
    pthread_cond_t doomed;
    bool start_returned;
    struct error start_error;
    struct sandbox sandbox;
};

struct waiter {
    TAILQ_ENTRY(waiter)
    link;
};

/* What some berths take. */
struct load {
    int64_t slots;
    int64_t memory;
};

static struct {
    const struct backend *backend;
    const struct settings *settings;
    int64_t memory;
    pthread_mutex_t lock; /* of what follows, and of each berth */
    pthread_cond_t changed;
    TAILQ_HEAD(, berth)
    berths; /* oldest first */
    TAILQ_HEAD(, waiter)
    waiters;
} harbour = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

void berths_open(const struct backend *backend, const struct settings *settings)
{
    harbour.backend = backend;
    harbour.settings = settings;
    harbour.memory = settings->launcher_memory;
    if (harbour.memory == 0)
        harbour.memory = sysconf(_SC_PHYS_PAGES) / 4 * 3 * sysconf(_SC_PAGESIZE);
    TAILQ_INIT(&harbour.berths);
    TAILQ_INIT(&harbour.waiters);
}

int64_t berths_memory(void)
{
    return harbour.memory;
}

/* False once the deadline has passed. */
static bool wait_until(pthread_cond_t *condition, int64_t deadline_ms)
{
    const struct timespec deadline = {deadline_ms / 1000, deadline_ms % 1000 * 1000000};

    return pthread_cond_clockwait(condition, &harbour.lock, CLOCK_MONOTONIC, &deadline) != ETIMEDOUT;
}

static struct load load_of(enum berth_state least, enum berth_state most)
{
    struct load load = {0};

    for (const struct berth *berth = TAILQ_FIRST(&harbour.berths); berth; berth = TAILQ_NEXT(berth, link)) {
        if (berth->state >= least && berth->state <= most) {
            load.slots++;
            load.memory += berth->sandbox.allowance.limits.memory_bytes + SANDBOX_OVERHEAD_BYTES;
        }
    }
    return load;
}

/* Counts the berths in the states up to `most`. */
static bool has_room(const struct allowance *allowance, enum berth_state most)
{
    struct load load = load_of(BERTH_POOLED, most);

    return load.slots < harbour.settings->launcher_slots
           && load.memory + allowance->limits.memory_bytes + SANDBOX_OVERHEAD_BYTES <= harbour.memory;
}

static void doom(struct berth *berth)
{
    berth->state = BERTH_DYING;
    pthread_cond_signal(&berth->doomed);
}

static bool doom_oldest_pooled(void)
{
    for (struct berth *berth = TAILQ_FIRST(&harbour.berths); berth; berth = TAILQ_NEXT(berth, link)) {
        if (berth->state == BERTH_POOLED) {
            doom(berth);
            return true;
        }
    }
    return false;
}

static void disown(struct berth *berth)
{
    if (--berth->owners == 0) {
        pthread_cond_destroy(&berth->doomed);
        free(berth);
    }
}

static void await_doom(struct berth *berth)
{
    int64_t idle_until = clock_ms() + harbour.settings->sandbox_pool_idle;

    while (berth->state != BERTH_DYING) {
        if (berth->state == BERTH_CLAIMED)
            pthread_cond_wait(&berth->doomed, &harbour.lock);
        else if (berth->start_error.kind != ERROR_NONE || clock_ms() >= idle_until)
            doom(berth);
        else
            wait_until(&berth->doomed, idle_until);
    }
}

static void remove_sandbox(struct sandbox *sandbox)
{
    struct error err = {0};

    while (!harbour.backend->remove(sandbox, &err)) {
        log_fault(&err, "sandbox.unconfirmed", "sandbox", sandbox->name.text);
        clock_sleep(REMOVAL_RETRY_MS);
    }
    fd_close(&sandbox->to_gate);
    fd_close(&sandbox->from_gate);
    image_cache_release(sandbox->image);
    log_event(LOG_DEBUG, "sandbox.removed", "sandbox", sandbox->name.text);
}

static void *keep(void *argument)
{
    struct berth *berth = argument;
    struct error err = {0};
    bool started = harbour.backend->start(&berth->sandbox, &err);

    pthread_mutex_lock(&harbour.lock);
    berth->start_returned = true;
    if (!started)
        berth->start_error = err;
    pthread_cond_broadcast(&harbour.changed);
    await_doom(berth);
    pthread_mutex_unlock(&harbour.lock);

    remove_sandbox(&berth->sandbox);

    pthread_mutex_lock(&harbour.lock);
    berth->state = BERTH_GONE;
    TAILQ_REMOVE(&harbour.berths, berth, link);
    disown(berth);
    pthread_cond_broadcast(&harbour.changed);
    pthread_mutex_unlock(&harbour.lock);
    return NULL;
}

static struct berth *add_pooled(struct cached_image *image, const struct allowance *allowance, struct error *err)
{
    struct berth *berth = xmalloc(sizeof(*berth));
    pthread_t keeper;

    *berth = (struct berth){.state = BERTH_POOLED, .owners = 1, .doomed = PTHREAD_COND_INITIALIZER};
    berth->sandbox = (struct sandbox){random_name(), image, *allowance, .to_gate = -1, .from_gate = -1};
    image_cache_hold(image);
    errno = pthread_create(&keeper, NULL, keep, berth);
    if (errno) {
        error_system(err, "start a thread");
        image_cache_release(image);
        free(berth);
        return NULL;
    }
    pthread_detach(keeper);
    TAILQ_INSERT_TAIL(&harbour.berths, berth, link);
    return berth;
}

static bool fits(const struct sandbox *sandbox, const struct cached_image *image, const struct allowance *allowance)
{
    return sandbox->image == image
           && sandbox->allowance.limits.cpu_millicores == allowance->limits.cpu_millicores
           && sandbox->allowance.limits.memory_bytes == allowance->limits.memory_bytes
           && sandbox->allowance.scratch_bytes == allowance->scratch_bytes
           && sandbox->allowance.processes == allowance->processes
           && sandbox->allowance.egress == allowance->egress;
}

static bool has_died(const struct berth *berth)
{
    return berth->start_returned && poll(&(struct pollfd){.fd = berth->sandbox.from_gate}, 1, 0) > 0;
}

static struct berth *find_pooled(const struct cached_image *image, const struct allowance *allowance)
{
    for (struct berth *berth = TAILQ_FIRST(&harbour.berths); berth; berth = TAILQ_NEXT(berth, link)) {
        if (berth->state != BERTH_POOLED || !fits(&berth->sandbox, image, allowance))
            continue;
        if (!has_died(berth))
            return berth;
        doom(berth);
    }
    return NULL;
}

/* Only the first waiter may take room, so that small runs cannot starve a large one. */
static struct berth *await_turn(const struct waiter *waiter, const struct caller *caller, struct cached_image *image,
                                const struct allowance *allowance, struct error *err)
{
    for (; caller_is_waiting(caller, err); wait_until(&harbour.changed, clock_ms() + CALLER_POLL_MS)) {
        if (waiter != TAILQ_FIRST(&harbour.waiters))
            continue;

        struct berth *berth = find_pooled(image, allowance);
        if (berth)
            return berth;
        if (has_room(allowance, BERTH_DYING))
            return add_pooled(image, allowance, err);
        while (!has_room(allowance, BERTH_CLAIMED) && doom_oldest_pooled())
            continue;
    }
    return NULL;
}

static bool await_start(const struct berth *berth, const struct caller *caller, struct error *err)
{
    for (; !berth->start_returned; wait_until(&harbour.changed, clock_ms() + CALLER_POLL_MS))
        if (!caller_is_waiting(caller, err))
            return false;
    if (berth->start_error.kind == ERROR_NONE)
        return true;
    *err = berth->start_error;
    return error_context(err, "start a sandbox");
}

struct berth *berth_claim(const struct caller *caller, struct cached_image *image, const struct allowance *allowance,
                          struct error *err)
{
    struct waiter waiter;

    pthread_mutex_lock(&harbour.lock);
    TAILQ_INSERT_TAIL(&harbour.waiters, &waiter, link);
    struct berth *berth = await_turn(&waiter, caller, image, allowance, err);
    TAILQ_REMOVE(&harbour.waiters, &waiter, link);
    pthread_cond_broadcast(&harbour.changed);
    if (berth) {
        berth->state = BERTH_CLAIMED;
        berth->owners++;
    }
    if (berth && !await_start(berth, caller, err)) {
        doom(berth);
        disown(TAKE(berth));
    }
    pthread_mutex_unlock(&harbour.lock);
    return berth;
}

const struct sandbox *berth_sandbox(const struct berth *berth)
{
    return &berth->sandbox;
}

bool berths_are_wanted(void)
{
    pthread_mutex_lock(&harbour.lock);
    bool wanted = !TAILQ_EMPTY(&harbour.waiters);
    pthread_mutex_unlock(&harbour.lock);
    return wanted;
}

bool berth_release(struct berth *berth)
{
    int64_t deadline = clock_ms() + REMOVAL_PATIENCE_MS;

    pthread_mutex_lock(&harbour.lock);
    doom(berth);
    while (berth->state != BERTH_GONE && wait_until(&harbour.changed, deadline))
        continue;

    bool gone = berth->state == BERTH_GONE;
    disown(berth);
    pthread_mutex_unlock(&harbour.lock);
    return gone;
}

void berths_refill(struct cached_image *image, const struct allowance *allowance)
{
    struct error err = {0};

    pthread_mutex_lock(&harbour.lock);
    if (harbour.settings->sandbox_pool_size > 0 && TAILQ_EMPTY(&harbour.waiters) && has_room(allowance, BERTH_DYING)) {
        if (load_of(BERTH_POOLED, BERTH_POOLED).slots >= harbour.settings->sandbox_pool_size)
            doom_oldest_pooled();
        if (!add_pooled(image, allowance, &err))
            log_fault(&err, "pool.not_refilled");
    }
    pthread_mutex_unlock(&harbour.lock);
}

void berths_drain(void)
{
    int64_t deadline = clock_ms() + REMOVAL_PATIENCE_MS;

    pthread_mutex_lock(&harbour.lock);
    do {
        while (doom_oldest_pooled())
            continue;
    } while (load_of(BERTH_DYING, BERTH_DYING).slots > 0 && wait_until(&harbour.changed, deadline));
    pthread_mutex_unlock(&harbour.lock);
}
