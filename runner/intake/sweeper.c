#include "intake/sweeper.h"

#include "base/clock.h"
#include "base/fd.h"
#include "base/thread.h"
#include "db/replies.h"
#include "intake/intake.h"
#include "material/archives.h"
#include "material/scratch.h"
#include "runs/records.h"
#include "runs/stall.h"

enum { URGENT_INTERVAL_MS = 1000 };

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
    bool urgent; /* someone is waiting for it, or a secret is still stored */
} chores[] = {
    {"scratch", scratch_sweep, false},
    {"attempts", intake_expire, false},
    {"rows", expire_rows, false},
    {"blobs", blobs_purge, true},
    {"suspensions", stalls_resume, true},
};

static void *sweep_until_stopped(void *argument)
{
    const struct node *node = argument;
    int64_t interval = node->settings->sweep_interval;
    int64_t next_full_sweep = 0;

    do {
        bool full = clock_ms() >= next_full_sweep;
        if (full)
            next_full_sweep = clock_ms() + interval;
        for (const struct chore *chore = chores; chore < chores + COUNT_OF(chores); chore++) {
            struct error err = {0};
            if ((full || chore->urgent) && !latch_is_set(node->stopping) && !chore->run(node, &err) && full)
                log_fault(&err, "sweep.failed", "chore", chore->name);
        }
    } while (!fd_wait_readable(node->stopping, interval < URGENT_INTERVAL_MS ? interval : URGENT_INTERVAL_MS));
    return NULL;
}

bool sweeper_start(const struct node *node, pthread_t *thread, struct error *err)
{
    return thread_start(thread, sweep_until_stopped, (void *)node, err);
}
