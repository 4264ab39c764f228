#include "base/clock.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <time.h>

int64_t clock_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int clock_timeout(int64_t deadline_ms)
{
    if (deadline_ms == NO_DEADLINE)
        return -1;

    int64_t left = deadline_ms - clock_ms();
    if (left < 0)
        return 0;
    return left > INT_MAX ? INT_MAX : (int)left;
}

void clock_sleep(int64_t ms)
{
    struct timespec left = {.tv_sec = ms / 1000, .tv_nsec = ms % 1000 * 1000000};

    while (nanosleep(&left, &left) < 0 && errno == EINTR)
        continue;
}

struct timestamp clock_timestamp(void)
{
    struct timestamp out;
    struct timespec now;
    struct tm utc;

    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(out.text, sizeof(out.text), "%FT%T", gmtime_r(&now.tv_sec, &utc));
    snprintf(out.text + length, sizeof(out.text) - length, ".%03dZ", (int)(now.tv_nsec / 1000000));
    return out;
}
