/* Structured logs: one JSON object a line on standard error. */
#pragma once

#include "base/error.h"

enum log_level {
    LOG_DEBUG,
    LOG_INFO,
    LOG_WARNING,
    LOG_ERROR,
};

/* `least` is a level's name, as the log_level setting holds it. Call before the first thread. */
void log_start(const char *program, const char *least);

/* After the event's name come pairs of a key and a text. A pair whose text is NULL is left out. */
#define log_event(level, ...) log_write(level, (const char *const[]){__VA_ARGS__, NULL})
#define log_fault(err, ...) log_event(LOG_ERROR, __VA_ARGS__, "code", (err)->code, "error", (err)->message)

/* A number as a log's text, for the length of the statement. */
#define LOG_NUMBER(number) (log_number(number).text)

struct number_text {
    char text[24];
};
struct number_text log_number(long long number);
void log_write(enum log_level level, const char *const *event_and_pairs);
