#include "base/metrics.h"

#include "base/text.h"
#include "base/thread.h"

#include <inttypes.h>

#define STAGE_SECONDS "checkpost_stage_seconds"

enum { MAX_LABELS = 32 };

static const struct {
    const char *name;
    const char *label;
    const char *help;
} counters[COUNTER_COUNT] = {
    [COUNTER_REQUESTS] = {"checkpost_requests_total", "status", "HTTP requests that this node answered."},
    [COUNTER_ATTEMPTS] = {"checkpost_attempts_total", "outcome",
                          "Attempts that this node admitted, rejected, stalled or cancelled."},
    [COUNTER_EVALUATIONS] = {"checkpost_evaluations_total", "outcome",
                             "Evaluations that this node completed or stalled."},
    [COUNTER_RUNS] = {"checkpost_runs_total", "outcome",
                      "Image runs on this node: passed, failed, or a failure's code."},
};

static const char *const stage_names[STAGE_COUNT] = {"upload", "queue", "default_checker", "pre_submit", "post_submit"};
static const int64_t bounds_ms[] = {5, 10, 25, 50, 100, 250, 500, 1000, 2500, 10000, 30000, 120000, 600000};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static struct series {
    char label[32];
    uint64_t count;
} counted[COUNTER_COUNT][MAX_LABELS];

static struct histogram {
    uint64_t at_most[COUNT_OF(bounds_ms)];
    uint64_t count;
    int64_t sum_ms;
} timed[STAGE_COUNT];

void metrics_count(enum counter counter, const char *label)
{
    AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&lock);

    for (struct series *series = counted[counter]; series < counted[counter] + MAX_LABELS; series++)
        if (series->count == 0 || text_equal(series->label, label)) {
            TEXT_COPY(series->label, label);
            series->count++;
            return;
        }
}

void metrics_time(enum stage stage, int64_t ms)
{
    AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&lock);

    for (size_t i = 0; i < COUNT_OF(bounds_ms); i++)
        timed[stage].at_most[i] += ms <= bounds_ms[i];
    timed[stage].count++;
    timed[stage].sum_ms += ms;
}

void metrics_write_heading(struct buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_histogram(struct buffer *out, const char *stage, const struct histogram *histogram)
{
    for (size_t i = 0; i < COUNT_OF(bounds_ms); i++)
        buffer_printf(out, STAGE_SECONDS "_bucket{stage=\"%s\",le=\"%g\"} %" PRIu64 "\n", stage,
                      (double)bounds_ms[i] / 1000, histogram->at_most[i]);
    buffer_printf(out, STAGE_SECONDS "_bucket{stage=\"%s\",le=\"+Inf\"} %" PRIu64 "\n", stage, histogram->count);
    buffer_printf(out, STAGE_SECONDS "_sum{stage=\"%s\"} %.3f\n", stage, (double)histogram->sum_ms / 1000);
    buffer_printf(out, STAGE_SECONDS "_count{stage=\"%s\"} %" PRIu64 "\n", stage, histogram->count);
}

void metrics_write(struct buffer *out)
{
    AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&lock);

    for (size_t i = 0; i < COUNTER_COUNT; i++) {
        metrics_write_heading(out, counters[i].name, "counter", counters[i].help);
        for (const struct series *series = counted[i]; series < counted[i] + MAX_LABELS && series->count; series++)
            buffer_printf(out, "%s{%s=\"%s\"} %" PRIu64 "\n", counters[i].name, counters[i].label, series->label,
                          series->count);
    }
    metrics_write_heading(out, STAGE_SECONDS, "histogram", "Time that work spent in each stage on this node.");
    for (size_t i = 0; i < STAGE_COUNT; i++)
        write_histogram(out, stage_names[i], &timed[i]);
}
