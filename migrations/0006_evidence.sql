-- Receipts and the keys that signed them; previews and replays.

CREATE TABLE signing_keys (
    id            digest PRIMARY KEY,
    seq           bigint GENERATED ALWAYS AS IDENTITY,
    public_key    text NOT NULL CHECK (starts_with(public_key, '-----BEGIN PUBLIC KEY-----')),
    first_used_at timestamptz NOT NULL DEFAULT now()
);
CALL append_only('signing_keys');

CREATE TABLE receipts (
    submission_id text PRIMARY KEY REFERENCES submissions,
    key_id        digest NOT NULL REFERENCES signing_keys,
    envelope      json NOT NULL,
    signed_at     timestamptz NOT NULL DEFAULT now()
);
CALL append_only('receipts');

-- A manager's request to run a generation's checks on past work: a preview, or the replay of one submission.
CREATE TABLE inquiries (
    id            text PRIMARY KEY,
    seq           bigint GENERATED ALWAYS AS IDENTITY,
    purpose       text NOT NULL CHECK (purpose IN ('preview', 'replay')),
    project       text NOT NULL,
    generation    integer NOT NULL,
    submission_id text REFERENCES submissions,
    requested_by  text NOT NULL REFERENCES actors,
    created_at    timestamptz NOT NULL DEFAULT now(),
    cancelled     boolean NOT NULL DEFAULT false,
    FOREIGN KEY (project, generation) REFERENCES generations,
    UNIQUE (project, generation, id),
    CHECK ((submission_id IS NOT NULL) = (purpose = 'replay'))
);
CREATE INDEX ON inquiries (submission_id, seq);
CALL never_delete('inquiries');
CREATE TRIGGER frozen BEFORE UPDATE ON inquiries FOR EACH ROW EXECUTE FUNCTION refuse_change_except('cancelled');

-- One phase of an inquiry's checks, on one attempt. It is the subject of a job and of that job's runs.
CREATE TABLE reruns (
    id         text PRIMARY KEY,
    inquiry_id text NOT NULL REFERENCES inquiries,
    attempt_id text NOT NULL REFERENCES attempts,
    phase      text NOT NULL CHECK (phase IN ('pre_submit', 'post_submit')),
    had_failed boolean NOT NULL, -- a required check of this phase had, when the inquiry began
    finished   boolean NOT NULL DEFAULT false,
    UNIQUE (inquiry_id, attempt_id, phase)
);
CALL never_delete('reruns');
CREATE TRIGGER frozen BEFORE UPDATE ON reruns FOR EACH ROW EXECUTE FUNCTION refuse_change_except('finished');

-- A check that a preview does not run: either an earlier run stands for it, or it may not run.
CREATE TABLE spared_checks (
    rerun_id text NOT NULL REFERENCES reruns,
    binding  integer NOT NULL,
    run_id   text REFERENCES runs,
    refusal  json, -- {code, message}
    PRIMARY KEY (rerun_id, binding),
    CHECK ((run_id IS NULL) <> (refusal IS NULL))
);
CALL append_only('spared_checks');

-- Finds the results that a preview can reuse.
CREATE INDEX ON runs (manifest_digest) WHERE binding IS NOT NULL;

CREATE VIEW inquiry_states AS
SELECT i.*, CASE WHEN cancelled THEN 'cancelled'
                 WHEN EXISTS (SELECT FROM reruns WHERE inquiry_id = i.id AND NOT finished) THEN 'running'
                 ELSE 'completed' END AS status
FROM inquiries i;

-- Where each check of each rerun stands. A replay also runs the default checker, whose binding is NULL.
CREATE VIEW rerun_checks AS
SELECT r.inquiry_id, r.attempt_id, r.phase, b.binding, b.checker, b.required, b.entry_digest,
       CASE WHEN run.result IS NOT NULL THEN run.outcome
            WHEN r.finished OR spared.refusal IS NOT NULL THEN 'could_not_run'
            WHEN i.cancelled THEN 'cancelled'
            WHEN run.id IS NOT NULL AND run.outcome IS NULL THEN 'running'
            ELSE 'waiting' END AS status,
       run.id AS run_id, spared.run_id IS NOT NULL AS reused,
       CASE WHEN r.finished AND run.failure_code IS NOT NULL
            THEN json_build_object('code', run.failure_code, 'message', run.failure_detail)
            ELSE spared.refusal END AS failure,
       run.isolation, run.result, run.result_digest, run.wall_ms, run.cpu_ms, run.peak_memory_bytes
FROM reruns r
JOIN inquiries i ON i.id = r.inquiry_id
CROSS JOIN LATERAL (
    SELECT position AS binding, name AS checker, required, entry_digest
    FROM bindings JOIN checker_entries e ON e.digest = entry_digest
    WHERE project = i.project AND generation = i.generation AND bindings.phase = r.phase
    UNION ALL
    SELECT NULL, 'default', true, NULL WHERE i.purpose = 'replay' AND r.phase = 'pre_submit') b
LEFT JOIN spared_checks spared ON spared.rerun_id = r.id AND spared.binding = b.binding
LEFT JOIN LATERAL (
    SELECT * FROM runs WHERE id = coalesce(spared.run_id, (
        SELECT id FROM runs WHERE subject = r.id AND binding IS NOT DISTINCT FROM b.binding
        ORDER BY seq + 0 DESC LIMIT 1))) run ON true; -- "+ 0" keeps the planner from walking every run by seq

-- What would become of each attempt. Only required checks count, and each phase is compared with its own past.
CREATE FUNCTION preview_changes(preview text) RETURNS TABLE (attempt_id text, change text) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT r.attempt_id,
           CASE WHEN NOT bool_and(finished) THEN 'pending'
                WHEN bool_or(fails AND NOT had_failed) THEN 'newly_fails'
                WHEN bool_or(fails) THEN 'still_fails'
                WHEN bool_or(lacks) THEN 'could_not_run'
                WHEN bool_or(had_failed) THEN 'newly_passes'
                ELSE 'still_passes' END
    FROM reruns r
    LEFT JOIN (SELECT c.attempt_id, phase, bool_or(status = 'failed') AS fails, bool_or(status = 'could_not_run') AS lacks
               FROM rerun_checks c WHERE inquiry_id = preview AND required GROUP BY 1, 2) checks USING (attempt_id, phase)
    WHERE inquiry_id = preview GROUP BY r.attempt_id;
END;

ALTER TABLE approvals ADD preview_id text,
    ADD FOREIGN KEY (project, generation, preview_id) REFERENCES inquiries (project, generation, id);

CREATE OR REPLACE VIEW generation_summaries AS
SELECT g.project, g.number, g.digest, g.status, g.restored_from, g.proposed_by, g.proposed_at,
       (SELECT json_build_object('approved_by', approved_by, 'approved_at', rfc3339(approved_at),
                                 'acknowledged', acknowledged, 'preview_id', preview_id)
        FROM approvals WHERE project = g.project AND generation = g.number) AS approval,
       (SELECT json_build_object('id', id, 'activated_by', activated_by, 'activated_at', rfc3339(activated_at),
                                 'superseded', superseded)
        FROM activations WHERE project = g.project AND generation = g.number) AS receipt
FROM generations g;
