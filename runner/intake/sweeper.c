#include "intake/sweeper.h"

#include "base/clock.h"
#include "base/fd.h"
#include "base/thread.h"
#include "db/replies.h"
#include "intake/intake.h"
#include "material/archives.h"
#include "material/scratch.h"
#include "queue/status.h"
#include "runs/records.h"
#include "runs/stall.h"
#include "webhooks/webhook.h"

enum { TICK_MS = 100 };

static bool expire_rows(const struct node *node, struct error *err)
{
    AUTO_ROLLBACK struct tx *tx = db_borrow(node->db, err);

    return tx
           && blobs_discard_expired(tx, err)
           && run_logs_expire(tx, node->settings->log_retention, err)
           && replies_expire(tx, err);
}

static const struct chore {
    const char *name;
    bool (*run)(const struct node *node, struct error *err);
    int64_t interval_ms; /* at most; a chore runs sooner where someone waits for it, or a secret is still stored */
} chores[] = {
    {"scratch", scratch_sweep, INT64_MAX},
    {"attempts", intake_expire, INT64_MAX},
    {"rows", expire_rows, INT64_MAX},
    {"status", status_announce, 5000},
    {"suspensions", stalls_resume, 1000},
    {"webhooks", webhooks_wake, 1000},
    {"blobs", blobs_purge, 1000},
};

struct schedule {
    int64_t due_ms;
    bool failing; /* an outage is logged once, not every second */
};

static void run_if_due(const struct node *node, const struct chore *chore, struct schedule *schedule)
{
    int64_t longest = node->settings->sweep_interval;
    struct error err = {0};

    if (clock_ms() < schedule->due_ms || latch_is_set(node->stopping))
        return;

    bool failed = !chore->run(node, &err);
    if (failed && !schedule->failing)
        log_fault(&err, "sweep.failed", "chore", chore->name);
    *schedule = (struct schedule){clock_ms() + (chore->interval_ms < longest ? chore->interval_ms : longest), failed};
}

static void *sweep_until_stopped(void *argument)
{
    const struct node *node = argument;
    struct schedule schedules[COUNT_OF(chores)] = {0};

    do {
        for (size_t i = 0; i < COUNT_OF(chores); i++)
            run_if_due(node, &chores[i], &schedules[i]);
    } while (!fd_wait_readable(node->stopping, TICK_MS));
    return NULL;
}

bool sweeper_start(const struct node *node, pthread_t *thread, struct error *err)
{
    return thread_start(thread, sweep_until_stopped, (void *)node, err);
}
