#include "base/fault.h"

#ifdef FAULT_POINTS

#include "base/fd.h"
#include "base/text.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PLAN "faults.plan"

static int directory = -1;

void fault_points_start(int scratch)
{
    directory = scratch;
}

static void trace(const char *name)
{
    AUTO_CLOSE int fd = openat(directory, "faults.trace", O_WRONLY | O_APPEND | O_CLOEXEC);

    if (fd >= 0)
        dprintf(fd, "%s\n", name);
}

/* The plan itself counts down, so that a new plan starts afresh. */
static bool strikes(const char *name)
{
    AUTO_BUFFER struct buffer plan = BUFFER(256);
    struct error absent = {0};
    int64_t left;

    if (!file_read(directory, PLAN, &plan, &absent))
        return false;

    char *rest = plan.data;
    const char *action = strsep(&rest, " ");
    if (!text_equal(strsep(&rest, " "), name) || !rest || !text_parse_number(text_trim(rest), &left))
        return false;
    if (left > 1) {
        AUTO_FREE char *next = xasprintf("%s %s %lld", action, name, (long long)left - 1);
        file_replace(directory, PLAN, next, strlen(next), 0600, &absent);
        return false;
    }
    unlinkat(directory, PLAN, 0);
    if (text_equal(action, "kill"))
        raise(SIGKILL);
    return true;
}

bool fault_point(const char *name, struct error *err)
{
    static pthread_mutex_t one_at_a_time = PTHREAD_MUTEX_INITIALIZER;

    pthread_mutex_lock(&one_at_a_time);
    trace(name);
    bool struck = strikes(name);
    pthread_mutex_unlock(&one_at_a_time);
    return !struck || error_raise(err, ERROR_UNAVAILABLE, "unavailable", "a test's fault at %s", name);
}

#endif
