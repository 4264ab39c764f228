#include "http/throttle.h"

#include "access/actors.h"
#include "base/clock.h"
#include "base/text.h"
#include "base/thread.h"
#include "queue/readiness.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { BURST_US = 10 * 1000 * 1000 };

/* Only authenticated actors get one, so their number is bounded. */
struct account {
    char actor[MAX_ACTOR_NAME + 1];
    int64_t paid_until_us; /* each request pushes this on by its share of a second */
    int64_t requests;
    int64_t transfers;
};

struct throttle {
    const struct node *node;
    pthread_mutex_t lock;
    void *accounts; /* a tsearch tree */
    int64_t transfers;
    uint64_t promised_bytes;
};

struct throttle *throttle_new(const struct node *node)
{
    struct throttle *throttle = xmalloc(sizeof(*throttle));

    *throttle = (struct throttle){.node = node, .lock = PTHREAD_MUTEX_INITIALIZER};
    return throttle;
}

void throttle_free(struct throttle *throttle)
{
    if (throttle)
        tdestroy(throttle->accounts, free);
    free(throttle);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

static struct account *account_of(struct throttle *throttle, const char *actor)
{
    struct account **found = tfind(actor, &throttle->accounts, compare_names);

    if (found)
        return *found;

    struct account *account = xcalloc(1, sizeof(*account));
    TEXT_COPY(account->actor, actor);
    if (!tsearch(account, &throttle->accounts, compare_names))
        abort();
    return account;
}

bool throttle_request_begin(struct throttle *throttle, const char *actor, struct error *err)
{
    AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&throttle->lock);
    struct account *account = account_of(throttle, actor);
    int64_t rate = throttle->node->settings->request_rate;
    int64_t now = clock_ms() * 1000;

    if (account->paid_until_us >= now + BURST_US)
        return error_raise(err, ERROR_TOO_MANY, "rate_limited",
                           "You are sending more than %lld requests a second. Wait a moment and try again.",
                           (long long)rate);
    if (account->requests >= throttle->node->settings->max_connections / 2)
        return error_raise(err, ERROR_TOO_MANY, "too_many_requests",
                           "You already have %lld requests in flight. Try again when one has finished.",
                           (long long)account->requests);
    account->paid_until_us = (account->paid_until_us > now ? account->paid_until_us : now) + 1000000 / rate;
    account->requests++;
    return true;
}

void throttle_request_end(struct throttle *throttle, const char *actor)
{
    AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&throttle->lock);

    account_of(throttle, actor)->requests--;
}

bool throttle_transfer_begin(struct throttle *throttle, const char *actor, uint64_t size, struct error *err)
{
    AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&throttle->lock);
    struct account *account = account_of(throttle, actor);
    int64_t most = throttle->node->settings->max_uploads;

    if (account->transfers >= (most + 1) / 2)
        return error_raise(err, ERROR_TOO_MANY, "too_many_uploads",
                           "You already have %lld uploads or downloads in flight. Try again when one has finished.",
                           (long long)account->transfers);
    if (throttle->transfers >= most)
        return error_raise(err, ERROR_TOO_MANY, "busy",
                           "This server is moving all the archives that it can. Try again in a moment.");
    if (!readiness_require_room(throttle->node, throttle->promised_bytes + size, err))
        return false;
    account->transfers++;
    throttle->transfers++;
    throttle->promised_bytes += size;
    return true;
}

void throttle_transfer_end(struct throttle *throttle, const char *actor, uint64_t size)
{
    AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&throttle->lock);

    account_of(throttle, actor)->transfers--;
    throttle->transfers--;
    throttle->promised_bytes -= size;
}
