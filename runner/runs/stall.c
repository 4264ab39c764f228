#include "runs/stall.h"

#include "base/text.h"
#include "runs/records.h"

/* Negative where the job must wait for something else than time. */
static int64_t delay_before_retry(const struct settings *settings, const struct lease *lease, enum failure failure)
{
    int64_t allowed = failure_material_can_cause(failure) ? settings->checker_retries : settings->platform_retries;

    if (failure == FAILURE_CHECKER_SUSPENDED || lease->stalls >= allowed)
        return -1;
    return lease_backoff(settings, lease->stalls);
}

static const char *way_out(enum failure failure, bool may_retry, int64_t delay)
{
    if (failure == FAILURE_CHECKER_SUSPENDED)
        return "There is nothing that you need to do.";
    if (!may_retry)
        return "The task's retry budget is used up: ask a manager to reset it, or submit changed files.";
    return delay < 0 ? "Retry it, and tell the project's manager if it keeps happening."
                     : "It will be tried again by itself.";
}

json_t *stall_job(struct tx *tx, const struct settings *settings, struct lease *lease, const struct gap *gap,
                  bool may_retry, struct error *err)
{
    int64_t delay = may_retry ? delay_before_retry(settings, lease, gap->failure) : -1;
    const char *waits_for = gap->failure == FAILURE_CHECKER_SUSPENDED ? gap->entry_digest.text : NULL;
    const char *checker = gap->checker.text;
    json_t *due;

    if (!lease_defer(tx, lease, delay, waits_for, &due, err))
        return NULL;

    json_t *message = json_sprintf("%s %s. This is no verdict on the work, and no round was spent. %s",
                                   text_equal(checker, DEFAULT_CHECKER) ? "The default checker" : checker,
                                   failure_explanation(gap->failure), way_out(gap->failure, may_retry, delay));
    return json_pack("{s:s, s:s, s:o, s:o, s:s?}", "code", failure_code(gap->failure), "checker", checker, "message",
                     message, "retry_at", due, "run_id", id_or_null(&gap->run_id));
}

bool stalls_resume(const struct node *node, struct error *err)
{
    AUTO_ROLLBACK struct tx *tx = db_borrow(node->db, err);
    AUTO_ROWS struct rows *awaited = tx ? jobs_awaited(tx, err) : NULL;

    for (size_t i = 0; awaited && i < rows_count(awaited); i++) {
        const char *entry = row_text(awaited, i, "waits_for");
        bool suspended;
        if (!entry_is_suspended(tx, entry, &suspended, err) || (!suspended && !jobs_wake(tx, entry, err)))
            return false;
    }
    return awaited != NULL;
}
