/*
 * A worker's claim on a job. It runs out on PostgreSQL's clock unless it is renewed. Whoever takes the job next raises
 * its fence, and from then on lease_confirm fails, so a late worker can write nothing.
 */
#pragma once

#include "base/node.h"
#include "base/random.h"
#include "queue/jobs.h"

#include <stdatomic.h>

/* A job whose workers keep dying may be what kills them. Past this many in a row, its handler should stall it. */
enum { MAX_INTERRUPTIONS = 5 };

struct lease {
    int64_t job;
    char kind[32];
    struct id subject;
    struct hex_name holder;
    int64_t fence;
    enum priority priority;
    int64_t interrupted;         /* earlier leases in a row that ended without finishing or deferring the job */
    int64_t stalls;              /* since a person last queued the job; lease_defer stores this and the next */
    int64_t crashes;             /* the stalls that the job's own material may have caused, which are counted apart */
    int lost;                    /* a latch: the work is no longer wanted here, so stop it */
    bool ended;                  /* the handler has finished or deferred the job */
    atomic_int *background_room; /* how many more jobs below pre-submit this node may hold */
};

/* Fails as "lease_lost". Call it in every transaction that writes a job's work, after task_lock. */
bool lease_confirm(struct tx *tx, const struct lease *lease, struct error *err);

/* Returns false, with "lease_lost", once the latch is set. */
bool lease_is_wanted(const struct lease *lease, struct error *err);

/* Each of these follows lease_confirm, and raises the fence. */
bool lease_finish(struct tx *tx, struct lease *lease, struct error *err);

/* Queues the job after `delay_ms`; if that is negative, only by job_requeue or jobs_wake. `*due` is a time, or null. */
bool lease_defer(struct tx *tx, struct lease *lease, int64_t delay_ms, const char *waits_for, json_t **due,
                 struct error *err);

/* How long to defer a job that has failed this often before. */
int64_t lease_backoff(const struct settings *settings, int64_t failures);

/* Goes on with the rest of the job below pre-submit priority: here if there is room, or else through the queue. */
bool lease_demote(struct tx *tx, struct lease *lease, struct error *err);

/* For the workers. `kinds` is a PostgreSQL array. Fills in the lease's columns; `job` is 0 with nothing to do. */
bool lease_claim(const struct node *node, const char *kinds, enum priority least_urgent, struct lease *lease,
                 struct error *err);
bool lease_renew(struct db *db, int64_t duration_ms, const struct lease *lease, bool *held, struct error *err);

/* Counts the time used, and hands back a job that the lease still holds, to be taken again after `delay_ms`. */
bool lease_close(const struct node *node, const struct lease *lease, int64_t used_ms, bool interrupted,
                 int64_t delay_ms, struct error *err);

bool lease_take_background_room(atomic_int *room);

/* Forgets worker time that has faded to nothing. */
bool time_used_expire(struct tx *tx, struct error *err);
