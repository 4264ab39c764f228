/* Keeps dev's three services running: starts each again after it dies, and says why it died. */
#pragma once

#include "cli/dev/site.h"

enum service_name { SERVICE_RUNNER, /* in the order of stopping */
                    SERVICE_LAUNCHER,
                    SERVICE_POSTGRES,
                    SERVICE_COUNT };

struct service {
    const char *name; /* of DIR/NAME.pid and DIR/log/NAME.log */
    bool (*start)(void *context, int log, struct process *process, struct error *err);
    int stop_signal;

    struct process process; /* its pid is 0 while it is down */
    bool wanted;
    int64_t start_ms; /* when it started, or is due to */
    int64_t pause_ms;
    off_t log_start;
    int deaths;
    struct error last_death;
};

struct supervisor {
    const struct site *site;
    void *context;
    int signals; /* readable once we have been told to stop */
    struct service services[SERVICE_COUNT];
};

/* From here on SIGINT, SIGTERM and SIGHUP only make `signals` readable. */
bool supervisor_catch_signals(struct supervisor *supervisor, struct error *err);
bool supervisor_is_stopping(const struct supervisor *supervisor);

void supervisor_start(struct supervisor *supervisor, enum service_name name);

/* Waits until something happens or the deadline comes, and deals with it. False once we have been told to stop. */
bool supervisor_watch(struct supervisor *supervisor, int64_t deadline_ms);

void supervisor_stop_all(struct supervisor *supervisor);
