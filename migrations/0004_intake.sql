-- Tasks, their attempts, the runs that judge them, and the submissions that come out.

CREATE TABLE tasks (
    id                   text PRIMARY KEY,
    seq                  bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    project              text NOT NULL,
    title                text NOT NULL,
    description          text,
    external_id          text,
    origin_digest        digest NOT NULL, -- of the fields that it was created with
    assignee             text REFERENCES actors,
    assignment           integer NOT NULL DEFAULT 1,
    status               text NOT NULL DEFAULT 'in_progress' CHECK (status IN (
        'in_progress', 'needs_revision', 'evaluation_pending', 'review_pending', 'accepted', 'rejected', 'cancelled')),
    generation           integer NOT NULL,
    input                json NOT NULL,
    rounds_spent         integer NOT NULL DEFAULT 0,
    retries_spent        integer NOT NULL DEFAULT 0,
    latest_attempt_id    text,
    latest_submission_id text,
    created_at           timestamptz NOT NULL DEFAULT now(),
    updated_at           timestamptz NOT NULL DEFAULT now(),
    FOREIGN KEY (project, generation) REFERENCES generations,
    UNIQUE (project, external_id)
);
CREATE INDEX ON tasks (project, seq);
CREATE INDEX ON tasks (project, status, seq);
CREATE INDEX ON tasks (project, generation, seq);
CREATE INDEX ON tasks (assignee, seq);
CALL never_delete('tasks');

CREATE TABLE attempts (
    id              text PRIMARY KEY,
    seq             bigint GENERATED ALWAYS AS IDENTITY,
    task_id         text NOT NULL REFERENCES tasks,
    status          text NOT NULL DEFAULT 'awaiting_upload' CHECK (status IN (
        'awaiting_upload', 'checking', 'stalled', 'admitted', 'rejected', 'cancelled')),
    created_at      timestamptz NOT NULL DEFAULT now(),
    changed_at      timestamptz NOT NULL DEFAULT now(),

    -- The packet. Whatever would change these in the task cancels the attempt.
    actor           text NOT NULL REFERENCES actors,
    assignment      integer NOT NULL,
    predecessor_id  text,
    generation      integer NOT NULL,
    input           json NOT NULL,
    summary         text,
    attestation     text,
    declared_digest digest,

    -- Set once, by the upload. The key outlives its blob where the archive is not kept.
    archive_key     text,
    archive_digest  digest,
    archive_size    bigint,
    uploaded_at     timestamptz,

    -- Set once, by the default checker. The manifest only where rules 1 to 3 passed.
    default_version text,
    default_build   digest,
    default_rules   digest,
    manifest_digest digest,

    failure         json,
    cancel_reason   text,
    CHECK (archive_key IS NOT NULL OR status IN ('awaiting_upload', 'cancelled')),
    CHECK ((failure IS NOT NULL) = (status = 'stalled')),
    CHECK ((cancel_reason IS NOT NULL) = (status = 'cancelled'))
);
CREATE UNIQUE INDEX one_open_attempt ON attempts (task_id) WHERE status IN ('awaiting_upload', 'checking', 'stalled');
CREATE INDEX ON attempts (task_id, seq);
CREATE INDEX ON attempts (seq) WHERE status IN ('admitted', 'rejected');
CREATE INDEX ON attempts (changed_at) WHERE status IN ('awaiting_upload', 'stalled');
CALL never_delete('attempts');
CREATE TRIGGER frozen BEFORE UPDATE ON attempts FOR EACH ROW EXECUTE FUNCTION refuse_change_except(
    'status', 'changed_at', 'failure', 'cancel_reason', 'archive_key', 'archive_digest', 'archive_size', 'uploaded_at',
    'default_version', 'default_build', 'default_rules', 'manifest_digest');
CREATE TRIGGER set_once BEFORE UPDATE ON attempts FOR EACH ROW WHEN (
    OLD.status IN ('admitted', 'rejected', 'cancelled')
    OR (OLD.archive_key IS NOT NULL
        AND (OLD.archive_key, OLD.archive_digest, OLD.archive_size, OLD.uploaded_at)
            IS DISTINCT FROM (NEW.archive_key, NEW.archive_digest, NEW.archive_size, NEW.uploaded_at))
    OR (OLD.default_version IS NOT NULL
        AND (OLD.default_version, OLD.default_build, OLD.default_rules, OLD.manifest_digest)
            IS DISTINCT FROM (NEW.default_version, NEW.default_build, NEW.default_rules, NEW.manifest_digest)))
    EXECUTE FUNCTION refuse_change();

-- One try of one check. For the default checker, the entry's digest is that of its rules, and the image's that of its
-- executable.
CREATE TABLE runs (
    id                text PRIMARY KEY,
    seq               bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    job_id            bigint NOT NULL REFERENCES jobs,
    purpose           text NOT NULL CHECK (purpose IN ('intake', 'evaluation', 'preview', 'replay')),
    subject           text NOT NULL, -- the job's
    task_id           text NOT NULL,
    project           text NOT NULL,
    generation        integer NOT NULL,
    binding           integer,       -- NULL for the default checker
    checker           text NOT NULL,
    entry_digest      digest NOT NULL,
    image_digest      digest,
    config_digest     digest,
    input_digest      digest,
    packet_digest     digest NOT NULL,
    manifest_digest   digest,
    started_at        timestamptz NOT NULL DEFAULT now(),

    finished_at       timestamptz,
    outcome           text CHECK (outcome IN ('passed', 'failed', 'infrastructure_failed')),
    failure_code      text,
    failure_detail    text,
    result            json,
    result_digest     digest,
    isolation         text CHECK (isolation IN ('gvisor', 'docker-dev', 'confined')),
    network           text,
    egress            json,
    wall_ms           bigint,
    cpu_ms            bigint,
    peak_memory_bytes bigint,
    FOREIGN KEY (project, generation, binding) REFERENCES bindings,
    CHECK ((outcome IS NULL) = (finished_at IS NULL)),
    CHECK ((failure_code IS NOT NULL) = (outcome IS NOT DISTINCT FROM 'infrastructure_failed')),
    CHECK ((result IS NOT NULL) = coalesce(outcome IN ('passed', 'failed'), false)),
    CHECK (result IS NULL OR (result_digest IS NOT NULL AND isolation IS NOT NULL))
);
CREATE INDEX ON runs (subject, seq);
CREATE INDEX ON runs (checker, seq);
CREATE UNIQUE INDEX one_result ON runs (job_id, binding) NULLS NOT DISTINCT WHERE result IS NOT NULL;
CALL never_delete('runs');
CREATE TRIGGER finished_once BEFORE UPDATE ON runs FOR EACH ROW WHEN (OLD.outcome IS NOT NULL)
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE OF id, job_id, purpose, subject, task_id, project, generation, binding, checker,
    entry_digest, image_digest, config_digest, input_digest, packet_digest, manifest_digest, started_at ON runs
    EXECUTE FUNCTION refuse_change();

CREATE TABLE run_logs (
    run_id     text PRIMARY KEY REFERENCES runs,
    log        text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON run_logs (created_at);

CREATE TABLE submissions (
    id              text PRIMARY KEY,
    seq             bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    task_id         text NOT NULL REFERENCES tasks,
    attempt_id      text NOT NULL UNIQUE REFERENCES attempts,
    predecessor_id  text REFERENCES submissions,
    generation      integer NOT NULL,
    archive_key     text NOT NULL UNIQUE REFERENCES blobs,
    archive_digest  digest NOT NULL,
    manifest_digest digest NOT NULL,
    created_at      timestamptz NOT NULL DEFAULT now(),
    UNIQUE NULLS NOT DISTINCT (task_id, predecessor_id)
);
CALL append_only('submissions');

CREATE TABLE evaluations (
    id            text PRIMARY KEY,
    seq           bigint GENERATED ALWAYS AS IDENTITY,
    submission_id text NOT NULL REFERENCES submissions,
    status        text NOT NULL DEFAULT 'checking' CHECK (status IN ('checking', 'stalled', 'completed')),
    failure       json,
    created_at    timestamptz NOT NULL DEFAULT now(),
    CHECK ((failure IS NOT NULL) = (status = 'stalled'))
);
CREATE INDEX ON evaluations (submission_id, seq);
CREATE INDEX ON evaluations (id) WHERE status = 'stalled';
CALL never_delete('evaluations');
CREATE TRIGGER frozen BEFORE UPDATE ON evaluations FOR EACH ROW EXECUTE FUNCTION refuse_change_except('status', 'failure');
CREATE TRIGGER completed_once BEFORE UPDATE ON evaluations FOR EACH ROW WHEN (OLD.status = 'completed')
    EXECUTE FUNCTION refuse_change();

CREATE TABLE reviews (
    submission_id text PRIMARY KEY REFERENCES submissions,
    decision      text NOT NULL CHECK (decision IN ('accepted', 'needs_revision', 'rejected')),
    note          text,
    reviewer      text NOT NULL REFERENCES actors,
    created_at    timestamptz NOT NULL DEFAULT now()
);
CALL append_only('reviews');

-- The functions below fix their search path, so that a temporary table cannot stand in for a real one.

-- Whether the default checker and every required pre-submit check passed on this very material, under this generation.
CREATE FUNCTION is_fully_checked(submission submissions) RETURNS boolean LANGUAGE plpgsql STABLE
SET search_path = public, pg_temp AS $$
BEGIN
    RETURN (
        WITH passed AS (
            SELECT binding, entry_digest, image_digest, config_digest FROM runs
            WHERE subject = submission.attempt_id AND purpose = 'intake' AND outcome = 'passed'
              AND task_id = submission.task_id AND generation = submission.generation
              AND manifest_digest = submission.manifest_digest)
        SELECT EXISTS (SELECT FROM passed WHERE binding IS NULL) AND NOT EXISTS (
            SELECT b.position, b.entry_digest, e.image_digest, b.config_digest
            FROM tasks t
            JOIN bindings b ON b.project = t.project AND b.generation = submission.generation
            JOIN checker_entries e ON e.digest = b.entry_digest
            WHERE t.id = submission.task_id AND b.phase = 'pre_submit' AND b.required
            EXCEPT TABLE passed));
END $$;

CREATE FUNCTION require_checked() RETURNS trigger LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
BEGIN
    IF NOT is_fully_checked(NEW) OR NOT EXISTS (
        SELECT FROM attempts a JOIN tasks t ON t.id = a.task_id JOIN blobs b ON b.key = a.archive_key
        WHERE a.id = NEW.attempt_id AND a.status = 'checking' AND t.status IN ('in_progress', 'needs_revision')
          AND (a.task_id, a.generation, t.generation, a.archive_key, a.archive_digest, a.manifest_digest)
              = (NEW.task_id, NEW.generation, NEW.generation, NEW.archive_key, NEW.archive_digest, NEW.manifest_digest)
          AND a.predecessor_id IS NOT DISTINCT FROM NEW.predecessor_id AND b.permanent)
    THEN
        RAISE check_violation USING MESSAGE = 'a submission needs a passed run of the default checker and of every '
            'required pre-submit check, on its own archive, under the task''s locked generation';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER checked BEFORE INSERT ON submissions FOR EACH ROW EXECUTE FUNCTION require_checked();

CREATE FUNCTION require_whole_admission() RETURNS trigger LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
DECLARE
    attempt text := to_jsonb(NEW) ->> TG_ARGV[0];
BEGIN
    IF NOT EXISTS (
        SELECT FROM submissions s
        JOIN attempts a ON a.id = s.attempt_id AND a.status = 'admitted'
        JOIN tasks t ON t.id = s.task_id AND t.status = 'evaluation_pending' AND t.latest_submission_id = s.id
        JOIN evaluations e ON e.submission_id = s.id
        JOIN jobs j ON j.subject = e.id
        WHERE s.attempt_id = attempt)
    THEN
        RAISE check_violation USING MESSAGE = 'a submission, its attempt''s verdict, its task''s transition and its '
            'first dispatch commit together';
    END IF;
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER whole AFTER INSERT ON submissions INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION require_whole_admission('attempt_id');
CREATE CONSTRAINT TRIGGER whole AFTER INSERT OR UPDATE ON attempts INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.status = 'admitted') EXECUTE FUNCTION require_whole_admission('id');
