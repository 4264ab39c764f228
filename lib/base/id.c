#include "base/id.h"

#include "base/random.h"
#include "base/text.h"

#include <stdio.h>
#include <time.h>

struct id id_new(const char *prefix)
{
    struct id id;
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    snprintf(id.text, sizeof(id.text), "%.8s_%011llx%.15s", prefix,
             (unsigned long long)(now.tv_sec * 1000 + now.tv_nsec / 1000000) & 0xfffffffffffULL, random_name().text);
    return id;
}

struct id id_from(const char *text)
{
    struct id id;

    TEXT_COPY(id.text, text);
    return id;
}

const char *id_or_null(const struct id *id)
{
    return id->text[0] ? id->text : NULL;
}
