#include "http/waiting.h"

#include "base/clock.h"
#include "db/notify.h"

enum {
    MAX_WAIT_SECONDS = 120,
    REREAD_MS = 5000, /* in case an announcement is lost */
};

json_t *wait_while(struct request *request, const char *topic,
                   json_t *(*read)(struct request *request, struct error *err),
                   bool (*is_pending)(const struct request *request, const json_t *reading), struct error *err)
{
    int64_t seconds = 0;

    if (!request_query_number(request, "wait", &seconds, err))
        return NULL;
    if (seconds == 0)
        return read(request, err);

    int64_t deadline = clock_ms() + (seconds < MAX_WAIT_SECONDS ? seconds : MAX_WAIT_SECONDS) * 1000;
    AUTO_WATCH struct watch *watch = watch_start(request->node->notifier, topic, err);
    while (watch) {
        json_auto_t *reading = read(request, err);
        int64_t reread = clock_ms() + REREAD_MS;

        request_release(request);
        if (!reading
            || !is_pending(request, reading)
            || clock_ms() >= deadline
            || !watch_wait(watch, reread < deadline ? reread : deadline, request->node->stopping))
            return TAKE(reading);
    }
    return NULL;
}
