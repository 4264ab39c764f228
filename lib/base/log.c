#include "base/log.h"

#include "base/clock.h"
#include "base/fd.h"
#include "base/text.h"

#include <jansson.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *const level_names[] = {"debug", "info", "warning", "error", NULL};
static const char *program_name = "checkpost";
static int least_level = LOG_INFO;

void log_start(const char *program, const char *least)
{
    program_name = program;
    least_level = text_find(level_names, least);
}

struct number_text log_number(long long number)
{
    struct number_text out;

    snprintf(out.text, sizeof(out.text), "%lld", number);
    return out;
}

void log_write(enum log_level level, const char *const *event_and_pairs)
{
    static pthread_mutex_t whole_lines = PTHREAD_MUTEX_INITIALIZER;

    if ((int)level < least_level)
        return;

    json_auto_t *record = json_pack("{s:s, s:s, s:s, s:s}", "time", clock_timestamp().text, "level", level_names[level],
                                    "program", program_name, "event", event_and_pairs[0]);
    for (const char *const *pair = event_and_pairs + 1; pair[0]; pair += 2) {
        if (!pair[1])
            continue;
        AUTO_FREE char *value = text_from_bytes(pair[1], strlen(pair[1]));
        json_object_set_new(record, pair[0], json_string(value));
    }

    /* ASCII only, so that reading a log cannot drive a terminal. */
    AUTO_FREE char *text = json_dumps(record, JSON_COMPACT | JSON_ENSURE_ASCII);
    AUTO_FREE char *line = xasprintf("%s\n", text ? text : "{}");
    struct error nowhere_to_report = {0};
    pthread_mutex_lock(&whole_lines);
    fd_write_all(STDERR_FILENO, line, strlen(line), &nowhere_to_report);
    pthread_mutex_unlock(&whole_lines);
}
