#include "runs/records.h"

#include "base/text.h"
#include "tasks/input.h"

struct run_digests {
    struct digest entry;
    struct digest image; /* these may be unset */
    struct digest config;
    struct digest input;
    struct digest manifest;
};

bool run_context_read_packet(struct tx *tx, struct run_context *context, const char *attempt_id, struct error *err)
{
    AUTO_ROWS struct rows *rows =
        tx_query(tx, err, "SELECT input, summary, attestation FROM attempts WHERE id = $1", attempt_id);

    if (!rows_found(rows, "attempt", attempt_id, err))
        return false;
    context->input = row_document(rows, 0, "input");
    context->packet = json_pack("{s:s?, s:s?}", "summary", row_text(rows, 0, "summary"), "attestation",
                                row_text(rows, 0, "attestation"));
    return true;
}

static bool insert(struct tx *tx, const struct run_context *context, const char *id, const char *binding,
                   const char *checker, const struct run_digests *digests, struct error *err)
{
    return tx_execute(tx, err,
                      "INSERT INTO runs (id, job_id, purpose, subject, task_id, project, generation, binding, checker,"
                      " packet_digest, entry_digest, image_digest, config_digest, input_digest, manifest_digest)"
                      " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
                      id, SQL_NUMBER(context->lease->job), context->purpose, context->lease->subject.text,
                      context->task_id, context->project, SQL_NUMBER(context->generation), binding, checker,
                      document_digest(context->packet).text, digests->entry.text, digest_or_null(&digests->image),
                      digest_or_null(&digests->config), digest_or_null(&digests->input),
                      digest_or_null(&digests->manifest));
}

bool run_start(struct tx *tx, const struct run_context *context, const char *id, const struct locked_binding *binding,
               const struct digest *manifest_digest, struct error *err)
{
    json_auto_t *input = input_part(context->input, &binding->entry);
    const struct run_digests digests = {
        .entry = binding->entry.digest,
        .image = binding->image_digest,
        .config = binding->config_digest,
        .input = document_digest(input),
        .manifest = *manifest_digest,
    };

    return insert(tx, context, id, SQL_NUMBER(binding->position), entry_name(&binding->entry).text, &digests, err);
}

static bool keep_log(struct tx *tx, const char *id, const struct buffer *log, struct error *err)
{
    AUTO_FREE char *text = text_from_bytes(log->data, log->size);

    return log->size == 0 || tx_execute(tx, err, "INSERT INTO run_logs (run_id, log) VALUES ($1, $2)", id, text);
}

bool run_finish(struct tx *tx, const char *id, const struct check_report *report, struct error *err)
{
    AUTO_FREE char *result = report->result ? document_compact(report->result) : NULL;
    AUTO_FREE char *egress = report->egress ? document_compact(report->egress) : NULL;

    return tx_execute(
               tx, err,
               "UPDATE runs SET finished_at = now(), outcome = $2, failure_code = $3, failure_detail = $4, result = $5,"
               " result_digest = $6, isolation = $7, network = $8, egress = $9, wall_ms = $10, cpu_ms = $11,"
               " peak_memory_bytes = $12 WHERE id = $1",
               id, outcome_names[report->outcome], failure_code(report->failure),
               result ? NULL : report->detail.message, result, result ? document_digest(report->result).text : NULL,
               report->isolation, report->network, egress, SQL_NUMBER(report->usage.wall_ms),
               SQL_NUMBER(report->usage.cpu_ms), SQL_NUMBER(report->usage.peak_memory_bytes))
           && keep_log(tx, id, &report->log, err);
}

bool run_record_default(struct tx *tx, const struct run_context *context, const struct digest *rules,
                        const struct default_report *report, const struct error *failure, int64_t wall_ms,
                        struct error *err)
{
    struct id id = id_new("run");
    struct run_digests digests = {.entry = *rules};
    struct check_report ending = {.isolation = "confined", .network = "none", .usage.wall_ms = wall_ms};
    json_auto_t *result = NULL;

    if (report) {
        digests.image = report->build;
        digests.manifest = report->manifest_digest;
        ending.outcome = report->passed ? OUTCOME_PASSED : OUTCOME_FAILED;
        result = json_pack("{s:s, s:O}", "verdict", outcome_names[ending.outcome], "findings", report->findings);
        ending.result = result;
    } else {
        ending.outcome = OUTCOME_INFRASTRUCTURE_FAILED;
        ending.failure = failure_of(failure);
        ending.detail = *failure;
    }
    return insert(tx, context, id.text, NULL, DEFAULT_CHECKER, &digests, err) && run_finish(tx, id.text, &ending, err);
}

bool runs_interrupt(struct tx *tx, const char *subject, enum failure failure, struct error *err)
{
    return tx_execute(tx, err,
                      "UPDATE runs SET finished_at = now(), outcome = 'infrastructure_failed', failure_code = $2,"
                      " failure_detail = 'it ' || $3 WHERE subject = $1 AND outcome IS NULL",
                      subject, failure_code(failure), failure_explanation(failure));
}

bool run_logs_expire(struct tx *tx, int64_t retention_ms, struct error *err)
{
    return tx_execute(tx, err,
                      "DELETE FROM run_logs WHERE run_id = ANY (ARRAY(SELECT run_id FROM run_logs"
                      " WHERE created_at < now() - milliseconds($1) LIMIT 20000 FOR UPDATE SKIP LOCKED))",
                      SQL_NUMBER(retention_ms));
}
