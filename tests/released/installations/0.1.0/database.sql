-- PostgreSQL database dump

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE DOMAIN public.digest AS text COLLATE pg_catalog."C"
	CONSTRAINT digest_check CHECK (((VALUE ~ '^sha256:[0-9a-f]+$'::text) AND (length(VALUE) = 71)));

CREATE PROCEDURE public.append_only(IN target regclass)
    LANGUAGE plpgsql
    AS $$
BEGIN
    CALL never_delete(target);
    EXECUTE format('CREATE TRIGGER never_updated BEFORE UPDATE ON %s EXECUTE FUNCTION refuse_change()', target);
END $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.checker_entries (
    digest public.digest NOT NULL,
    seq bigint NOT NULL,
    name text NOT NULL,
    capability text GENERATED ALWAYS AS (split_part(name, '@'::text, 1)) STORED NOT NULL,
    phase text GENERATED ALWAYS AS ((document ->> 'phase'::text)) STORED NOT NULL,
    document json NOT NULL,
    image_digest public.digest NOT NULL,
    origin text DEFAULT 'upload'::text NOT NULL,
    source text,
    registered_by text NOT NULL,
    registered_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT checker_entries_origin_check CHECK ((origin = ANY (ARRAY['registry'::text, 'upload'::text])))
);

CREATE TABLE public.checker_retirements (
    entry_digest public.digest NOT NULL
);

CREATE TABLE public.checker_suspensions (
    entry_digest public.digest NOT NULL
);

CREATE VIEW public.checkers AS
 SELECT e.digest,
    e.seq,
    e.name,
    e.capability,
    e.phase,
    e.document,
    e.image_digest,
    e.origin,
    e.source,
    e.registered_by,
    e.registered_at,
    (r.* IS NOT NULL) AS retired,
    (s.* IS NOT NULL) AS suspended,
        CASE
            WHEN (s.* IS NOT NULL) THEN 'suspended'::text
            WHEN (r.* IS NOT NULL) THEN 'retired'::text
            ELSE 'available'::text
        END AS state
   FROM ((public.checker_entries e
     LEFT JOIN public.checker_retirements r ON (((r.entry_digest)::text = (e.digest)::text)))
     LEFT JOIN public.checker_suspensions s ON (((s.entry_digest)::text = (e.digest)::text)));

CREATE TABLE public.uncovered_suggestions (
    seq bigint NOT NULL,
    project text NOT NULL,
    generation integer NOT NULL,
    requirement_id text NOT NULL,
    stage text NOT NULL,
    title text NOT NULL,
    required boolean NOT NULL,
    capability text
);

CREATE FUNCTION public.candidates_for(suggestion public.uncovered_suggestions) RETURNS json
    LANGUAGE sql STABLE
    RETURN to_json(ARRAY(SELECT checkers.name FROM public.checkers WHERE ((checkers.phase = (candidates_for.suggestion).stage) AND (NOT checkers.retired) AND (checkers.capability = COALESCE((candidates_for.suggestion).capability, checkers.capability))) ORDER BY checkers.seq DESC LIMIT 50));

CREATE FUNCTION public.faded(seconds double precision, as_of timestamp with time zone) RETURNS double precision
    LANGUAGE sql STABLE
    RETURN (seconds * power((0.5)::double precision, LEAST((date_part('epoch'::text, (now() - as_of)) / (300)::double precision), (100)::double precision)));

CREATE FUNCTION public.hold_store() RETURNS void
    LANGUAGE sql
    RETURN pg_advisory_lock(hashtextextended('checkpost backup'::text, (0)::bigint));

CREATE TABLE public.submissions (
    id text NOT NULL,
    seq bigint NOT NULL,
    task_id text NOT NULL,
    attempt_id text NOT NULL,
    predecessor_id text,
    generation integer NOT NULL,
    archive_key text NOT NULL,
    archive_digest public.digest NOT NULL,
    manifest_digest public.digest NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE FUNCTION public.is_fully_checked(submission public.submissions) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET search_path TO 'public', 'pg_temp'
    AS $$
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

CREATE PROCEDURE public.mark_restored()
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    what json := (SELECT json_build_object('last_event_at', rfc3339(max(time))) FROM events);
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('checkpost events', 0));
    INSERT INTO events (position, id, type, data)
    SELECT greatest(max(position) + 1, (extract(epoch FROM now()) * 1000000)::bigint),
           'evt_' || replace(gen_random_uuid()::text, '-', ''), 'installation.restored', what
    FROM events;
    INSERT INTO audit_log (action, subject, detail) VALUES ('installation.restored', 'installation', what);

    -- Some have been signed out of, or used, since the backup.
    DELETE FROM sessions;
    DELETE FROM sign_in_links;
END $$;

CREATE FUNCTION public.milliseconds(count bigint) RETURNS interval
    LANGUAGE sql IMMUTABLE STRICT
    RETURN ((count)::double precision * '00:00:00.001'::interval);

CREATE PROCEDURE public.never_delete(IN target regclass)
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE format('CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON %s EXECUTE FUNCTION refuse_change()', target);
END $$;

CREATE TABLE public.bindings (
    project text NOT NULL,
    generation integer NOT NULL,
    "position" integer NOT NULL,
    phase text NOT NULL,
    entry_digest public.digest NOT NULL,
    config json NOT NULL,
    config_digest public.digest NOT NULL,
    required boolean NOT NULL,
    feedback text NOT NULL,
    needs_revision boolean NOT NULL,
    CONSTRAINT bindings_feedback_check CHECK ((feedback = ANY (ARRAY['full'::text, 'codes'::text, 'verdict'::text]))),
    CONSTRAINT bindings_phase_check CHECK ((phase = ANY (ARRAY['pre_submit'::text, 'post_submit'::text])))
);

CREATE TABLE public.inquiries (
    id text NOT NULL,
    seq bigint NOT NULL,
    purpose text NOT NULL,
    project text NOT NULL,
    generation integer NOT NULL,
    submission_id text,
    requested_by text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    cancelled boolean DEFAULT false NOT NULL,
    CONSTRAINT inquiries_check CHECK (((submission_id IS NOT NULL) = (purpose = 'replay'::text))),
    CONSTRAINT inquiries_purpose_check CHECK ((purpose = ANY (ARRAY['preview'::text, 'replay'::text])))
);

CREATE TABLE public.reruns (
    id text NOT NULL,
    inquiry_id text NOT NULL,
    attempt_id text NOT NULL,
    phase text NOT NULL,
    had_failed boolean NOT NULL,
    finished boolean DEFAULT false NOT NULL,
    CONSTRAINT reruns_phase_check CHECK ((phase = ANY (ARRAY['pre_submit'::text, 'post_submit'::text])))
);

CREATE TABLE public.runs (
    id text NOT NULL,
    seq bigint NOT NULL,
    job_id bigint NOT NULL,
    purpose text NOT NULL,
    subject text NOT NULL,
    task_id text NOT NULL,
    project text NOT NULL,
    generation integer NOT NULL,
    binding integer,
    checker text NOT NULL,
    entry_digest public.digest NOT NULL,
    image_digest public.digest,
    config_digest public.digest,
    input_digest public.digest,
    packet_digest public.digest NOT NULL,
    manifest_digest public.digest,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    outcome text,
    failure_code text,
    failure_detail text,
    result json,
    result_digest public.digest,
    isolation text,
    network text,
    egress json,
    wall_ms bigint,
    cpu_ms bigint,
    peak_memory_bytes bigint,
    CONSTRAINT runs_check CHECK (((outcome IS NULL) = (finished_at IS NULL))),
    CONSTRAINT runs_check1 CHECK (((failure_code IS NOT NULL) = (NOT (outcome IS DISTINCT FROM 'infrastructure_failed'::text)))),
    CONSTRAINT runs_check2 CHECK (((result IS NOT NULL) = COALESCE((outcome = ANY (ARRAY['passed'::text, 'failed'::text])), false))),
    CONSTRAINT runs_check3 CHECK (((result IS NULL) OR ((result_digest IS NOT NULL) AND (isolation IS NOT NULL)))),
    CONSTRAINT runs_isolation_check CHECK ((isolation = ANY (ARRAY['gvisor'::text, 'docker-dev'::text, 'confined'::text]))),
    CONSTRAINT runs_outcome_check CHECK ((outcome = ANY (ARRAY['passed'::text, 'failed'::text, 'infrastructure_failed'::text]))),
    CONSTRAINT runs_purpose_check CHECK ((purpose = ANY (ARRAY['intake'::text, 'evaluation'::text, 'preview'::text, 'replay'::text])))
);

CREATE TABLE public.spared_checks (
    rerun_id text NOT NULL,
    binding integer NOT NULL,
    run_id text,
    refusal json,
    CONSTRAINT spared_checks_check CHECK (((run_id IS NULL) <> (refusal IS NULL)))
);

CREATE VIEW public.rerun_checks AS
 SELECT r.inquiry_id,
    r.attempt_id,
    r.phase,
    b.binding,
    b.checker,
    b.required,
    b.entry_digest,
        CASE
            WHEN (run.result IS NOT NULL) THEN run.outcome
            WHEN (r.finished OR (spared.refusal IS NOT NULL)) THEN 'could_not_run'::text
            WHEN i.cancelled THEN 'cancelled'::text
            WHEN ((run.id IS NOT NULL) AND (run.outcome IS NULL)) THEN 'running'::text
            ELSE 'waiting'::text
        END AS status,
    run.id AS run_id,
    (spared.run_id IS NOT NULL) AS reused,
        CASE
            WHEN (r.finished AND (run.failure_code IS NOT NULL)) THEN json_build_object('code', run.failure_code, 'message', run.failure_detail)
            ELSE spared.refusal
        END AS failure,
    run.isolation,
    run.result,
    run.result_digest,
    run.wall_ms,
    run.cpu_ms,
    run.peak_memory_bytes
   FROM ((((public.reruns r
     JOIN public.inquiries i ON ((i.id = r.inquiry_id)))
     CROSS JOIN LATERAL ( SELECT bindings."position" AS binding,
            e.name AS checker,
            bindings.required,
            bindings.entry_digest
           FROM (public.bindings
             JOIN public.checker_entries e ON (((e.digest)::text = (bindings.entry_digest)::text)))
          WHERE ((bindings.project = i.project) AND (bindings.generation = i.generation) AND (bindings.phase = r.phase))
        UNION ALL
         SELECT NULL::integer,
            'default'::text,
            true,
            NULL::text
          WHERE ((i.purpose = 'replay'::text) AND (r.phase = 'pre_submit'::text))) b)
     LEFT JOIN public.spared_checks spared ON (((spared.rerun_id = r.id) AND (spared.binding = b.binding))))
     LEFT JOIN LATERAL ( SELECT runs.id,
            runs.seq,
            runs.job_id,
            runs.purpose,
            runs.subject,
            runs.task_id,
            runs.project,
            runs.generation,
            runs.binding,
            runs.checker,
            runs.entry_digest,
            runs.image_digest,
            runs.config_digest,
            runs.input_digest,
            runs.packet_digest,
            runs.manifest_digest,
            runs.started_at,
            runs.finished_at,
            runs.outcome,
            runs.failure_code,
            runs.failure_detail,
            runs.result,
            runs.result_digest,
            runs.isolation,
            runs.network,
            runs.egress,
            runs.wall_ms,
            runs.cpu_ms,
            runs.peak_memory_bytes
           FROM public.runs
          WHERE (runs.id = COALESCE(spared.run_id, ( SELECT runs_1.id
                   FROM public.runs runs_1
                  WHERE ((runs_1.subject = r.id) AND (NOT (runs_1.binding IS DISTINCT FROM b.binding)))
                  ORDER BY (runs_1.seq + 0) DESC
                 LIMIT 1)))) run ON (true));

CREATE FUNCTION public.preview_changes(preview text) RETURNS TABLE(attempt_id text, change text)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT r.attempt_id,
         CASE
             WHEN (NOT bool_and(r.finished)) THEN 'pending'::text
             WHEN bool_or((checks.fails AND (NOT r.had_failed))) THEN 'newly_fails'::text
             WHEN bool_or(checks.fails) THEN 'still_fails'::text
             WHEN bool_or(checks.lacks) THEN 'could_not_run'::text
             WHEN bool_or(r.had_failed) THEN 'newly_passes'::text
             ELSE 'still_passes'::text
         END AS "case"
    FROM (public.reruns r
      LEFT JOIN ( SELECT c.attempt_id,
             c.phase,
             bool_or((c.status = 'failed'::text)) AS fails,
             bool_or((c.status = 'could_not_run'::text)) AS lacks
            FROM public.rerun_checks c
           WHERE ((c.inquiry_id = preview_changes.preview) AND c.required)
           GROUP BY c.attempt_id, c.phase) checks USING (attempt_id, phase))
   WHERE (r.inquiry_id = preview_changes.preview)
   GROUP BY r.attempt_id;
END;

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE integrity_constraint_violation USING MESSAGE = format('%s on %s would rewrite history', TG_OP, TG_TABLE_NAME);
END $$;

CREATE FUNCTION public.refuse_change_except() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF to_jsonb(NEW) - TG_ARGV <> to_jsonb(OLD) - TG_ARGV THEN
        RAISE integrity_constraint_violation USING MESSAGE = format('these columns of %s are frozen', TG_TABLE_NAME);
    END IF;
    RETURN NEW;
END $$;

CREATE FUNCTION public.require_checked() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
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

CREATE FUNCTION public.require_documented_binding() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    IF NOT EXISTS (
        SELECT FROM generations WHERE project = NEW.project AND number = NEW.generation AND status = 'proposed'
          AND NEW.position BETWEEN 0 AND json_array_length(document -> 'pre_submit_bindings')
                                         + json_array_length(document -> 'post_submit_bindings') - 1)
    THEN
        RAISE check_violation USING MESSAGE = 'a generation has only the bindings that its document lists';
    END IF;
    RETURN NEW;
END $$;

CREATE FUNCTION public.require_recorded_status() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    IF NEW.status <> (CASE
        WHEN EXISTS (SELECT FROM activations WHERE project = NEW.project AND superseded = NEW.number) THEN 'superseded'
        WHEN EXISTS (SELECT FROM activations WHERE project = NEW.project AND generation = NEW.number) THEN 'active'
        WHEN EXISTS (SELECT FROM approvals WHERE project = NEW.project AND generation = NEW.number) THEN 'approved'
        ELSE 'proposed' END)
    THEN
        RAISE check_violation USING MESSAGE = 'a generation''s status follows its approval and its activation';
    END IF;
    RETURN NEW;
END $$;

CREATE FUNCTION public.require_whole_admission() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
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

CREATE FUNCTION public.rfc3339(moment timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE STRICT
    RETURN to_char((moment AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text);

CREATE TABLE public.nodes (
    name text NOT NULL,
    role text NOT NULL,
    version text NOT NULL,
    workers integer NOT NULL,
    ready boolean NOT NULL,
    launcher_ready boolean,
    started_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL
);

CREATE FUNCTION public.stands_aside(node text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((EXISTS (SELECT FROM public.nodes WHERE ((nodes.name = stands_aside.node) AND (NOT nodes.ready)))) AND (EXISTS (SELECT FROM public.nodes WHERE (nodes.ready AND (nodes.workers > 0) AND (nodes.seen_at > (now() - '00:00:15'::interval))))));

CREATE FUNCTION public.store_is_held() RETURNS boolean
    LANGUAGE sql
    RETURN (NOT pg_try_advisory_xact_lock_shared(hashtextextended('checkpost backup'::text, (0)::bigint)));

CREATE TABLE public.activations (
    id text NOT NULL,
    project text NOT NULL,
    generation integer NOT NULL,
    superseded integer,
    activated_by text NOT NULL,
    activated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT activations_check CHECK ((superseded < generation))
);

CREATE TABLE public.actors (
    name text NOT NULL,
    seq bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.actors ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.actors_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.approvals (
    project text NOT NULL,
    generation integer NOT NULL,
    digest public.digest NOT NULL,
    acknowledged json NOT NULL,
    approved_by text NOT NULL,
    approved_at timestamp with time zone DEFAULT now() NOT NULL,
    preview_id text
);

CREATE TABLE public.attempts (
    id text NOT NULL,
    seq bigint NOT NULL,
    task_id text NOT NULL,
    status text DEFAULT 'awaiting_upload'::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    assignment integer NOT NULL,
    predecessor_id text,
    generation integer NOT NULL,
    input json NOT NULL,
    summary text,
    attestation text,
    declared_digest public.digest,
    archive_key text,
    archive_digest public.digest,
    archive_size bigint,
    uploaded_at timestamp with time zone,
    default_version text,
    default_build public.digest,
    default_rules public.digest,
    manifest_digest public.digest,
    failure json,
    cancel_reason text,
    CONSTRAINT attempts_check CHECK (((archive_key IS NOT NULL) OR (status = ANY (ARRAY['awaiting_upload'::text, 'cancelled'::text])))),
    CONSTRAINT attempts_check1 CHECK (((failure IS NOT NULL) = (status = 'stalled'::text))),
    CONSTRAINT attempts_check2 CHECK (((cancel_reason IS NOT NULL) = (status = 'cancelled'::text))),
    CONSTRAINT attempts_status_check CHECK ((status = ANY (ARRAY['awaiting_upload'::text, 'checking'::text, 'stalled'::text, 'admitted'::text, 'rejected'::text, 'cancelled'::text])))
);

ALTER TABLE public.attempts ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.attempts_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.audit_log (
    seq bigint NOT NULL,
    "time" timestamp with time zone DEFAULT now() NOT NULL,
    actor text,
    action text NOT NULL,
    project text,
    subject text NOT NULL,
    detail json NOT NULL
);

ALTER TABLE public.audit_log ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_log_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.blobs (
    key text NOT NULL,
    state text DEFAULT 'writing'::text NOT NULL,
    digest public.digest NOT NULL,
    size bigint NOT NULL,
    permanent boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    CONSTRAINT blobs_check CHECK (((NOT permanent) OR ((state = 'live'::text) AND (expires_at IS NULL)))),
    CONSTRAINT blobs_size_check CHECK ((size >= 0)),
    CONSTRAINT blobs_state_check CHECK ((state = ANY (ARRAY['writing'::text, 'live'::text, 'deleting'::text])))
);

ALTER TABLE public.checker_entries ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.checker_entries_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.entry_blobs (
    entry_digest public.digest NOT NULL,
    digest public.digest NOT NULL,
    blob_key text NOT NULL
);

CREATE TABLE public.evaluations (
    id text NOT NULL,
    seq bigint NOT NULL,
    submission_id text NOT NULL,
    status text DEFAULT 'checking'::text NOT NULL,
    failure json,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT evaluations_check CHECK (((failure IS NOT NULL) = (status = 'stalled'::text))),
    CONSTRAINT evaluations_status_check CHECK ((status = ANY (ARRAY['checking'::text, 'stalled'::text, 'completed'::text])))
);

ALTER TABLE public.evaluations ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.evaluations_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.events (
    seq bigint NOT NULL,
    "position" bigint,
    id text NOT NULL,
    type text NOT NULL,
    "time" timestamp with time zone DEFAULT now() NOT NULL,
    project text,
    data json NOT NULL
);

ALTER TABLE public.events ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.events_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.generations (
    project text NOT NULL,
    number integer NOT NULL,
    digest public.digest NOT NULL,
    document json NOT NULL,
    status text DEFAULT 'proposed'::text NOT NULL,
    restored_from integer,
    proposed_by text NOT NULL,
    proposed_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT generations_status_check CHECK ((status = ANY (ARRAY['proposed'::text, 'approved'::text, 'active'::text, 'superseded'::text])))
);

CREATE VIEW public.generation_summaries AS
 SELECT g.project,
    g.number,
    g.digest,
    g.status,
    g.restored_from,
    g.proposed_by,
    g.proposed_at,
    ( SELECT json_build_object('approved_by', approvals.approved_by, 'approved_at', public.rfc3339(approvals.approved_at), 'acknowledged', approvals.acknowledged, 'preview_id', approvals.preview_id) AS json_build_object
           FROM public.approvals
          WHERE ((approvals.project = g.project) AND (approvals.generation = g.number))) AS approval,
    ( SELECT json_build_object('id', activations.id, 'activated_by', activations.activated_by, 'activated_at', public.rfc3339(activations.activated_at), 'superseded', activations.superseded) AS json_build_object
           FROM public.activations
          WHERE ((activations.project = g.project) AND (activations.generation = g.number))) AS receipt
   FROM public.generations g;

CREATE TABLE public.image_blobs (
    digest public.digest NOT NULL,
    blob_key text NOT NULL
);

ALTER TABLE public.inquiries ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.inquiries_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW public.inquiry_states AS
 SELECT i.id,
    i.seq,
    i.purpose,
    i.project,
    i.generation,
    i.submission_id,
    i.requested_by,
    i.created_at,
    i.cancelled,
        CASE
            WHEN i.cancelled THEN 'cancelled'::text
            WHEN (EXISTS ( SELECT
               FROM public.reruns
              WHERE ((reruns.inquiry_id = i.id) AND (NOT reruns.finished)))) THEN 'running'::text
            ELSE 'completed'::text
        END AS status
   FROM public.inquiries i;

CREATE TABLE public.jobs (
    id bigint NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    project text NOT NULL,
    actor text NOT NULL,
    priority smallint NOT NULL,
    run_at timestamp with time zone,
    waits_for text,
    fence bigint DEFAULT 0 NOT NULL,
    holder text,
    node text,
    leased_at timestamp with time zone,
    interrupted integer DEFAULT 0 NOT NULL,
    stalls integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.jobs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.projects (
    slug text NOT NULL,
    seq bigint NOT NULL,
    title text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.projects ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.projects_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.receipts (
    submission_id text NOT NULL,
    key_id public.digest NOT NULL,
    envelope json NOT NULL,
    signed_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.replies (
    fingerprint public.digest NOT NULL,
    status integer NOT NULL,
    body json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.reviews (
    submission_id text NOT NULL,
    decision text NOT NULL,
    note text,
    reviewer text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT reviews_decision_check CHECK ((decision = ANY (ARRAY['accepted'::text, 'needs_revision'::text, 'rejected'::text])))
);

CREATE TABLE public.roles (
    seq bigint NOT NULL,
    actor text NOT NULL,
    role text NOT NULL,
    project text,
    granted_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT roles_check CHECK (((project IS NULL) = (role = ANY (ARRAY['admin'::text, 'engineer'::text])))),
    CONSTRAINT roles_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'engineer'::text, 'manager'::text, 'proposer'::text, 'contributor'::text])))
);

ALTER TABLE public.roles ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.roles_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.run_logs (
    run_id text NOT NULL,
    log text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.runs ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.runs_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.schema_versions (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.sessions (
    hash public.digest NOT NULL,
    token_id text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.sign_in_links (
    hash public.digest NOT NULL,
    token_id text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.signing_keys (
    id public.digest NOT NULL,
    seq bigint NOT NULL,
    public_key text NOT NULL,
    first_used_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT signing_keys_public_key_check CHECK (starts_with(public_key, '-----BEGIN PUBLIC KEY-----'::text))
);

ALTER TABLE public.signing_keys ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.signing_keys_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE public.submissions ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.submissions_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.tasks (
    id text NOT NULL,
    seq bigint NOT NULL,
    project text NOT NULL,
    title text NOT NULL,
    description text,
    external_id text,
    origin_digest public.digest NOT NULL,
    assignee text,
    assignment integer DEFAULT 1 NOT NULL,
    status text DEFAULT 'in_progress'::text NOT NULL,
    generation integer NOT NULL,
    input json NOT NULL,
    rounds_spent integer DEFAULT 0 NOT NULL,
    retries_spent integer DEFAULT 0 NOT NULL,
    latest_attempt_id text,
    latest_submission_id text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT tasks_status_check CHECK ((status = ANY (ARRAY['in_progress'::text, 'needs_revision'::text, 'evaluation_pending'::text, 'review_pending'::text, 'accepted'::text, 'rejected'::text, 'cancelled'::text])))
);

ALTER TABLE public.tasks ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tasks_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.time_used (
    project text NOT NULL,
    actor text NOT NULL,
    seconds double precision NOT NULL,
    as_of timestamp with time zone NOT NULL
);

CREATE TABLE public.tokens (
    id text NOT NULL,
    seq bigint NOT NULL,
    actor text NOT NULL,
    hash public.digest NOT NULL,
    project text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone
);

ALTER TABLE public.tokens ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tokens_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE public.uncovered_suggestions ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.uncovered_suggestions_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.webhooks (
    id text NOT NULL,
    seq bigint NOT NULL,
    url text NOT NULL,
    project text,
    types jsonb NOT NULL,
    "position" bigint NOT NULL,
    failed integer DEFAULT 0 NOT NULL,
    last_error text,
    last_delivered_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE VIEW public.undelivered_events AS
 SELECT w.id AS webhook,
    e.seq,
    e."position",
    e.id,
    e.type,
    e."time",
    e.project,
    e.data
   FROM (public.webhooks w
     JOIN public.events e ON ((e."position" > w."position")))
  WHERE (((w.project IS NULL) OR (e.project = w.project)) AND ((w.types = '[]'::jsonb) OR (w.types ? e.type)));

CREATE VIEW public.valid_tokens AS
 SELECT tokens.id,
    tokens.actor,
    tokens.hash,
    tokens.expires_at
   FROM public.tokens
  WHERE ((tokens.revoked_at IS NULL) AND ((tokens.expires_at IS NULL) OR (tokens.expires_at > now())));

CREATE VIEW public.waiting_jobs AS
 WITH used AS (
         SELECT time_used.project,
            time_used.actor,
            public.faded(time_used.seconds, time_used.as_of) AS seconds
           FROM public.time_used
          WHERE (time_used.as_of > (now() - '01:00:00'::interval))
        UNION ALL
         SELECT jobs_1.project,
            jobs_1.actor,
            ((1)::double precision + date_part('epoch'::text, (now() - jobs_1.leased_at)))
           FROM public.jobs jobs_1
          WHERE ((jobs_1.run_at > now()) AND (jobs_1.holder IS NOT NULL))
        )
 SELECT jobs.id,
    jobs.subject,
    jobs.kind,
    jobs.priority,
    jobs.run_at,
    row_number() OVER (ORDER BY jobs.priority, (jobs.holder IS NULL), COALESCE(by_project.seconds, (0)::double precision), COALESCE(by_actor.seconds, (0)::double precision), jobs.id) AS place
   FROM ((public.jobs
     LEFT JOIN ( SELECT used.project,
            sum(used.seconds) AS seconds
           FROM used
          GROUP BY used.project) by_project USING (project))
     LEFT JOIN ( SELECT used.project,
            used.actor,
            sum(used.seconds) AS seconds
           FROM used
          GROUP BY used.project, used.actor) by_actor USING (project, actor))
  WHERE (jobs.run_at <= now());

ALTER TABLE public.webhooks ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.webhooks_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

COPY public.activations (id, project, generation, superseded, activated_by, activated_at) FROM stdin;
activati_1a2ad0a43bdf4d54d21cbf2a8c	project-2	1	\N	manager-3	2026-12-25 11:51:00.792025+00
activati_1a2ad0a748965d0bb49e52fddc	project-2	2	1	manager-3	2026-12-25 11:51:13.202547+00
\.

COPY public.actors (name, seq, created_at) FROM stdin;
admin	1	2026-12-25 11:50:50.228853+00
engineer-1	2	2026-12-25 11:50:57.108009+00
manager-3	3	2026-12-25 11:50:58.74156+00
contributor-4	4	2026-12-25 11:50:59.165137+00
proposer-11	5	2026-12-25 11:51:37.910485+00
\.

COPY public.approvals (project, generation, digest, acknowledged, approved_by, approved_at, preview_id) FROM stdin;
project-2	1	sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c	[]	manager-3	2026-12-25 11:51:00.45047+00	\N
project-2	2	sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1	[]	manager-3	2026-12-25 11:51:12.334046+00	\N
project-2	3	sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28	[]	manager-3	2026-12-25 11:51:37.45791+00	preview_1a2ad0acc84c0c85fe14bbd8cc
\.

COPY public.attempts (id, seq, task_id, status, created_at, changed_at, actor, assignment, predecessor_id, generation, input, summary, attestation, declared_digest, archive_key, archive_digest, archive_size, uploaded_at, default_version, default_build, default_rules, manifest_digest, failure, cancel_reason) FROM stdin;
att_1a2ad0ab2c03ea685762aa3623	10	task_1a2ad0ab1a290d5941e520c332	admitted	2026-12-25 11:51:29.197304+00	2026-12-25 11:51:30.918467+00	contributor-4	1	\N	2	{}	\N	\N	\N	4603cb2da8357499f25131809b4fb324	sha256:5c1dd3cdecde0b16a5e114946a0051ff32f58020e818123acb51609243ea31f8	221	2026-12-25 11:51:29.667265+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2ad0a470d34ffd95c10133f6	1	task_1a2ad0a45f6b11f6bd50d1c072	rejected	2026-12-25 11:51:01.607961+00	2026-12-25 11:51:02.866434+00	contributor-4	1	\N	1	{"unused":{"n":1}}	\N	\N	\N	59fbb71783c4f471a2786b7c215c694f	sha256:def632dce02e8c703fc96a38d11fc810a5c1f78083aebdf9d13a6bd893a87a75	9	2026-12-25 11:51:01.899245+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	\N	\N	\N
att_1a2ad0aa76e1e263c9affff954	8	task_1a2ad0aa629634347af70c5a6e	admitted	2026-12-25 11:51:26.309026+00	2026-12-25 11:51:26.641489+00	contributor-4	1	\N	2	{}	\N	\N	\N	c5250a381da3ba8a396128e330c00bad	sha256:db295d23f9b772d9807126830de8ba72e3ce77956bee8d5c61e4ca958e318cc3	309	2026-12-25 11:51:26.372575+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	\N	\N
att_1a2ad0a4ca383ce54f248f91ec	2	task_1a2ad0a45f6b11f6bd50d1c072	rejected	2026-12-25 11:51:03.072961+00	2026-12-25 11:51:05.240645+00	contributor-4	1	\N	1	{"unused":{"n":1}}	\N	\N	\N	a1178a481dc973379db736bc403dd1c0	sha256:380dc5b2b932638a36e6303da3374feaf91c787000f0b25f5c9b82a016d774f3	309	2026-12-25 11:51:03.166317+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:c262888b1139714dd56fca471ac98fdbf25c09e6f1217b831f9216b6632dad74	\N	\N
att_1a2ad0a873d8ffce15723aa22f	5	task_1a2ad0a86fd7340460dd93894d	admitted	2026-12-25 11:51:18.057046+00	2026-12-25 11:51:18.323836+00	contributor-4	1	\N	2	{}	\N	\N	\N	62d455cbc27a21975b0122ea8a9eb105	sha256:1a1ab83ca12074b79a1c5a04f263f07ff72cd2106bddd95a3e014f4f8586fb71	221	2026-12-25 11:51:18.115654+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2ad0a5ae4583184be219b3c5	3	task_1a2ad0a45f6b11f6bd50d1c072	admitted	2026-12-25 11:51:06.636775+00	2026-12-25 11:51:08.208728+00	contributor-4	1	\N	1	{"unused":{"n":1}}	First	Mine	\N	a0fdf3082008f10d53871e05b598df02	sha256:f148dbde6dbefaf63e5170fe9ec7e50436d2a2e21e378cbb248cfc79514ba20d	221	2026-12-25 11:51:07.356775+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2ad0a79d10c32e6baab28a9e	4	task_1a2ad0a45f6b11f6bd50d1c072	admitted	2026-12-25 11:51:14.625507+00	2026-12-25 11:51:16.771544+00	contributor-4	1	sub_1a2ad0a60bdffb3766a61b9d63	2	{"unused":{"n":1}}	\N	\N	\N	fbb5139cb912707111a4d3990f2aad86	sha256:ab1b77bf2cf77af5eacc06c00e43e99c107f52a2d6789b6304a24ebf59bef603	309	2026-12-25 11:51:15.324178+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	\N	\N
att_1a2ad0a8ca49b19cce493be52d	6	task_1a2ad0a8c1889fc510a324505e	admitted	2026-12-25 11:51:19.458737+00	2026-12-25 11:51:20.807956+00	contributor-4	1	\N	2	{}	\N	\N	\N	6ec10018852d584b85807987894db719	sha256:8a873d88a21f539c0396d56af47657a04ba553e956512d3c940d1e264b281219	311	2026-12-25 11:51:19.801683+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	\N	\N
att_1a2ad0a9ee9ebcadb0ce5943ff	7	task_1a2ad0a9d9825e4ac667cca095	cancelled	2026-12-25 11:51:24.093576+00	2026-12-25 11:51:24.313094+00	contributor-4	1	\N	2	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	The task was cancelled.
att_1a2ad0aca33fe9ed7a0469ee0f	12	task_1a2ad0ac91f9a0040ad36123f2	awaiting_upload	2026-12-25 11:51:35.178633+00	2026-12-25 11:51:35.178633+00	contributor-4	1	\N	2	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
att_1a2ad0aa9d5609de7ba75f349c	9	task_1a2ad0aa9c66e1a560a9ef1efc	admitted	2026-12-25 11:51:26.931998+00	2026-12-25 11:51:27.11544+00	contributor-4	1	\N	2	{}	\N	\N	\N	cd213f9afecde47c2dc51e39d877358a	sha256:7bf3db134990a7074962a52f41cc439c48bfb9540c095b8e72db4c19b8c19171	221	2026-12-25 11:51:26.955593+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2ad0ac3509835b8bb1793084	11	task_1a2ad0ac15e6d95000a718bbaf	stalled	2026-12-25 11:51:33.386539+00	2026-12-25 11:51:34.520893+00	contributor-4	1	\N	2	{}	\N	\N	\N	237af810d2d1661f0208155810a89039	sha256:fc408ca926f7ccbedf3352dacd9240aa946491bca0dbce49f4b986a36c4fd9cb	311	2026-12-25 11:51:33.758085+00	1	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	{"code":"checker_crashed","checker":"script-7@1","message":"script-7@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2ad0ac6553f0c91b9a26744a"}	\N
att_1a2ad0af584ee58c09c3df8542	13	task_1a2ad0af4b308c433d275353ab	checking	2026-12-25 11:51:46.303815+00	2026-12-25 11:51:46.430117+00	contributor-4	1	\N	2	{}	\N	\N	\N	5933f929626dd9277355239cbb92e445	sha256:68f4242b34ec31fa50faab0f7ef9cdcdfebf16d25b28fd07d43e81c0cd01c60c	221	2026-12-25 11:51:46.430117+00	\N	\N	\N	\N	\N	\N
\.

COPY public.audit_log (seq, "time", actor, action, project, subject, detail) FROM stdin;
1	2026-12-25 11:50:50.228853+00	\N	actor.created	\N	admin	{}
2	2026-12-25 11:50:50.228853+00	\N	role.granted	\N	admin	{"role":"admin"}
3	2026-12-25 11:50:50.228853+00	\N	token.issued	\N	admin	{"token_id":"tok_1a2ad0a1ae38dcf8333cada762"}
4	2026-12-25 11:50:53.145697+00	admin	sign_in_link.issued	\N	admin	{"token_id":"tok_1a2ad0a1ae38dcf8333cada762"}
5	2026-12-25 11:50:57.108009+00	admin	actor.created	\N	engineer-1	{}
6	2026-12-25 11:50:57.108009+00	admin	role.granted	\N	engineer-1	{"role":"engineer"}
7	2026-12-25 11:50:57.108009+00	admin	token.issued	\N	engineer-1	{"token_id":"tok_1a2ad0a3579aa8e35faabcbb95"}
8	2026-12-25 11:50:58.44446+00	admin	project.created	project-2	project-2	{}
9	2026-12-25 11:50:58.74156+00	admin	actor.created	\N	manager-3	{}
10	2026-12-25 11:50:58.74156+00	admin	role.granted	project-2	manager-3	{"role":"manager"}
11	2026-12-25 11:50:58.74156+00	admin	token.issued	\N	manager-3	{"token_id":"tok_1a2ad0a3bda662ac00f22746ce"}
12	2026-12-25 11:50:59.165137+00	admin	actor.created	\N	contributor-4	{}
13	2026-12-25 11:50:59.165137+00	admin	role.granted	project-2	contributor-4	{"role":"contributor"}
14	2026-12-25 11:50:59.165137+00	admin	token.issued	\N	contributor-4	{"token_id":"tok_1a2ad0a3d715a41db7820f1e2a"}
15	2026-12-25 11:50:59.550789+00	engineer-1	checker.registered	\N	script-5@1	{"checker":"script-5@1","digest":"sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
16	2026-12-25 11:50:59.937541+00	engineer-1	checker.registered	\N	script-6@1	{"checker":"script-6@1","digest":"sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
17	2026-12-25 11:51:00.233246+00	manager-3	generation.proposed	project-2	project-2/1	{"restored_from":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
18	2026-12-25 11:51:00.45047+00	manager-3	generation.approved	project-2	project-2/1	{"preview_id":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
19	2026-12-25 11:51:00.792025+00	manager-3	generation.activated	project-2	project-2/1	{"superseded":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
20	2026-12-25 11:51:01.010016+00	admin	webhook.added	\N	hook_1a2ad0a449460effa269151cd7	{}
21	2026-12-25 11:51:01.352343+00	manager-3	task.created	project-2	task_1a2ad0a45f6b11f6bd50d1c072	{"external_id":"T-1","assignee":"contributor-4","generation":1,"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
22	2026-12-25 11:51:01.607961+00	contributor-4	attempt.opened	project-2	att_1a2ad0a470d34ffd95c10133f6	{"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
23	2026-12-25 11:51:01.899245+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0a470d34ffd95c10133f6	{"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
24	2026-12-25 11:51:02.866434+00	\N	attempt.rejected	project-2	att_1a2ad0a470d34ffd95c10133f6	{"attempt_id":"att_1a2ad0a470d34ffd95c10133f6","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","actor":"contributor-4"}
25	2026-12-25 11:51:03.072961+00	contributor-4	attempt.opened	project-2	att_1a2ad0a4ca383ce54f248f91ec	{"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
26	2026-12-25 11:51:03.166317+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0a4ca383ce54f248f91ec	{"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
27	2026-12-25 11:51:05.240645+00	\N	attempt.rejected	project-2	att_1a2ad0a4ca383ce54f248f91ec	{"attempt_id":"att_1a2ad0a4ca383ce54f248f91ec","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","actor":"contributor-4"}
28	2026-12-25 11:51:06.636775+00	contributor-4	attempt.opened	project-2	att_1a2ad0a5ae4583184be219b3c5	{"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
29	2026-12-25 11:51:07.356775+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0a5ae4583184be219b3c5	{"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
30	2026-12-25 11:51:08.208728+00	\N	submission.created	project-2	sub_1a2ad0a60bdffb3766a61b9d63	{"submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","attempt_id":"att_1a2ad0a5ae4583184be219b3c5","archive_digest":"sha256:f148dbde6dbefaf63e5170fe9ec7e50436d2a2e21e378cbb248cfc79514ba20d","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
31	2026-12-25 11:51:08.208728+00	\N	task.evaluation_pending	project-2	task_1a2ad0a45f6b11f6bd50d1c072	{"previous_status":"in_progress","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
32	2026-12-25 11:51:08.208728+00	\N	attempt.admitted	project-2	att_1a2ad0a5ae4583184be219b3c5	{"attempt_id":"att_1a2ad0a5ae4583184be219b3c5","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","actor":"contributor-4","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63"}
33	2026-12-25 11:51:08.990746+00	\N	evaluation.completed	project-2	eval_1a2ad0a60e319b831810fb273d	{"evaluation_id":"eval_1a2ad0a60e319b831810fb273d","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
34	2026-12-25 11:51:08.990746+00	\N	task.review_pending	project-2	task_1a2ad0a45f6b11f6bd50d1c072	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
35	2026-12-25 11:51:09.281119+00	manager-3	submission.reviewed	project-2	sub_1a2ad0a60bdffb3766a61b9d63	{"submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","decision":"needs_revision"}
36	2026-12-25 11:51:09.281119+00	manager-3	task.needs_revision	project-2	task_1a2ad0a45f6b11f6bd50d1c072	{"previous_status":"review_pending","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
37	2026-12-25 11:51:09.722821+00	engineer-1	checker.registered	\N	script-7@1	{"checker":"script-7@1","digest":"sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
38	2026-12-25 11:51:10.282037+00	engineer-1	checker.registered	\N	script-8@1	{"checker":"script-8@1","digest":"sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
39	2026-12-25 11:51:10.68181+00	engineer-1	checker.registered	\N	script-9@1	{"checker":"script-9@1","digest":"sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
40	2026-12-25 11:51:11.552067+00	manager-3	generation.proposed	project-2	project-2/2	{"restored_from":null,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
41	2026-12-25 11:51:12.334046+00	manager-3	generation.approved	project-2	project-2/2	{"preview_id":null,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
42	2026-12-25 11:51:13.202547+00	manager-3	generation.activated	project-2	project-2/2	{"superseded":1,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
43	2026-12-25 11:51:14.34995+00	manager-3	task.rebased	project-2	task_1a2ad0a45f6b11f6bd50d1c072	{"previous_generation":1,"generation":2,"reason":"The new rules","input_replaced":false,"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
44	2026-12-25 11:51:14.625507+00	contributor-4	attempt.opened	project-2	att_1a2ad0a79d10c32e6baab28a9e	{"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
49	2026-12-25 11:51:17.941659+00	\N	evaluation.completed	project-2	eval_1a2ad0a83151911ef66729bd5f	{"evaluation_id":"eval_1a2ad0a83151911ef66729bd5f","submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
50	2026-12-25 11:51:17.941659+00	\N	task.review_pending	project-2	task_1a2ad0a45f6b11f6bd50d1c072	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
56	2026-12-25 11:51:18.323836+00	\N	submission.created	project-2	sub_1a2ad0a8846965e61a117de578	{"submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d","attempt_id":"att_1a2ad0a873d8ffce15723aa22f","archive_digest":"sha256:1a1ab83ca12074b79a1c5a04f263f07ff72cd2106bddd95a3e014f4f8586fb71","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
57	2026-12-25 11:51:18.323836+00	\N	task.evaluation_pending	project-2	task_1a2ad0a86fd7340460dd93894d	{"previous_status":"in_progress","submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d"}
58	2026-12-25 11:51:18.323836+00	\N	attempt.admitted	project-2	att_1a2ad0a873d8ffce15723aa22f	{"attempt_id":"att_1a2ad0a873d8ffce15723aa22f","task_id":"task_1a2ad0a86fd7340460dd93894d","actor":"contributor-4","submission_id":"sub_1a2ad0a8846965e61a117de578"}
59	2026-12-25 11:51:18.972377+00	\N	evaluation.completed	project-2	eval_1a2ad0a8850db347e02b7a3492	{"evaluation_id":"eval_1a2ad0a8850db347e02b7a3492","submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d"}
60	2026-12-25 11:51:18.972377+00	\N	task.review_pending	project-2	task_1a2ad0a86fd7340460dd93894d	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d"}
70	2026-12-25 11:51:23.767246+00	manager-3	task.created	project-2	task_1a2ad0a9d9825e4ac667cca095	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0a9d9825e4ac667cca095"}
71	2026-12-25 11:51:24.093576+00	contributor-4	attempt.opened	project-2	att_1a2ad0a9ee9ebcadb0ce5943ff	{"task_id":"task_1a2ad0a9d9825e4ac667cca095"}
72	2026-12-25 11:51:24.313094+00	manager-3	attempt.cancelled	project-2	att_1a2ad0a9ee9ebcadb0ce5943ff	{"attempt_id":"att_1a2ad0a9ee9ebcadb0ce5943ff","task_id":"task_1a2ad0a9d9825e4ac667cca095","actor":"contributor-4","reason":"The task was cancelled."}
73	2026-12-25 11:51:24.313094+00	manager-3	task.cancelled	project-2	task_1a2ad0a9d9825e4ac667cca095	{"previous_status":"in_progress","submission_id":null,"reason":"Not needed","task_id":"task_1a2ad0a9d9825e4ac667cca095"}
76	2026-12-25 11:51:26.309026+00	contributor-4	attempt.opened	project-2	att_1a2ad0aa76e1e263c9affff954	{"task_id":"task_1a2ad0aa629634347af70c5a6e"}
77	2026-12-25 11:51:26.372575+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0aa76e1e263c9affff954	{"task_id":"task_1a2ad0aa629634347af70c5a6e"}
78	2026-12-25 11:51:26.641489+00	\N	submission.created	project-2	sub_1a2ad0aa8b690842da8e641448	{"submission_id":"sub_1a2ad0aa8b690842da8e641448","task_id":"task_1a2ad0aa629634347af70c5a6e","attempt_id":"att_1a2ad0aa76e1e263c9affff954","archive_digest":"sha256:db295d23f9b772d9807126830de8ba72e3ce77956bee8d5c61e4ca958e318cc3","manifest_digest":"sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793"}
79	2026-12-25 11:51:26.641489+00	\N	task.evaluation_pending	project-2	task_1a2ad0aa629634347af70c5a6e	{"previous_status":"in_progress","submission_id":"sub_1a2ad0aa8b690842da8e641448","task_id":"task_1a2ad0aa629634347af70c5a6e"}
80	2026-12-25 11:51:26.641489+00	\N	attempt.admitted	project-2	att_1a2ad0aa76e1e263c9affff954	{"attempt_id":"att_1a2ad0aa76e1e263c9affff954","task_id":"task_1a2ad0aa629634347af70c5a6e","actor":"contributor-4","submission_id":"sub_1a2ad0aa8b690842da8e641448"}
81	2026-12-25 11:51:26.865265+00	\N	evaluation.completed	project-2	eval_1a2ad0aa8c9a64e59849505fdb	{"evaluation_id":"eval_1a2ad0aa8c9a64e59849505fdb","submission_id":"sub_1a2ad0aa8b690842da8e641448","task_id":"task_1a2ad0aa629634347af70c5a6e"}
82	2026-12-25 11:51:26.865265+00	\N	task.needs_revision	project-2	task_1a2ad0aa629634347af70c5a6e	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0aa8b690842da8e641448","task_id":"task_1a2ad0aa629634347af70c5a6e"}
84	2026-12-25 11:51:26.931998+00	contributor-4	attempt.opened	project-2	att_1a2ad0aa9d5609de7ba75f349c	{"task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
85	2026-12-25 11:51:26.955593+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0aa9d5609de7ba75f349c	{"task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
89	2026-12-25 11:51:28.10694+00	\N	evaluation.completed	project-2	eval_1a2ad0aaa91479942afc65e8ed	{"evaluation_id":"eval_1a2ad0aaa91479942afc65e8ed","submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
90	2026-12-25 11:51:28.10694+00	\N	task.review_pending	project-2	task_1a2ad0aa9c66e1a560a9ef1efc	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
92	2026-12-25 11:51:29.197304+00	contributor-4	attempt.opened	project-2	att_1a2ad0ab2c03ea685762aa3623	{"task_id":"task_1a2ad0ab1a290d5941e520c332"}
94	2026-12-25 11:51:30.918467+00	\N	submission.created	project-2	sub_1a2ad0ab96db0eb258c14ef57b	{"submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332","attempt_id":"att_1a2ad0ab2c03ea685762aa3623","archive_digest":"sha256:5c1dd3cdecde0b16a5e114946a0051ff32f58020e818123acb51609243ea31f8","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
95	2026-12-25 11:51:30.918467+00	\N	task.evaluation_pending	project-2	task_1a2ad0ab1a290d5941e520c332	{"previous_status":"in_progress","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332"}
96	2026-12-25 11:51:30.918467+00	\N	attempt.admitted	project-2	att_1a2ad0ab2c03ea685762aa3623	{"attempt_id":"att_1a2ad0ab2c03ea685762aa3623","task_id":"task_1a2ad0ab1a290d5941e520c332","actor":"contributor-4","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b"}
97	2026-12-25 11:51:32.000961+00	\N	evaluation.completed	project-2	eval_1a2ad0ab982de6c7925c292e27	{"evaluation_id":"eval_1a2ad0ab982de6c7925c292e27","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332"}
98	2026-12-25 11:51:32.000961+00	\N	task.review_pending	project-2	task_1a2ad0ab1a290d5941e520c332	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332"}
103	2026-12-25 11:51:34.941432+00	manager-3	task.created	project-2	task_1a2ad0ac91f9a0040ad36123f2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0ac91f9a0040ad36123f2"}
104	2026-12-25 11:51:35.178633+00	contributor-4	attempt.opened	project-2	att_1a2ad0aca33fe9ed7a0469ee0f	{"task_id":"task_1a2ad0ac91f9a0040ad36123f2"}
45	2026-12-25 11:51:15.324178+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0a79d10c32e6baab28a9e	{"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
46	2026-12-25 11:51:16.771544+00	\N	submission.created	project-2	sub_1a2ad0a829173af40c436c7213	{"submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","attempt_id":"att_1a2ad0a79d10c32e6baab28a9e","archive_digest":"sha256:ab1b77bf2cf77af5eacc06c00e43e99c107f52a2d6789b6304a24ebf59bef603","manifest_digest":"sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536"}
47	2026-12-25 11:51:16.771544+00	\N	task.evaluation_pending	project-2	task_1a2ad0a45f6b11f6bd50d1c072	{"previous_status":"needs_revision","submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
48	2026-12-25 11:51:16.771544+00	\N	attempt.admitted	project-2	att_1a2ad0a79d10c32e6baab28a9e	{"attempt_id":"att_1a2ad0a79d10c32e6baab28a9e","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","actor":"contributor-4","submission_id":"sub_1a2ad0a829173af40c436c7213"}
61	2026-12-25 11:51:19.071216+00	manager-3	submission.reviewed	project-2	sub_1a2ad0a8846965e61a117de578	{"submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d","decision":"rejected"}
62	2026-12-25 11:51:19.071216+00	manager-3	task.rejected	project-2	task_1a2ad0a86fd7340460dd93894d	{"previous_status":"review_pending","submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d"}
63	2026-12-25 11:51:19.319102+00	manager-3	task.created	project-2	task_1a2ad0a8c1889fc510a324505e	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0a8c1889fc510a324505e"}
64	2026-12-25 11:51:19.458737+00	contributor-4	attempt.opened	project-2	att_1a2ad0a8ca49b19cce493be52d	{"task_id":"task_1a2ad0a8c1889fc510a324505e"}
65	2026-12-25 11:51:19.801683+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0a8ca49b19cce493be52d	{"task_id":"task_1a2ad0a8c1889fc510a324505e"}
66	2026-12-25 11:51:20.807956+00	\N	submission.created	project-2	sub_1a2ad0a9208a89449723e7cac8	{"submission_id":"sub_1a2ad0a9208a89449723e7cac8","task_id":"task_1a2ad0a8c1889fc510a324505e","attempt_id":"att_1a2ad0a8ca49b19cce493be52d","archive_digest":"sha256:8a873d88a21f539c0396d56af47657a04ba553e956512d3c940d1e264b281219","manifest_digest":"sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21"}
67	2026-12-25 11:51:20.807956+00	\N	task.evaluation_pending	project-2	task_1a2ad0a8c1889fc510a324505e	{"previous_status":"in_progress","submission_id":"sub_1a2ad0a9208a89449723e7cac8","task_id":"task_1a2ad0a8c1889fc510a324505e"}
68	2026-12-25 11:51:20.807956+00	\N	attempt.admitted	project-2	att_1a2ad0a8ca49b19cce493be52d	{"attempt_id":"att_1a2ad0a8ca49b19cce493be52d","task_id":"task_1a2ad0a8c1889fc510a324505e","actor":"contributor-4","submission_id":"sub_1a2ad0a9208a89449723e7cac8"}
69	2026-12-25 11:51:22.434309+00	\N	evaluation.stalled	project-2	eval_1a2ad0a925b27f5d44d92e9301	{"evaluation_id":"eval_1a2ad0a925b27f5d44d92e9301","submission_id":"sub_1a2ad0a9208a89449723e7cac8","task_id":"task_1a2ad0a8c1889fc510a324505e","failure":{"code":"checker_crashed","checker":"script-9@1","message":"script-9@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2ad0a948149a807f9a742d75"}}
99	2026-12-25 11:51:32.926867+00	manager-3	task.created	project-2	task_1a2ad0ac15e6d95000a718bbaf	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0ac15e6d95000a718bbaf"}
100	2026-12-25 11:51:33.386539+00	contributor-4	attempt.opened	project-2	att_1a2ad0ac3509835b8bb1793084	{"task_id":"task_1a2ad0ac15e6d95000a718bbaf"}
51	2026-12-25 11:51:17.978827+00	manager-3	submission.reviewed	project-2	sub_1a2ad0a829173af40c436c7213	{"submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","decision":"accepted"}
52	2026-12-25 11:51:17.978827+00	manager-3	task.accepted	project-2	task_1a2ad0a45f6b11f6bd50d1c072	{"previous_status":"review_pending","submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
53	2026-12-25 11:51:18.013022+00	manager-3	task.created	project-2	task_1a2ad0a86fd7340460dd93894d	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0a86fd7340460dd93894d"}
54	2026-12-25 11:51:18.057046+00	contributor-4	attempt.opened	project-2	att_1a2ad0a873d8ffce15723aa22f	{"task_id":"task_1a2ad0a86fd7340460dd93894d"}
55	2026-12-25 11:51:18.115654+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0a873d8ffce15723aa22f	{"task_id":"task_1a2ad0a86fd7340460dd93894d"}
74	2026-12-25 11:51:25.214708+00	manager-3	task.created	project-2	task_1a2ad0aa323e233335d1512237	{"external_id":null,"assignee":null,"generation":2,"task_id":"task_1a2ad0aa323e233335d1512237"}
75	2026-12-25 11:51:25.992222+00	manager-3	task.created	project-2	task_1a2ad0aa629634347af70c5a6e	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0aa629634347af70c5a6e"}
83	2026-12-25 11:51:26.917989+00	manager-3	task.created	project-2	task_1a2ad0aa9c66e1a560a9ef1efc	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
86	2026-12-25 11:51:27.11544+00	\N	submission.created	project-2	sub_1a2ad0aaa8d6bdfc86f83b3bc3	{"submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc","attempt_id":"att_1a2ad0aa9d5609de7ba75f349c","archive_digest":"sha256:7bf3db134990a7074962a52f41cc439c48bfb9540c095b8e72db4c19b8c19171","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
87	2026-12-25 11:51:27.11544+00	\N	task.evaluation_pending	project-2	task_1a2ad0aa9c66e1a560a9ef1efc	{"previous_status":"in_progress","submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
88	2026-12-25 11:51:27.11544+00	\N	attempt.admitted	project-2	att_1a2ad0aa9d5609de7ba75f349c	{"attempt_id":"att_1a2ad0aa9d5609de7ba75f349c","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc","actor":"contributor-4","submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3"}
91	2026-12-25 11:51:28.910956+00	manager-3	task.created	project-2	task_1a2ad0ab1a290d5941e520c332	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0ab1a290d5941e520c332"}
93	2026-12-25 11:51:29.667265+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0ab2c03ea685762aa3623	{"task_id":"task_1a2ad0ab1a290d5941e520c332"}
101	2026-12-25 11:51:33.758085+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0ac3509835b8bb1793084	{"task_id":"task_1a2ad0ac15e6d95000a718bbaf"}
102	2026-12-25 11:51:34.520893+00	\N	attempt.stalled	project-2	att_1a2ad0ac3509835b8bb1793084	{"attempt_id":"att_1a2ad0ac3509835b8bb1793084","task_id":"task_1a2ad0ac15e6d95000a718bbaf","actor":"contributor-4","failure":{"code":"checker_crashed","checker":"script-7@1","message":"script-7@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2ad0ac6553f0c91b9a26744a"}}
108	2026-12-25 11:51:36.417863+00	manager-3	replay.requested	project-2	replay_1a2ad0acef171db137ce114843	{"generation":2,"submission_id":"sub_1a2ad0a829173af40c436c7213"}
109	2026-12-25 11:51:37.45791+00	manager-3	generation.approved	project-2	project-2/3	{"preview_id":"preview_1a2ad0acc84c0c85fe14bbd8cc","project":"project-2","generation":3,"digest":"sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28"}
110	2026-12-25 11:51:37.618612+00	manager-3	generation.proposed	project-2	project-2/4	{"restored_from":1,"project":"project-2","generation":4,"digest":"sha256:e2b37f0a443e04500e21d7cfed6235071059d7d3df041c3657c072d5f3ab6228"}
111	2026-12-25 11:51:37.910485+00	admin	actor.created	\N	proposer-11	{}
112	2026-12-25 11:51:37.910485+00	admin	role.granted	project-2	proposer-11	{"role":"proposer"}
113	2026-12-25 11:51:37.910485+00	admin	token.issued	\N	proposer-11	{"token_id":"tok_1a2ad0ad4f006e1035e8627814"}
114	2026-12-25 11:51:38.072136+00	proposer-11	generation.proposed	project-2	project-2/5	{"restored_from":null,"project":"project-2","generation":5,"digest":"sha256:61d6eaa7eff97fcb7017ba007ae6d9a097c4d263380a837a3dad9b2f0e33d96d"}
115	2026-12-25 11:51:38.226903+00	engineer-1	checker.retired	\N	script-5@1	{"checker":"script-5@1","reason":"Replaced"}
116	2026-12-25 11:51:38.267949+00	engineer-1	checker.suspended	\N	script-6@1	{"checker":"script-6@1","reason":"Replaced"}
105	2026-12-25 11:51:35.48915+00	engineer-1	checker.registered	\N	script-10@1	{"checker":"script-10@1","digest":"sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
106	2026-12-25 11:51:35.660876+00	manager-3	generation.proposed	project-2	project-2/3	{"restored_from":null,"project":"project-2","generation":3,"digest":"sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28"}
107	2026-12-25 11:51:35.810385+00	manager-3	preview.requested	project-2	preview_1a2ad0acc84c0c85fe14bbd8cc	{"generation":3}
117	2026-12-25 11:51:45.229298+00	admin	sign_in_link.issued	\N	admin	{"token_id":"tok_1a2ad0a1ae38dcf8333cada762"}
118	2026-12-25 11:51:45.514555+00	manager-3	evaluation.requested	project-2	eval_1a2ad0af27e08b43ac0d5a39ed	{"evaluation_id":"eval_1a2ad0af27e08b43ac0d5a39ed","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332"}
119	2026-12-25 11:51:45.657384+00	manager-3	preview.requested	project-2	preview_1a2ad0af2fd19a60b04f099817	{"generation":3}
120	2026-12-25 11:51:45.847082+00	manager-3	preview.cancelled	project-2	preview_1a2ad0af2fd19a60b04f099817	{}
121	2026-12-25 11:51:45.953259+00	manager-3	preview.requested	project-2	preview_1a2ad0af422c190ba8efca054e	{"generation":3}
122	2026-12-25 11:51:46.090523+00	manager-3	task.created	project-2	task_1a2ad0af4b308c433d275353ab	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0af4b308c433d275353ab"}
123	2026-12-25 11:51:46.303815+00	contributor-4	attempt.opened	project-2	att_1a2ad0af584ee58c09c3df8542	{"task_id":"task_1a2ad0af4b308c433d275353ab"}
124	2026-12-25 11:51:46.430117+00	contributor-4	attempt.uploaded	project-2	att_1a2ad0af584ee58c09c3df8542	{"task_id":"task_1a2ad0af4b308c433d275353ab"}
125	2026-12-25 11:51:46.584142+00	admin	token.issued	\N	contributor-4	{"token_id":"tok_1a2ad0af69d31fb29958358dc1"}
126	2026-12-25 11:51:46.6369+00	admin	token.revoked	\N	contributor-4	{"token_id":"tok_1a2ad0af69d31fb29958358dc1"}
127	2026-12-25 11:51:46.662581+00	admin	session.started	\N	admin	{"token_id":"tok_1a2ad0a1ae38dcf8333cada762"}
\.

COPY public.bindings (project, generation, "position", phase, entry_digest, config, config_digest, required, feedback, needs_revision) FROM stdin;
project-2	1	0	pre_submit	sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	{"run":"a"}	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	t	full	f
project-2	1	1	post_submit	sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	{"run":"c"}	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	t	full	f
project-2	2	0	pre_submit	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	{"run":"a"}	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	t	codes	f
project-2	2	1	pre_submit	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	{"run":"b"}	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	f	full	f
project-2	2	2	post_submit	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	{"run":"c"}	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	t	full	t
project-2	3	0	pre_submit	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	{"run":"a"}	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	t	codes	f
project-2	3	1	pre_submit	sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	{"run":"d"}	sha256:7a992135c3bc719ac3b3357c53a110375161ce651759e86aecbbe5bd96542461	t	full	f
project-2	4	0	pre_submit	sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	{"run":"a"}	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	t	full	f
project-2	4	1	post_submit	sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	{"run":"c"}	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	t	full	f
\.

COPY public.blobs (key, state, digest, size, permanent, created_at, expires_at) FROM stdin;
53c71f2179da9a973a1559365a5b9c35	live	sha256:88cfb337a49a37a6cb033934839cbc8a8310fbc3fa0669c325ea53cdeff6ae71	19	f	2026-12-25 11:50:58.132237+00	2026-12-26 11:50:58.173867+00
6ec10018852d584b85807987894db719	live	sha256:8a873d88a21f539c0396d56af47657a04ba553e956512d3c940d1e264b281219	311	t	2026-12-25 11:51:19.78783+00	\N
a1178a481dc973379db736bc403dd1c0	live	sha256:380dc5b2b932638a36e6303da3374feaf91c787000f0b25f5c9b82a016d774f3	309	f	2026-12-25 11:51:03.158051+00	2027-01-24 11:51:05.240645+00
a0fdf3082008f10d53871e05b598df02	live	sha256:f148dbde6dbefaf63e5170fe9ec7e50436d2a2e21e378cbb248cfc79514ba20d	221	t	2026-12-25 11:51:07.251834+00	\N
c5250a381da3ba8a396128e330c00bad	live	sha256:db295d23f9b772d9807126830de8ba72e3ce77956bee8d5c61e4ca958e318cc3	309	t	2026-12-25 11:51:26.368998+00	\N
cd213f9afecde47c2dc51e39d877358a	live	sha256:7bf3db134990a7074962a52f41cc439c48bfb9540c095b8e72db4c19b8c19171	221	t	2026-12-25 11:51:26.95245+00	\N
fbb5139cb912707111a4d3990f2aad86	live	sha256:ab1b77bf2cf77af5eacc06c00e43e99c107f52a2d6789b6304a24ebf59bef603	309	t	2026-12-25 11:51:15.188517+00	\N
62d455cbc27a21975b0122ea8a9eb105	live	sha256:1a1ab83ca12074b79a1c5a04f263f07ff72cd2106bddd95a3e014f4f8586fb71	221	t	2026-12-25 11:51:18.113016+00	\N
4603cb2da8357499f25131809b4fb324	live	sha256:5c1dd3cdecde0b16a5e114946a0051ff32f58020e818123acb51609243ea31f8	221	t	2026-12-25 11:51:29.575492+00	\N
237af810d2d1661f0208155810a89039	live	sha256:fc408ca926f7ccbedf3352dacd9240aa946491bca0dbce49f4b986a36c4fd9cb	311	f	2026-12-25 11:51:33.734613+00	\N
250425cbdbba8e30f018022a78f31571	live	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	418	t	2026-12-25 11:50:57.674935+00	\N
a4180c8ec7fb6ce2f841a34a12b8a098	live	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	860	t	2026-12-25 11:50:57.919296+00	\N
badfc7bcf8666a78a95f247f1fcac5a7	live	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	199	t	2026-12-25 11:50:57.254718+00	\N
5933f929626dd9277355239cbb92e445	live	sha256:68f4242b34ec31fa50faab0f7ef9cdcdfebf16d25b28fd07d43e81c0cd01c60c	221	f	2026-12-25 11:51:46.390227+00	\N
\.

COPY public.checker_entries (digest, seq, name, document, image_digest, origin, source, registered_by, registered_at) FROM stdin;
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	1	script-5@1	{"capability":"script-5","version":"1","phase":"pre_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 11:50:59.550789+00
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	2	script-6@1	{"capability":"script-6","version":"1","phase":"post_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 11:50:59.937541+00
sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	3	script-7@1	{"capability":"script-7","version":"1","phase":"pre_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 11:51:09.722821+00
sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	4	script-8@1	{"capability":"script-8","version":"1","phase":"pre_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 11:51:10.282037+00
sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	5	script-9@1	{"capability":"script-9","version":"1","phase":"post_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 11:51:10.68181+00
sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	6	script-10@1	{"capability":"script-10","version":"1","phase":"pre_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 11:51:35.48915+00
\.

COPY public.checker_retirements (entry_digest) FROM stdin;
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9
\.

COPY public.checker_suspensions (entry_digest) FROM stdin;
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d
\.

COPY public.entry_blobs (entry_digest, digest, blob_key) FROM stdin;
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	badfc7bcf8666a78a95f247f1fcac5a7
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	250425cbdbba8e30f018022a78f31571
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	a4180c8ec7fb6ce2f841a34a12b8a098
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	badfc7bcf8666a78a95f247f1fcac5a7
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	250425cbdbba8e30f018022a78f31571
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	a4180c8ec7fb6ce2f841a34a12b8a098
sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	badfc7bcf8666a78a95f247f1fcac5a7
sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	250425cbdbba8e30f018022a78f31571
sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	a4180c8ec7fb6ce2f841a34a12b8a098
sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	badfc7bcf8666a78a95f247f1fcac5a7
sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	250425cbdbba8e30f018022a78f31571
sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	a4180c8ec7fb6ce2f841a34a12b8a098
sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	badfc7bcf8666a78a95f247f1fcac5a7
sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	250425cbdbba8e30f018022a78f31571
sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	a4180c8ec7fb6ce2f841a34a12b8a098
sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	badfc7bcf8666a78a95f247f1fcac5a7
sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	250425cbdbba8e30f018022a78f31571
sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	a4180c8ec7fb6ce2f841a34a12b8a098
\.

COPY public.evaluations (id, seq, submission_id, status, failure, created_at) FROM stdin;
eval_1a2ad0a60e319b831810fb273d	1	sub_1a2ad0a60bdffb3766a61b9d63	completed	\N	2026-12-25 11:51:08.208728+00
eval_1a2ad0a83151911ef66729bd5f	2	sub_1a2ad0a829173af40c436c7213	completed	\N	2026-12-25 11:51:16.771544+00
eval_1a2ad0a8850db347e02b7a3492	3	sub_1a2ad0a8846965e61a117de578	completed	\N	2026-12-25 11:51:18.323836+00
eval_1a2ad0a925b27f5d44d92e9301	4	sub_1a2ad0a9208a89449723e7cac8	stalled	{"code":"checker_crashed","checker":"script-9@1","message":"script-9@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2ad0a948149a807f9a742d75"}	2026-12-25 11:51:20.807956+00
eval_1a2ad0aa8c9a64e59849505fdb	5	sub_1a2ad0aa8b690842da8e641448	completed	\N	2026-12-25 11:51:26.641489+00
eval_1a2ad0aaa91479942afc65e8ed	6	sub_1a2ad0aaa8d6bdfc86f83b3bc3	completed	\N	2026-12-25 11:51:27.11544+00
eval_1a2ad0ab982de6c7925c292e27	7	sub_1a2ad0ab96db0eb258c14ef57b	completed	\N	2026-12-25 11:51:30.918467+00
eval_1a2ad0af27e08b43ac0d5a39ed	8	sub_1a2ad0ab96db0eb258c14ef57b	checking	\N	2026-12-25 11:51:45.514555+00
\.

COPY public.events (seq, "position", id, type, "time", project, data) FROM stdin;
1	1	evt_1a2ad0a3f0bff1afa33210d593	checker.registered	2026-12-25 11:50:59.550789+00	\N	{"checker":"script-5@1","digest":"sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
2	2	evt_1a2ad0a40739a598e8a68e5c10	checker.registered	2026-12-25 11:50:59.937541+00	\N	{"checker":"script-6@1","digest":"sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
3	3	evt_1a2ad0a41bbd5d7d1b43eb0a27	generation.proposed	2026-12-25 11:51:00.233246+00	project-2	{"restored_from":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
4	4	evt_1a2ad0a42cf1b22145b9690ac7	generation.approved	2026-12-25 11:51:00.45047+00	project-2	{"preview_id":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
5	5	evt_1a2ad0a43d74d9ffa4c873354b	generation.activated	2026-12-25 11:51:00.792025+00	project-2	{"superseded":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
6	6	evt_1a2ad0a463199e1340c6bb2230	task.created	2026-12-25 11:51:01.352343+00	project-2	{"external_id":"T-1","assignee":"contributor-4","generation":1,"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
7	7	evt_1a2ad0a4c1a112edb6d9425bfd	attempt.rejected	2026-12-25 11:51:02.866434+00	project-2	{"attempt_id":"att_1a2ad0a470d34ffd95c10133f6","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","actor":"contributor-4"}
8	8	evt_1a2ad0a55cbf32c3601a6fe0cd	attempt.rejected	2026-12-25 11:51:05.240645+00	project-2	{"attempt_id":"att_1a2ad0a4ca383ce54f248f91ec","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","actor":"contributor-4"}
9	9	evt_1a2ad0a60dc1d322f88ad6b981	submission.created	2026-12-25 11:51:08.208728+00	project-2	{"submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","attempt_id":"att_1a2ad0a5ae4583184be219b3c5","archive_digest":"sha256:f148dbde6dbefaf63e5170fe9ec7e50436d2a2e21e378cbb248cfc79514ba20d","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
10	10	evt_1a2ad0a60e31039373a8856e03	task.evaluation_pending	2026-12-25 11:51:08.208728+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
11	11	evt_1a2ad0a610013f3a21c66a88bf	attempt.admitted	2026-12-25 11:51:08.208728+00	project-2	{"attempt_id":"att_1a2ad0a5ae4583184be219b3c5","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","actor":"contributor-4","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63"}
12	12	evt_1a2ad0a6457dad01692d68babc	evaluation.completed	2026-12-25 11:51:08.990746+00	project-2	{"evaluation_id":"eval_1a2ad0a60e319b831810fb273d","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
13	13	evt_1a2ad0a645faff1fec618ed701	task.review_pending	2026-12-25 11:51:08.990746+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
14	14	evt_1a2ad0a64e66f960bf7cbf0692	submission.reviewed	2026-12-25 11:51:09.281119+00	project-2	{"submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","decision":"needs_revision"}
15	15	evt_1a2ad0a64e7b90384c18b55b9a	task.needs_revision	2026-12-25 11:51:09.281119+00	project-2	{"previous_status":"review_pending","submission_id":"sub_1a2ad0a60bdffb3766a61b9d63","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
16	16	evt_1a2ad0a66e3cb7aaf8e2e9d329	checker.registered	2026-12-25 11:51:09.722821+00	\N	{"checker":"script-7@1","digest":"sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
17	17	evt_1a2ad0a68e32ede530cbb8ec30	checker.registered	2026-12-25 11:51:10.282037+00	\N	{"checker":"script-8@1","digest":"sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
18	18	evt_1a2ad0a6a86315937f964273ba	checker.registered	2026-12-25 11:51:10.68181+00	\N	{"checker":"script-9@1","digest":"sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
19	19	evt_1a2ad0a6ea624a8977ee05d9c2	generation.proposed	2026-12-25 11:51:11.552067+00	project-2	{"restored_from":null,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
20	20	evt_1a2ad0a718ee9b6d5bd59d0d88	generation.approved	2026-12-25 11:51:12.334046+00	project-2	{"preview_id":null,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
21	21	evt_1a2ad0a74c89c1bb62f07d8470	generation.activated	2026-12-25 11:51:13.202547+00	project-2	{"superseded":1,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
22	22	evt_1a2ad0a7957d20add6f88b5a7f	task.rebased	2026-12-25 11:51:14.34995+00	project-2	{"previous_generation":1,"generation":2,"reason":"The new rules","input_replaced":false,"task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
23	23	evt_1a2ad0a8303c4fdd30ceabaac6	submission.created	2026-12-25 11:51:16.771544+00	project-2	{"submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","attempt_id":"att_1a2ad0a79d10c32e6baab28a9e","archive_digest":"sha256:ab1b77bf2cf77af5eacc06c00e43e99c107f52a2d6789b6304a24ebf59bef603","manifest_digest":"sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536"}
24	24	evt_1a2ad0a83146e89e4342049105	task.evaluation_pending	2026-12-25 11:51:16.771544+00	project-2	{"previous_status":"needs_revision","submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
25	25	evt_1a2ad0a8319ca2994facf21606	attempt.admitted	2026-12-25 11:51:16.771544+00	project-2	{"attempt_id":"att_1a2ad0a79d10c32e6baab28a9e","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","actor":"contributor-4","submission_id":"sub_1a2ad0a829173af40c436c7213"}
36	36	evt_1a2ad0a8b2d1c65ed9a214be05	submission.reviewed	2026-12-25 11:51:19.071216+00	project-2	{"submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d","decision":"rejected"}
37	37	evt_1a2ad0a8b30ba82b549a376c6d	task.rejected	2026-12-25 11:51:19.071216+00	project-2	{"previous_status":"review_pending","submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d"}
38	38	evt_1a2ad0a8c27a645bd30b252f90	task.created	2026-12-25 11:51:19.319102+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0a8c1889fc510a324505e"}
39	39	evt_1a2ad0a9238dd2dd8c9e01a1e4	submission.created	2026-12-25 11:51:20.807956+00	project-2	{"submission_id":"sub_1a2ad0a9208a89449723e7cac8","task_id":"task_1a2ad0a8c1889fc510a324505e","attempt_id":"att_1a2ad0a8ca49b19cce493be52d","archive_digest":"sha256:8a873d88a21f539c0396d56af47657a04ba553e956512d3c940d1e264b281219","manifest_digest":"sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21"}
40	40	evt_1a2ad0a92520c42e772fe05e24	task.evaluation_pending	2026-12-25 11:51:20.807956+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2ad0a9208a89449723e7cac8","task_id":"task_1a2ad0a8c1889fc510a324505e"}
41	41	evt_1a2ad0a92674722d5cc7d9af27	attempt.admitted	2026-12-25 11:51:20.807956+00	project-2	{"attempt_id":"att_1a2ad0a8ca49b19cce493be52d","task_id":"task_1a2ad0a8c1889fc510a324505e","actor":"contributor-4","submission_id":"sub_1a2ad0a9208a89449723e7cac8"}
42	42	evt_1a2ad0a98b6ffbdfcf09e1036c	evaluation.stalled	2026-12-25 11:51:22.434309+00	project-2	{"evaluation_id":"eval_1a2ad0a925b27f5d44d92e9301","submission_id":"sub_1a2ad0a9208a89449723e7cac8","task_id":"task_1a2ad0a8c1889fc510a324505e","failure":{"code":"checker_crashed","checker":"script-9@1","message":"script-9@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2ad0a948149a807f9a742d75"}}
65	65	evt_1a2ad0ac171a7adfd50cb244fd	task.created	2026-12-25 11:51:32.926867+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0ac15e6d95000a718bbaf"}
26	26	evt_1a2ad0a86b8c7251e103b45136	evaluation.completed	2026-12-25 11:51:17.941659+00	project-2	{"evaluation_id":"eval_1a2ad0a83151911ef66729bd5f","submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
27	27	evt_1a2ad0a86b9fb9338ad028c545	task.review_pending	2026-12-25 11:51:17.941659+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
28	28	evt_1a2ad0a86dc16b79e7932b768a	submission.reviewed	2026-12-25 11:51:17.978827+00	project-2	{"submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072","decision":"accepted"}
29	29	evt_1a2ad0a86df285c40f20aae7e5	task.accepted	2026-12-25 11:51:17.978827+00	project-2	{"previous_status":"review_pending","submission_id":"sub_1a2ad0a829173af40c436c7213","task_id":"task_1a2ad0a45f6b11f6bd50d1c072"}
30	30	evt_1a2ad0a86ff2655a0f75609811	task.created	2026-12-25 11:51:18.013022+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0a86fd7340460dd93894d"}
46	46	evt_1a2ad0aa38fed004ed3286db4c	task.created	2026-12-25 11:51:25.214708+00	project-2	{"external_id":null,"assignee":null,"generation":2,"task_id":"task_1a2ad0aa323e233335d1512237"}
54	54	evt_1a2ad0aaa908ca09bab6417387	submission.created	2026-12-25 11:51:27.11544+00	project-2	{"submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc","attempt_id":"att_1a2ad0aa9d5609de7ba75f349c","archive_digest":"sha256:7bf3db134990a7074962a52f41cc439c48bfb9540c095b8e72db4c19b8c19171","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
55	55	evt_1a2ad0aaa919d0510128dc67e0	task.evaluation_pending	2026-12-25 11:51:27.11544+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
56	56	evt_1a2ad0aaa923b998c3baacf766	attempt.admitted	2026-12-25 11:51:27.11544+00	project-2	{"attempt_id":"att_1a2ad0aa9d5609de7ba75f349c","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc","actor":"contributor-4","submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3"}
66	66	evt_1a2ad0ac78e626bec6c76080cb	attempt.stalled	2026-12-25 11:51:34.520893+00	project-2	{"attempt_id":"att_1a2ad0ac3509835b8bb1793084","task_id":"task_1a2ad0ac15e6d95000a718bbaf","actor":"contributor-4","failure":{"code":"checker_crashed","checker":"script-7@1","message":"script-7@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2ad0ac6553f0c91b9a26744a"}}
72	72	evt_1a2ad0ad575b39516da54511d6	generation.proposed	2026-12-25 11:51:38.072136+00	project-2	{"restored_from":null,"project":"project-2","generation":5,"digest":"sha256:61d6eaa7eff97fcb7017ba007ae6d9a097c4d263380a837a3dad9b2f0e33d96d"}
73	73	evt_1a2ad0ad5fd2d9e1da09d15d91	checker.retired	2026-12-25 11:51:38.226903+00	\N	{"checker":"script-5@1","reason":"Replaced"}
74	74	evt_1a2ad0ad61ea15b3995574b25d	checker.suspended	2026-12-25 11:51:38.267949+00	\N	{"checker":"script-6@1","reason":"Replaced"}
31	31	evt_1a2ad0a884fba08a5a49ea62b3	submission.created	2026-12-25 11:51:18.323836+00	project-2	{"submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d","attempt_id":"att_1a2ad0a873d8ffce15723aa22f","archive_digest":"sha256:1a1ab83ca12074b79a1c5a04f263f07ff72cd2106bddd95a3e014f4f8586fb71","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
32	32	evt_1a2ad0a8850e62380bf80788ee	task.evaluation_pending	2026-12-25 11:51:18.323836+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d"}
33	33	evt_1a2ad0a8852d3238c8e2415dad	attempt.admitted	2026-12-25 11:51:18.323836+00	project-2	{"attempt_id":"att_1a2ad0a873d8ffce15723aa22f","task_id":"task_1a2ad0a86fd7340460dd93894d","actor":"contributor-4","submission_id":"sub_1a2ad0a8846965e61a117de578"}
34	34	evt_1a2ad0a8ac7b6ad5347efa6dff	evaluation.completed	2026-12-25 11:51:18.972377+00	project-2	{"evaluation_id":"eval_1a2ad0a8850db347e02b7a3492","submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d"}
35	35	evt_1a2ad0a8ac8fc43aea32d2de4d	task.review_pending	2026-12-25 11:51:18.972377+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0a8846965e61a117de578","task_id":"task_1a2ad0a86fd7340460dd93894d"}
43	43	evt_1a2ad0a9dcffbdee7d67927da0	task.created	2026-12-25 11:51:23.767246+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0a9d9825e4ac667cca095"}
44	44	evt_1a2ad0a9fd9e1eab7cc534fb7f	attempt.cancelled	2026-12-25 11:51:24.313094+00	project-2	{"attempt_id":"att_1a2ad0a9ee9ebcadb0ce5943ff","task_id":"task_1a2ad0a9d9825e4ac667cca095","actor":"contributor-4","reason":"The task was cancelled."}
45	45	evt_1a2ad0a9fdda1b22a59c4b8727	task.cancelled	2026-12-25 11:51:24.313094+00	project-2	{"previous_status":"in_progress","submission_id":null,"reason":"Not needed","task_id":"task_1a2ad0a9d9825e4ac667cca095"}
47	47	evt_1a2ad0aa6cd7e5afa5a2ce6646	task.created	2026-12-25 11:51:25.992222+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0aa629634347af70c5a6e"}
48	48	evt_1a2ad0aa8c882fb10d6ccd4a28	submission.created	2026-12-25 11:51:26.641489+00	project-2	{"submission_id":"sub_1a2ad0aa8b690842da8e641448","task_id":"task_1a2ad0aa629634347af70c5a6e","attempt_id":"att_1a2ad0aa76e1e263c9affff954","archive_digest":"sha256:db295d23f9b772d9807126830de8ba72e3ce77956bee8d5c61e4ca958e318cc3","manifest_digest":"sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793"}
49	49	evt_1a2ad0aa8c89b926dfb1644fbe	task.evaluation_pending	2026-12-25 11:51:26.641489+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2ad0aa8b690842da8e641448","task_id":"task_1a2ad0aa629634347af70c5a6e"}
50	50	evt_1a2ad0aa8cffa2d95382c901c8	attempt.admitted	2026-12-25 11:51:26.641489+00	project-2	{"attempt_id":"att_1a2ad0aa76e1e263c9affff954","task_id":"task_1a2ad0aa629634347af70c5a6e","actor":"contributor-4","submission_id":"sub_1a2ad0aa8b690842da8e641448"}
51	51	evt_1a2ad0aa9958ad62e5eb7fd8a7	evaluation.completed	2026-12-25 11:51:26.865265+00	project-2	{"evaluation_id":"eval_1a2ad0aa8c9a64e59849505fdb","submission_id":"sub_1a2ad0aa8b690842da8e641448","task_id":"task_1a2ad0aa629634347af70c5a6e"}
52	52	evt_1a2ad0aa996a2bac1d398fc759	task.needs_revision	2026-12-25 11:51:26.865265+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0aa8b690842da8e641448","task_id":"task_1a2ad0aa629634347af70c5a6e"}
57	57	evt_1a2ad0aae88bac5c62d9376ff5	evaluation.completed	2026-12-25 11:51:28.10694+00	project-2	{"evaluation_id":"eval_1a2ad0aaa91479942afc65e8ed","submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
58	58	evt_1a2ad0aae9e89aef9fe00ebdde	task.review_pending	2026-12-25 11:51:28.10694+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0aaa8d6bdfc86f83b3bc3","task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
60	60	evt_1a2ad0ab97ff06098600b55411	submission.created	2026-12-25 11:51:30.918467+00	project-2	{"submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332","attempt_id":"att_1a2ad0ab2c03ea685762aa3623","archive_digest":"sha256:5c1dd3cdecde0b16a5e114946a0051ff32f58020e818123acb51609243ea31f8","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
61	61	evt_1a2ad0ab9802d2089e0decc477	task.evaluation_pending	2026-12-25 11:51:30.918467+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332"}
62	62	evt_1a2ad0ab98c3e0ef1cfe46dd3b	attempt.admitted	2026-12-25 11:51:30.918467+00	project-2	{"attempt_id":"att_1a2ad0ab2c03ea685762aa3623","task_id":"task_1a2ad0ab1a290d5941e520c332","actor":"contributor-4","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b"}
63	63	evt_1a2ad0abdf65f3286e5f7104c4	evaluation.completed	2026-12-25 11:51:32.000961+00	project-2	{"evaluation_id":"eval_1a2ad0ab982de6c7925c292e27","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332"}
64	64	evt_1a2ad0abe1cded9968870d09b2	task.review_pending	2026-12-25 11:51:32.000961+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332"}
67	67	evt_1a2ad0ac93813df5f7e3e7e593	task.created	2026-12-25 11:51:34.941432+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0ac91f9a0040ad36123f2"}
68	68	evt_1a2ad0acb62ae0c40cfedf0f5f	checker.registered	2026-12-25 11:51:35.48915+00	\N	{"checker":"script-10@1","digest":"sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
69	69	evt_1a2ad0acc4df13305f1652b9c1	generation.proposed	2026-12-25 11:51:35.660876+00	project-2	{"restored_from":null,"project":"project-2","generation":3,"digest":"sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28"}
53	53	evt_1a2ad0aa9c718e927f964f4ad1	task.created	2026-12-25 11:51:26.917989+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0aa9c66e1a560a9ef1efc"}
59	59	evt_1a2ad0ab1dedff3270d2b956e3	task.created	2026-12-25 11:51:28.910956+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0ab1a290d5941e520c332"}
70	70	evt_1a2ad0ad32836f85b114497418	generation.approved	2026-12-25 11:51:37.45791+00	project-2	{"preview_id":"preview_1a2ad0acc84c0c85fe14bbd8cc","project":"project-2","generation":3,"digest":"sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28"}
71	71	evt_1a2ad0ad3d0abb6e5cdc39a599	generation.proposed	2026-12-25 11:51:37.618612+00	project-2	{"restored_from":1,"project":"project-2","generation":4,"digest":"sha256:e2b37f0a443e04500e21d7cfed6235071059d7d3df041c3657c072d5f3ab6228"}
75	75	evt_1a2ad0af286573527a233f1592	evaluation.requested	2026-12-25 11:51:45.514555+00	project-2	{"evaluation_id":"eval_1a2ad0af27e08b43ac0d5a39ed","submission_id":"sub_1a2ad0ab96db0eb258c14ef57b","task_id":"task_1a2ad0ab1a290d5941e520c332"}
76	76	evt_1a2ad0af4ed6946b93b1fcf31d	task.created	2026-12-25 11:51:46.090523+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2ad0af4b308c433d275353ab"}
\.

COPY public.generations (project, number, digest, document, status, restored_from, proposed_by, proposed_at) FROM stdin;
project-2	1	sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c	{"project":"project-2","number":1,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"post_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-5@1","entry_digest":"sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[{"requirement_ids":["r1"],"checker":"script-6@1","entry_digest":"sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"c"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"capability_suggestions":[],"findings":[],"human_review_required":true}	superseded	\N	manager-3	2026-12-25 11:51:00.233246+00
project-2	2	sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1	{"project":"project-2","number":2,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"pre_submit","title":"A rule","required":false},{"id":"r2","stage":"post_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-7@1","entry_digest":"sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"codes"},{"requirement_ids":["r1"],"checker":"script-8@1","entry_digest":"sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"b"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[{"requirement_ids":["r2"],"checker":"script-9@1","entry_digest":"sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"c"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full","on_failure":"needs_revision"}],"capability_suggestions":[],"findings":[],"human_review_required":true}	active	\N	manager-3	2026-12-25 11:51:11.552067+00
project-2	3	sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28	{"project":"project-2","number":3,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"pre_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-7@1","entry_digest":"sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"codes"},{"requirement_ids":["r1"],"checker":"script-10@1","entry_digest":"sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"d"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[],"capability_suggestions":[],"findings":[],"human_review_required":true}	approved	\N	manager-3	2026-12-25 11:51:35.660876+00
project-2	4	sha256:e2b37f0a443e04500e21d7cfed6235071059d7d3df041c3657c072d5f3ab6228	{"project":"project-2","number":4,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"post_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-5@1","entry_digest":"sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[{"requirement_ids":["r1"],"checker":"script-6@1","entry_digest":"sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"c"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"capability_suggestions":[],"findings":[],"human_review_required":true}	proposed	1	manager-3	2026-12-25 11:51:37.618612+00
project-2	5	sha256:61d6eaa7eff97fcb7017ba007ae6d9a097c4d263380a837a3dad9b2f0e33d96d	{"project":"project-2","number":5,"requirements":[{"id":"tone","stage":"pre_submit","title":"Reads well","required":true}],"pre_submit_bindings":[],"post_submit_bindings":[],"capability_suggestions":[{"requirement_id":"tone","stage":"pre_submit","title":"Reads well","capability":"tone"}],"findings":[],"human_review_required":true}	proposed	\N	proposer-11	2026-12-25 11:51:38.072136+00
\.

COPY public.image_blobs (digest, blob_key) FROM stdin;
sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	badfc7bcf8666a78a95f247f1fcac5a7
sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	250425cbdbba8e30f018022a78f31571
sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	a4180c8ec7fb6ce2f841a34a12b8a098
sha256:88cfb337a49a37a6cb033934839cbc8a8310fbc3fa0669c325ea53cdeff6ae71	53c71f2179da9a973a1559365a5b9c35
\.

COPY public.inquiries (id, seq, purpose, project, generation, submission_id, requested_by, created_at, cancelled) FROM stdin;
preview_1a2ad0acc84c0c85fe14bbd8cc	1	preview	project-2	3	\N	manager-3	2026-12-25 11:51:35.810385+00	f
replay_1a2ad0acef171db137ce114843	2	replay	project-2	2	sub_1a2ad0a829173af40c436c7213	manager-3	2026-12-25 11:51:36.417863+00	f
preview_1a2ad0af2fd19a60b04f099817	3	preview	project-2	3	\N	manager-3	2026-12-25 11:51:45.657384+00	t
preview_1a2ad0af422c190ba8efca054e	4	preview	project-2	3	\N	manager-3	2026-12-25 11:51:45.953259+00	f
\.

COPY public.jobs (id, kind, subject, project, actor, priority, run_at, waits_for, fence, holder, node, leased_at, interrupted, stalls, crashes, created_at) FROM stdin;
2	intake	att_1a2ad0a470d34ffd95c10133f6	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 11:51:02.02688+00	0	0	0	2026-12-25 11:51:01.899245+00
3	intake	att_1a2ad0a4ca383ce54f248f91ec	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 11:51:03.2272+00	0	0	0	2026-12-25 11:51:03.166317+00
4	intake	att_1a2ad0a5ae4583184be219b3c5	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 11:51:07.480573+00	0	0	0	2026-12-25 11:51:07.356775+00
5	evaluation	eval_1a2ad0a60e319b831810fb273d	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 11:51:08.302013+00	0	0	0	2026-12-25 11:51:08.208728+00
6	intake	att_1a2ad0a79d10c32e6baab28a9e	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 11:51:15.502837+00	0	0	0	2026-12-25 11:51:15.324178+00
7	evaluation	eval_1a2ad0a83151911ef66729bd5f	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 11:51:17.051081+00	0	0	0	2026-12-25 11:51:16.771544+00
8	intake	att_1a2ad0a873d8ffce15723aa22f	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 11:51:18.126719+00	0	0	0	2026-12-25 11:51:18.115654+00
9	evaluation	eval_1a2ad0a8850db347e02b7a3492	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 11:51:18.363821+00	0	0	0	2026-12-25 11:51:18.323836+00
10	intake	att_1a2ad0a8ca49b19cce493be52d	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 11:51:19.850017+00	0	0	0	2026-12-25 11:51:19.801683+00
11	evaluation	eval_1a2ad0a925b27f5d44d92e9301	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 11:51:21.12306+00	0	0	1	2026-12-25 11:51:20.807956+00
12	intake	att_1a2ad0aa76e1e263c9affff954	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 11:51:26.38219+00	0	0	0	2026-12-25 11:51:26.372575+00
13	evaluation	eval_1a2ad0aa8c9a64e59849505fdb	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 11:51:26.683279+00	0	0	0	2026-12-25 11:51:26.641489+00
14	intake	att_1a2ad0aa9d5609de7ba75f349c	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 11:51:26.965051+00	0	0	0	2026-12-25 11:51:26.955593+00
15	evaluation	eval_1a2ad0aaa91479942afc65e8ed	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 11:51:27.127073+00	0	0	0	2026-12-25 11:51:27.11544+00
16	intake	att_1a2ad0ab2c03ea685762aa3623	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 11:51:29.729085+00	0	0	0	2026-12-25 11:51:29.667265+00
17	evaluation	eval_1a2ad0ab982de6c7925c292e27	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 11:51:30.987213+00	0	0	0	2026-12-25 11:51:30.918467+00
18	intake	att_1a2ad0ac3509835b8bb1793084	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 11:51:33.813286+00	0	0	1	2026-12-25 11:51:33.758085+00
20	rerun	rerun_1a2ad0accbf796bab972d7ae00	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 11:51:35.988729+00	0	0	0	2026-12-25 11:51:35.810385+00
19	rerun	rerun_1a2ad0accad2f92469e0732ff9	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 11:51:35.936514+00	0	0	0	2026-12-25 11:51:35.810385+00
22	rerun	rerun_1a2ad0acf1accb07b5a176eebf	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 11:51:36.602066+00	0	0	0	2026-12-25 11:51:36.417863+00
21	rerun	rerun_1a2ad0acf1195c7f3111bd7d2f	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 11:51:36.557644+00	0	0	0	2026-12-25 11:51:36.417863+00
1	webhook	hook_1a2ad0a449460effa269151cd7		hook_1a2ad0a449460effa269151cd7	2	2026-12-25 11:51:45.215724+00	\N	54	\N	recorded	2026-12-25 11:51:36.385426+00	0	0	0	2026-12-25 11:51:01.010016+00
23	evaluation	eval_1a2ad0af27e08b43ac0d5a39ed	project-2	contributor-4	1	2026-12-25 11:51:45.514555+00	\N	0	\N	\N	\N	0	0	0	2026-12-25 11:51:45.514555+00
24	rerun	rerun_1a2ad0af34b7db05a9d2bed7e2	project-2	manager-3	2	\N	\N	1	\N	\N	\N	0	0	0	2026-12-25 11:51:45.657384+00
25	rerun	rerun_1a2ad0af434fa447bf91c8b89e	project-2	manager-3	2	2026-12-25 11:51:45.953259+00	\N	0	\N	\N	\N	0	0	0	2026-12-25 11:51:45.953259+00
26	intake	att_1a2ad0af584ee58c09c3df8542	project-2	contributor-4	0	2026-12-25 11:51:46.430117+00	\N	0	\N	\N	\N	0	0	0	2026-12-25 11:51:46.430117+00
\.

COPY public.nodes (name, role, version, workers, ready, launcher_ready, started_at, seen_at) FROM stdin;
recorded	api	0.1.0	0	t	\N	2026-12-25 11:51:44.795603+00	2026-12-25 11:52:00.209603+00
\.

COPY public.projects (slug, seq, title, created_at) FROM stdin;
project-2	1	A project	2026-12-25 11:50:58.44446+00
\.

COPY public.receipts (submission_id, key_id, envelope, signed_at) FROM stdin;
sub_1a2ad0a60bdffb3766a61b9d63	sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDExOjUxOjA4LjIwOFoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFkMGE1YWU0NTgzMTg0YmUyMTliM2M1IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OmE0YTY3ZjMzMWM3YWM4YzhkMDFmNWJlZDE0YWFkZjU2NTkwODllMzIxN2ZmZjA4OTk2ZTNlNDg1MjgyNTZkMzAiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6MDQ5YjYwYTg5ODc3N2RiMzMyYTVmNTkxMGIwYmI5ZWVkZGEzZjE1NGUzZDBlYzQ5Yjg1MzQwYTVjYTRhMzI1YyIsIm51bWJlciI6MX0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC01QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6ZjFhMjBlMDQwMDVmMGE0ZDQzY2I5MDRmNjYyNTBlNzJkNDZiNDFjNDZmMDUxNzgyMWViZTIwNDUwOGVmOWNjOSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYTYwNDc1M2NjNDg5YTBjYzA5NDQiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjpmZjAxZDdiNTJmOGQ2NTYxMmIyOTA2YjIzODk0OWM0OGM0Zjg1YzRjM2VhMDQyNjJiNDg4ZDJlY2FlYmM2MDQ0IiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9XSwic3VibWlzc2lvbl9pZCI6InN1Yl8xYTJhZDBhNjBiZGZmYjM3NjZhNjFiOWQ2MyIsInRhc2tfaWQiOiJ0YXNrXzFhMmFkMGE0NWY2YjExZjZiZDUwZDFjMDcyIn0sInByZWRpY2F0ZVR5cGUiOiJ1cm46Y2hlY2twb3N0OmFkbWlzc2lvbjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJmMTQ4ZGJkZTZkYmVmYWY2M2U1MTcwZmU5ZWM3ZTUwNDM2ZDJhMmUyMWUzNzhjYmIyNDhjZmM3OTUxNGJhMjBkIn0sIm5hbWUiOiJhcmNoaXZlIn0seyJkaWdlc3QiOnsic2hhMjU2IjoiZTg1ZDU0YTBjNTgzNDRkNDY3NmIwN2NlMDg1ZWY0MTRhMDAyZWM4OWViMzMzNmJlNDZhNjk5OTIyMjc2Zjk1YiJ9LCJuYW1lIjoibWFuaWZlc3QifV19","signatures":[{"keyid":"sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4","sig":"od/dnPiTCwsSaqkK1bs7z9CYIgYDNr3MzOUqXdBLO4MV6TBwXFcP0XelT5CeSwtK/YZ7RF6JrOiQMKTopGDLCw=="}]}	2026-12-25 11:51:08.416783+00
sub_1a2ad0a829173af40c436c7213	sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDExOjUxOjE2Ljc3MVoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFkMGE3OWQxMGMzMmU2YmFhYjI4YTllIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OmE0YTY3ZjMzMWM3YWM4YzhkMDFmNWJlZDE0YWFkZjU2NTkwODllMzIxN2ZmZjA4OTk2ZTNlNDg1MjgyNTZkMzAiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjoic3ViXzFhMmFkMGE2MGJkZmZiMzc2NmE2MWI5ZDYzIiwicHJvamVjdCI6InByb2plY3QtMiIsInJ1bnMiOlt7ImNoZWNrZXIiOiJzY3JpcHQtN0AxIiwiY29uZmlnX2RpZ2VzdCI6InNoYTI1Njo2NTNhMTVjN2I1NTIyN2JlMjliZTJiMTE1NmNlOWI3ZDFhZTU3M2FjNjE5YjI2ZDcwODBmMGJhNGE0ZmJhYzllIiwiZW50cnlfZGlnZXN0Ijoic2hhMjU2OmIyN2FhMjU1NzI1NTExNDdiYjgxYzBlNmU2ZDVkYzBjMzgzODkwZTAwMWNiYTcxODljNjEwNjZhNzQ5OTgxMjEiLCJmYWlsdXJlX2NvZGUiOm51bGwsImlkIjoicnVuXzFhMmFkMGE4MDFiZjZjY2M5OWM5ZGE3NTkxIiwiaW1hZ2VfZGlnZXN0Ijoic2hhMjU2OmE2ZjgxNzY2ZWRkYzY1MmJlM2UyZmU1OThlNmNlZWVjMDJkOWNhOTc0MDYzZmI5MjRkZmU5YmNhYmQ3ODFiMjYiLCJpbnB1dF9kaWdlc3QiOiJzaGEyNTY6NDQxMzZmYTM1NWIzNjc4YTExNDZhZDE2ZjdlODY0OWU5NGZiNGZjMjFmZTc3ZTgzMTBjMDYwZjYxY2FhZmY4YSIsImlzb2xhdGlvbiI6Imd2aXNvciIsIm5ldHdvcmsiOiJub25lIiwib3V0Y29tZSI6InBhc3NlZCIsInBhY2tldF9kaWdlc3QiOiJzaGEyNTY6YTdjNTQzNTllNGVkNWQ5M2VjZjA5M2JjMmVkZjllZTgwNDI4ZTI5NGM2Zjg0ZTFkZjRmMDRhZDFiNjNkMTRmZCIsInJlcXVpcmVkIjp0cnVlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifSx7ImNoZWNrZXIiOiJzY3JpcHQtOEAxIiwiY29uZmlnX2RpZ2VzdCI6InNoYTI1NjplNjhlYTQzODVhNTJiYThiZDI2MmFiZjg2ZWI5YjliZjBhNTExZWQwYmQ3OGNmMGY2ZDQ5NzQyNTIxMDJkYjE3IiwiZW50cnlfZGlnZXN0Ijoic2hhMjU2OmMzMzJhNzc5MDc4N2FjOTQ5ZDM1YzY2MjdkNTAyYjZkMDYxMGNmMDBiYmZiNzQ3Yjk1NGZmN2E0MWQzYzVmNzIiLCJmYWlsdXJlX2NvZGUiOm51bGwsImlkIjoicnVuXzFhMmFkMGE4MDFiMDBlYWQwZGNmYmI1ZThiIiwiaW1hZ2VfZGlnZXN0Ijoic2hhMjU2OmE2ZjgxNzY2ZWRkYzY1MmJlM2UyZmU1OThlNmNlZWVjMDJkOWNhOTc0MDYzZmI5MjRkZmU5YmNhYmQ3ODFiMjYiLCJpbnB1dF9kaWdlc3QiOiJzaGEyNTY6NDQxMzZmYTM1NWIzNjc4YTExNDZhZDE2ZjdlODY0OWU5NGZiNGZjMjFmZTc3ZTgzMTBjMDYwZjYxY2FhZmY4YSIsImlzb2xhdGlvbiI6Imd2aXNvciIsIm5ldHdvcmsiOiJub25lIiwib3V0Y29tZSI6ImZhaWxlZCIsInBhY2tldF9kaWdlc3QiOiJzaGEyNTY6YTdjNTQzNTllNGVkNWQ5M2VjZjA5M2JjMmVkZjllZTgwNDI4ZTI5NGM2Zjg0ZTFkZjRmMDRhZDFiNjNkMTRmZCIsInJlcXVpcmVkIjpmYWxzZSwicmVzdWx0X2RpZ2VzdCI6InNoYTI1Njo4ZmJhNDE5NWE3M2M5NzkyMzI3NmJjM2Q1ZWEzMzY1NDczOWI2NTA2M2MyODI5MTk0NWMxMjY2M2FjYzk2MjZkIn1dLCJzdWJtaXNzaW9uX2lkIjoic3ViXzFhMmFkMGE4MjkxNzNhZjQwYzQzNmM3MjEzIiwidGFza19pZCI6InRhc2tfMWEyYWQwYTQ1ZjZiMTFmNmJkNTBkMWMwNzIifSwicHJlZGljYXRlVHlwZSI6InVybjpjaGVja3Bvc3Q6YWRtaXNzaW9uOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6ImFiMWI3N2JmMmNmNzdhZjVlYWNjMDZjMDBlNDNlOTljMTA3ZjUyYTJkNjc4OWI2MzA0YTI0ZWJmNTliZWY2MDMifSwibmFtZSI6ImFyY2hpdmUifSx7ImRpZ2VzdCI6eyJzaGEyNTYiOiJkOWQ4OWYyYWRhNjI5NmI2MjcyZGIxZTAyNThmODNkZGI3YTAwMzU4YTMyMDNlZjc4YjM0NzMzZjA5Mzc0NTM2In0sIm5hbWUiOiJtYW5pZmVzdCJ9XX0=","signatures":[{"keyid":"sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4","sig":"Aga1bYcZVhSnWOX7xI1ZHF6EzeQymy9+IZUF4cRhbA3mSr489+UhccAzbHeB4GaMJHd6x4lJgTA9KUSSO/UvCA=="}]}	2026-12-25 11:51:17.890893+00
sub_1a2ad0a8846965e61a117de578	sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDExOjUxOjE4LjMyM1oiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFkMGE4NzNkOGZmY2UxNTcyM2FhMjJmIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OmE0YTY3ZjMzMWM3YWM4YzhkMDFmNWJlZDE0YWFkZjU2NTkwODllMzIxN2ZmZjA4OTk2ZTNlNDg1MjgyNTZkMzAiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYTg3YjRmZTBjNjBjNTkwNWNiZDEiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYTg3YjQxYzMyMmYzYzYzMWYzZjUiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWQwYTg4NDY5NjVlNjFhMTE3ZGU1NzgiLCJ0YXNrX2lkIjoidGFza18xYTJhZDBhODZmZDczNDA0NjBkZDkzODk0ZCJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiMWExYWI4M2NhMTIwNzRiNzlhMWM1YTA0ZjI2M2YwN2ZmNzJjZDIxMDZiZGRkOTVhM2UwMTRmNGY4NTg2ZmI3MSJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6ImU4NWQ1NGEwYzU4MzQ0ZDQ2NzZiMDdjZTA4NWVmNDE0YTAwMmVjODllYjMzMzZiZTQ2YTY5OTkyMjI3NmY5NWIifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4","sig":"Cf1lXbmq2eU81RvxF/HJpae/5zl+PmhmZYU7L4HdFAW4mYeDUNq7qTXNzlHLX+t8Xxg/TwQ4g4huY9gwWbPrAA=="}]}	2026-12-25 11:51:18.45482+00
sub_1a2ad0a9208a89449723e7cac8	sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDExOjUxOjIwLjgwN1oiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFkMGE4Y2E0OWIxOWNjZTQ5M2JlNTJkIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OmE0YTY3ZjMzMWM3YWM4YzhkMDFmNWJlZDE0YWFkZjU2NTkwODllMzIxN2ZmZjA4OTk2ZTNlNDg1MjgyNTZkMzAiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYTkwM2QwYzQ3MGY0NjgxYzkxNzkiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYTkwM2RhZjNkOTAyMjJmYmIzYzQiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWQwYTkyMDhhODk0NDk3MjNlN2NhYzgiLCJ0YXNrX2lkIjoidGFza18xYTJhZDBhOGMxODg5ZmM1MTBhMzI0NTA1ZSJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiOGE4NzNkODhhMjFmNTM5YzAzOTZkNTZhZjQ3NjU3YTA0YmE1NTNlOTU2NTEyZDNjOTQwZDFlMjY0YjI4MTIxOSJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6IjQ0MWFlMmVlMDFlOTJhNzEyODU0NWMxN2FhNmVjNzI5YTM2NmRlMTE4Njg5ZjEyMWEyODAxNTJiODgzMDFjMjEifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4","sig":"pFQIqhjZwVKiRoVI5iC33OKPePUhEwxdjz8Wg1FaP62pNcDiQHLF5dHl4uB/F4KVdw8yAGWp8VZ02ugYw/lwBw=="}]}	2026-12-25 11:51:21.528389+00
sub_1a2ad0aa8b690842da8e641448	sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDExOjUxOjI2LjY0MVoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFkMGFhNzZlMWUyNjNjOWFmZmZmOTU0IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OmE0YTY3ZjMzMWM3YWM4YzhkMDFmNWJlZDE0YWFkZjU2NTkwODllMzIxN2ZmZjA4OTk2ZTNlNDg1MjgyNTZkMzAiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYWE4NGVhOWU5Njk1MTNhZGJmNTgiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYWE4NGU5NjJhNDQyMmE1NzcxNjgiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWQwYWE4YjY5MDg0MmRhOGU2NDE0NDgiLCJ0YXNrX2lkIjoidGFza18xYTJhZDBhYTYyOTYzNDM0N2FmNzBjNWE2ZSJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiZGIyOTVkMjNmOWI3NzJkOTgwNzEyNjgzMGRlOGJhNzJlM2NlNzc5NTZiZWU4ZDVjNjFlNGNhOTU4ZTMxOGNjMyJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6IjRjYTBhODFhYjEyMDM3MzE2NmUxZDc3ZmQyMzcyMmM4MmNjMzlhMTA1ZGU2ZjlhNjZjNzQyODQ2N2U3ZmM3OTMifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4","sig":"fxYMXe4KtlK5wjneEfVNdbSyifUDF7u1Rl2dGHQiK7ED+HgiiXYS97fkEpVww3cWrfA8hq915TpIiJegyThzAw=="}]}	2026-12-25 11:51:26.751205+00
sub_1a2ad0aaa8d6bdfc86f83b3bc3	sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDExOjUxOjI3LjExNVoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFkMGFhOWQ1NjA5ZGU3YmE3NWYzNDljIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OmE0YTY3ZjMzMWM3YWM4YzhkMDFmNWJlZDE0YWFkZjU2NTkwODllMzIxN2ZmZjA4OTk2ZTNlNDg1MjgyNTZkMzAiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYWFhMmEzMWU3Mzc3YTVmYWUyMTIiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYWFhMmFiZGEyNGI0YWM3ZDA2YTIiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWQwYWFhOGQ2YmRmYzg2ZjgzYjNiYzMiLCJ0YXNrX2lkIjoidGFza18xYTJhZDBhYTljNjZlMWE1NjBhOWVmMWVmYyJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiN2JmM2RiMTM0OTkwYTcwNzQ5NjJhNTJmNDFjYzQzOWM0OGJmYjk1NDBjMDk1YjhlNzJkYjRjMTliOGMxOTE3MSJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6ImU4NWQ1NGEwYzU4MzQ0ZDQ2NzZiMDdjZTA4NWVmNDE0YTAwMmVjODllYjMzMzZiZTQ2YTY5OTkyMjI3NmY5NWIifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4","sig":"+vyGHoJJ/VTlr6O1uJKIGayDcYL9rlZMsD5q+KpB0s+BvjSetpiiCxyqSjpPZ+38uw8JlokrDu876MGZ47xJAQ=="}]}	2026-12-25 11:51:27.528018+00
sub_1a2ad0ab96db0eb258c14ef57b	sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDExOjUxOjMwLjkxOFoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFkMGFiMmMwM2VhNjg1NzYyYWEzNjIzIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OmE0YTY3ZjMzMWM3YWM4YzhkMDFmNWJlZDE0YWFkZjU2NTkwODllMzIxN2ZmZjA4OTk2ZTNlNDg1MjgyNTZkMzAiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYWI4MWVhYmMwY2VmZjFjOTQ3ZmMiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWQwYWI4MWU4Mjg3N2JmNDEzNTAyZDciLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWQwYWI5NmRiMGViMjU4YzE0ZWY1N2IiLCJ0YXNrX2lkIjoidGFza18xYTJhZDBhYjFhMjkwZDU5NDFlNTIwYzMzMiJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiNWMxZGQzY2RlY2RlMGIxNmE1ZTExNDk0NmEwMDUxZmYzMmY1ODAyMGU4MTgxMjNhY2I1MTYwOTI0M2VhMzFmOCJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6ImU4NWQ1NGEwYzU4MzQ0ZDQ2NzZiMDdjZTA4NWVmNDE0YTAwMmVjODllYjMzMzZiZTQ2YTY5OTkyMjI3NmY5NWIifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4","sig":"5GMDxPeZLT/Qq7JLXCM8/Vhm0QGWHim3NOsLDSArKk0BpjW/kTE33QCnT3BrXjAoLBIFPKZFquSITI1D91jFBQ=="}]}	2026-12-25 11:51:31.532222+00
\.

COPY public.replies (fingerprint, status, body, created_at) FROM stdin;
sha256:72400f1fcd1a16f5dd79322e63ae9be8584ebf53347564e7f765be352907b8e4	201	{"id":"task_1a2ad0aa323e233335d1512237","project":"project-2","title":"Asked for twice","description":null,"external_id":null,"assignee":null,"status":"in_progress","generation":2,"rounds_spent":0,"retries_spent":0,"latest_attempt_id":null,"latest_submission_id":null,"created_at":"2026-12-25T11:51:25.214Z","updated_at":"2026-12-25T11:51:25.214Z","input":{},"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"pre_submit","title":"A rule","required":false},{"id":"r2","stage":"post_submit","title":"A rule","required":true}],"unused_input":[]}	2026-12-25 11:51:25.214708+00
\.

COPY public.reruns (id, inquiry_id, attempt_id, phase, had_failed, finished) FROM stdin;
rerun_1a2ad0accbea61dc1814a0e2b7	preview_1a2ad0acc84c0c85fe14bbd8cc	att_1a2ad0ab2c03ea685762aa3623	post_submit	f	t
rerun_1a2ad0accc2b15a39a98992c18	preview_1a2ad0acc84c0c85fe14bbd8cc	att_1a2ad0aa9d5609de7ba75f349c	post_submit	f	t
rerun_1a2ad0accbf796bab972d7ae00	preview_1a2ad0acc84c0c85fe14bbd8cc	att_1a2ad0aa9d5609de7ba75f349c	pre_submit	f	t
rerun_1a2ad0accad2f92469e0732ff9	preview_1a2ad0acc84c0c85fe14bbd8cc	att_1a2ad0ab2c03ea685762aa3623	pre_submit	f	t
rerun_1a2ad0acf1accb07b5a176eebf	replay_1a2ad0acef171db137ce114843	att_1a2ad0a79d10c32e6baab28a9e	post_submit	f	t
rerun_1a2ad0acf1195c7f3111bd7d2f	replay_1a2ad0acef171db137ce114843	att_1a2ad0a79d10c32e6baab28a9e	pre_submit	f	t
rerun_1a2ad0af34b7db05a9d2bed7e2	preview_1a2ad0af2fd19a60b04f099817	att_1a2ad0ab2c03ea685762aa3623	pre_submit	f	f
rerun_1a2ad0af352d2733dfb73a60e3	preview_1a2ad0af2fd19a60b04f099817	att_1a2ad0ab2c03ea685762aa3623	post_submit	f	t
rerun_1a2ad0af434fa447bf91c8b89e	preview_1a2ad0af422c190ba8efca054e	att_1a2ad0ab2c03ea685762aa3623	pre_submit	f	f
rerun_1a2ad0af4386d2488044ebf2ba	preview_1a2ad0af422c190ba8efca054e	att_1a2ad0ab2c03ea685762aa3623	post_submit	f	t
\.

COPY public.reviews (submission_id, decision, note, reviewer, created_at) FROM stdin;
sub_1a2ad0a60bdffb3766a61b9d63	needs_revision	\N	manager-3	2026-12-25 11:51:09.281119+00
sub_1a2ad0a829173af40c436c7213	accepted	Good.	manager-3	2026-12-25 11:51:17.978827+00
sub_1a2ad0a8846965e61a117de578	rejected	\N	manager-3	2026-12-25 11:51:19.071216+00
\.

COPY public.roles (seq, actor, role, project, granted_at) FROM stdin;
1	admin	admin	\N	2026-12-25 11:50:50.228853+00
2	engineer-1	engineer	\N	2026-12-25 11:50:57.108009+00
3	manager-3	manager	project-2	2026-12-25 11:50:58.74156+00
4	contributor-4	contributor	project-2	2026-12-25 11:50:59.165137+00
5	proposer-11	proposer	project-2	2026-12-25 11:51:37.910485+00
\.

COPY public.run_logs (run_id, log, created_at) FROM stdin;
run_1a2ad0a4efeaa5ccd800db5cb3	checking\n	2026-12-25 11:51:05.240645+00
run_1a2ad0a604753cc489a0cc0944	checking\n	2026-12-25 11:51:08.208728+00
run_1a2ad0a616afe237fa63e72c1c	checking\n	2026-12-25 11:51:08.990746+00
run_1a2ad0a801bf6ccc99c9da7591	checking\n	2026-12-25 11:51:16.771544+00
run_1a2ad0a801b00ead0dcfbb5e8b	checking\n	2026-12-25 11:51:17.838513+00
run_1a2ad0a84633601817cdc88600	checking\n	2026-12-25 11:51:17.941659+00
run_1a2ad0a87b4fe0c60c5905cbd1	checking\n	2026-12-25 11:51:18.323836+00
run_1a2ad0a87b41c322f3c631f3f5	checking\n	2026-12-25 11:51:18.372438+00
run_1a2ad0a886642aeb9722fcdc4c	checking\n	2026-12-25 11:51:18.972377+00
run_1a2ad0a903d0c470f4681c9179	checking\n	2026-12-25 11:51:20.807956+00
run_1a2ad0a903daf3d90222fbb3c4	checking\n	2026-12-25 11:51:21.07203+00
run_1a2ad0a948149a807f9a742d75	checking\n	2026-12-25 11:51:22.434309+00
run_1a2ad0aa84e962a4422a577168	checking\n	2026-12-25 11:51:26.626472+00
run_1a2ad0aa84ea9e969513adbf58	checking\n	2026-12-25 11:51:26.641489+00
run_1a2ad0aa8f4c018ebecbd29d57	checking\n	2026-12-25 11:51:26.865265+00
run_1a2ad0aaa2abda24b4ac7d06a2	checking\n	2026-12-25 11:51:27.062577+00
run_1a2ad0aaa2a31e7377a5fae212	checking\n	2026-12-25 11:51:27.11544+00
run_1a2ad0aaaec54d54985dce96bf	checking\n	2026-12-25 11:51:28.10694+00
run_1a2ad0ab81eabc0ceff1c947fc	checking\n	2026-12-25 11:51:30.918467+00
run_1a2ad0ab81e82877bf413502d7	checking\n	2026-12-25 11:51:30.971463+00
run_1a2ad0aba4a1e7e112eed196c7	checking\n	2026-12-25 11:51:32.000961+00
run_1a2ad0ac6553f0c91b9a26744a	checking\n	2026-12-25 11:51:34.520893+00
run_1a2ad0acd7db74e92a482907c9	checking\n	2026-12-25 11:51:36.23559+00
run_1a2ad0acd7c16cf79027a0dfc8	checking\n	2026-12-25 11:51:36.273911+00
run_1a2ad0acfe2c746467566bd547	checking\n	2026-12-25 11:51:36.976414+00
run_1a2ad0ad04b9e93c30d64b03b0	checking\n	2026-12-25 11:51:37.27764+00
run_1a2ad0ad04bf88c9521e1d1161	checking\n	2026-12-25 11:51:37.360131+00
\.

COPY public.runs (id, seq, job_id, purpose, subject, task_id, project, generation, binding, checker, entry_digest, image_digest, config_digest, input_digest, packet_digest, manifest_digest, started_at, finished_at, outcome, failure_code, failure_detail, result, result_digest, isolation, network, egress, wall_ms, cpu_ms, peak_memory_bytes) FROM stdin;
run_1a2ad0a4bf2cf6d51a0c72ec26	1	2	intake	att_1a2ad0a470d34ffd95c10133f6	task_1a2ad0a45f6b11f6bd50d1c072	project-2	1	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	\N	2026-12-25 11:51:02.866434+00	2026-12-25 11:51:02.866434+00	failed	\N	\N	{"verdict":"failed","findings":[{"code":"archive.invalid","level":"error","message":"The file is not a ZIP: it has no ZIP directory","fix":"Zip the folder again with an ordinary ZIP tool, and use that file."},{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:4bdc358a1bcd69af29e49d0dac1c40b4f344a78ed0690e3095c651816387b820	confined	none	\N	536	0	0
run_1a2ad0a4ed286c06f971f85422	2	3	intake	att_1a2ad0a4ca383ce54f248f91ec	task_1a2ad0a45f6b11f6bd50d1c072	project-2	1	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:c262888b1139714dd56fca471ac98fdbf25c09e6f1217b831f9216b6632dad74	2026-12-25 11:51:03.621222+00	2026-12-25 11:51:03.621222+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:d921a5cfb068f47e0e4c21f7a42602f52ffd4376eef2326df675d41e1326f938	confined	none	\N	337	0	0
run_1a2ad0a4efeaa5ccd800db5cb3	3	3	intake	att_1a2ad0a4ca383ce54f248f91ec	task_1a2ad0a45f6b11f6bd50d1c072	project-2	1	0	script-5@1	sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:c262888b1139714dd56fca471ac98fdbf25c09e6f1217b831f9216b6632dad74	2026-12-25 11:51:03.658346+00	2026-12-25 11:51:05.240645+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"error"}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	253	42	2453504
run_1a2ad0a602523820d6db06a3a1	4	4	intake	att_1a2ad0a5ae4583184be219b3c5	task_1a2ad0a45f6b11f6bd50d1c072	project-2	1	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:ff01d7b52f8d65612b2906b238949c48c4f85c4c3ea04262b488d2ecaebc6044	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:08.038915+00	2026-12-25 11:51:08.038915+00	passed	\N	\N	{"verdict":"passed","findings":[]}	sha256:5bfc3110ad37bca10b0798c18f6c503cade6e3c8bf9be9f019fe6f2d735704db	confined	none	\N	375	0	0
run_1a2ad0a604753cc489a0cc0944	5	4	intake	att_1a2ad0a5ae4583184be219b3c5	task_1a2ad0a45f6b11f6bd50d1c072	project-2	1	0	script-5@1	sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:ff01d7b52f8d65612b2906b238949c48c4f85c4c3ea04262b488d2ecaebc6044	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:08.100813+00	2026-12-25 11:51:08.208728+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	49	21	1863680
run_1a2ad0a616afe237fa63e72c1c	6	5	evaluation	eval_1a2ad0a60e319b831810fb273d	task_1a2ad0a45f6b11f6bd50d1c072	project-2	1	1	script-6@1	sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:ff01d7b52f8d65612b2906b238949c48c4f85c4c3ea04262b488d2ecaebc6044	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:08.392345+00	2026-12-25 11:51:08.990746+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	110	26	2293760
run_1a2ad0a7f9a47de4c548084c3d	7	6	intake	att_1a2ad0a79d10c32e6baab28a9e	task_1a2ad0a45f6b11f6bd50d1c072	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 11:51:16.112317+00	2026-12-25 11:51:16.112317+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:d921a5cfb068f47e0e4c21f7a42602f52ffd4376eef2326df675d41e1326f938	confined	none	\N	348	0	0
run_1a2ad0a801bf6ccc99c9da7591	8	6	intake	att_1a2ad0a79d10c32e6baab28a9e	task_1a2ad0a45f6b11f6bd50d1c072	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 11:51:16.211477+00	2026-12-25 11:51:16.771544+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	354	35	1929216
run_1a2ad0a801b00ead0dcfbb5e8b	9	6	intake	att_1a2ad0a79d10c32e6baab28a9e	task_1a2ad0a45f6b11f6bd50d1c072	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 11:51:16.211477+00	2026-12-25 11:51:17.838513+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"error"}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	89	34	1757184
run_1a2ad0ac60dce28152a56c47b3	31	18	intake	att_1a2ad0ac3509835b8bb1793084	task_1a2ad0ac15e6d95000a718bbaf	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	2026-12-25 11:51:34.131247+00	2026-12-25 11:51:34.131247+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:d921a5cfb068f47e0e4c21f7a42602f52ffd4376eef2326df675d41e1326f938	confined	none	\N	262	0	0
run_1a2ad0ac6553f0c91b9a26744a	32	18	intake	att_1a2ad0ac3509835b8bb1793084	task_1a2ad0ac15e6d95000a718bbaf	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	2026-12-25 11:51:34.199572+00	2026-12-25 11:51:34.520893+00	infrastructure_failed	checker_crashed	the checker exited with status 3	\N	\N	gvisor	none	\N	144	30	1982464
run_1a2ad0ac655ea91de4079157ea	33	18	intake	att_1a2ad0ac3509835b8bb1793084	task_1a2ad0ac15e6d95000a718bbaf	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	2026-12-25 11:51:34.199572+00	2026-12-25 11:51:34.520893+00	infrastructure_failed	cancelled	it was stopped because its result was no longer needed	\N	\N	\N	\N	\N	\N	\N	\N
run_1a2ad0a84633601817cdc88600	10	7	evaluation	eval_1a2ad0a83151911ef66729bd5f	task_1a2ad0a45f6b11f6bd50d1c072	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 11:51:17.322941+00	2026-12-25 11:51:17.941659+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	102	34	1835008
run_1a2ad0a879137cd0584d290884	11	8	intake	att_1a2ad0a873d8ffce15723aa22f	task_1a2ad0a86fd7340460dd93894d	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:18.160426+00	2026-12-25 11:51:18.160426+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:d921a5cfb068f47e0e4c21f7a42602f52ffd4376eef2326df675d41e1326f938	confined	none	\N	20	0	0
run_1a2ad0a87b4fe0c60c5905cbd1	12	8	intake	att_1a2ad0a873d8ffce15723aa22f	task_1a2ad0a86fd7340460dd93894d	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:18.191774+00	2026-12-25 11:51:18.323836+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	77	21	1835008
run_1a2ad0a87b41c322f3c631f3f5	13	8	intake	att_1a2ad0a873d8ffce15723aa22f	task_1a2ad0a86fd7340460dd93894d	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:18.191774+00	2026-12-25 11:51:18.372438+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	43	19	1830912
run_1a2ad0a886642aeb9722fcdc4c	14	9	evaluation	eval_1a2ad0a8850db347e02b7a3492	task_1a2ad0a86fd7340460dd93894d	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:18.372455+00	2026-12-25 11:51:18.972377+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	90	24	2621440
run_1a2ad0a901472a7e9295310e77	15	10	intake	att_1a2ad0a8ca49b19cce493be52d	task_1a2ad0a8c1889fc510a324505e	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 11:51:20.307529+00	2026-12-25 11:51:20.307529+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:d921a5cfb068f47e0e4c21f7a42602f52ffd4376eef2326df675d41e1326f938	confined	none	\N	355	0	0
run_1a2ad0a903d0c470f4681c9179	16	10	intake	att_1a2ad0a8ca49b19cce493be52d	task_1a2ad0a8c1889fc510a324505e	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 11:51:20.372886+00	2026-12-25 11:51:20.807956+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	187	23	2592768
run_1a2ad0a903daf3d90222fbb3c4	17	10	intake	att_1a2ad0a8ca49b19cce493be52d	task_1a2ad0a8c1889fc510a324505e	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 11:51:20.372886+00	2026-12-25 11:51:21.07203+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	167	23	1249280
run_1a2ad0a948149a807f9a742d75	18	11	evaluation	eval_1a2ad0a925b27f5d44d92e9301	task_1a2ad0a8c1889fc510a324505e	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 11:51:21.367158+00	2026-12-25 11:51:22.434309+00	infrastructure_failed	checker_crashed	the checker exited with status 3	\N	\N	gvisor	none	\N	170	32	2363392
run_1a2ad0ab7b1635456f1bc376af	27	16	intake	att_1a2ad0ab2c03ea685762aa3623	task_1a2ad0ab1a290d5941e520c332	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:30.472392+00	2026-12-25 11:51:30.472392+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:d921a5cfb068f47e0e4c21f7a42602f52ffd4376eef2326df675d41e1326f938	confined	none	\N	561	0	0
run_1a2ad0ab81eabc0ceff1c947fc	28	16	intake	att_1a2ad0ab2c03ea685762aa3623	task_1a2ad0ab1a290d5941e520c332	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:30.568233+00	2026-12-25 11:51:30.918467+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	89	20	1150976
run_1a2ad0ab81e82877bf413502d7	29	16	intake	att_1a2ad0ab2c03ea685762aa3623	task_1a2ad0ab1a290d5941e520c332	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:30.568233+00	2026-12-25 11:51:30.971463+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	87	22	2564096
run_1a2ad0aba4a1e7e112eed196c7	30	17	evaluation	eval_1a2ad0ab982de6c7925c292e27	task_1a2ad0ab1a290d5941e520c332	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:31.125173+00	2026-12-25 11:51:32.000961+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	166	29	1789952
run_1a2ad0aa842d25b8979ee4d946	19	12	intake	att_1a2ad0aa76e1e263c9affff954	task_1a2ad0aa629634347af70c5a6e	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 11:51:26.517733+00	2026-12-25 11:51:26.517733+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:d921a5cfb068f47e0e4c21f7a42602f52ffd4376eef2326df675d41e1326f938	confined	none	\N	93	0	0
run_1a2ad0aa84e962a4422a577168	21	12	intake	att_1a2ad0aa76e1e263c9affff954	task_1a2ad0aa629634347af70c5a6e	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 11:51:26.539681+00	2026-12-25 11:51:26.626472+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	60	22	1597440
run_1a2ad0aa84ea9e969513adbf58	20	12	intake	att_1a2ad0aa76e1e263c9affff954	task_1a2ad0aa629634347af70c5a6e	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 11:51:26.539681+00	2026-12-25 11:51:26.641489+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	77	22	1818624
run_1a2ad0aa8f4c018ebecbd29d57	22	13	evaluation	eval_1a2ad0aa8c9a64e59849505fdb	task_1a2ad0aa629634347af70c5a6e	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 11:51:26.701672+00	2026-12-25 11:51:26.865265+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"error"}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	103	28	1384448
run_1a2ad0aaa21bbc9fc95ab95480	23	14	intake	att_1a2ad0aa9d5609de7ba75f349c	task_1a2ad0aa9c66e1a560a9ef1efc	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:27.007138+00	2026-12-25 11:51:27.007138+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:d921a5cfb068f47e0e4c21f7a42602f52ffd4376eef2326df675d41e1326f938	confined	none	\N	24	0	0
run_1a2ad0aaa2abda24b4ac7d06a2	25	14	intake	att_1a2ad0aa9d5609de7ba75f349c	task_1a2ad0aa9c66e1a560a9ef1efc	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:27.013166+00	2026-12-25 11:51:27.062577+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	38	20	2347008
run_1a2ad0aaa2a31e7377a5fae212	24	14	intake	att_1a2ad0aa9d5609de7ba75f349c	task_1a2ad0aa9c66e1a560a9ef1efc	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:27.013166+00	2026-12-25 11:51:27.11544+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	25	23	2375680
run_1a2ad0aaaec54d54985dce96bf	26	15	evaluation	eval_1a2ad0aaa91479942afc65e8ed	task_1a2ad0aa9c66e1a560a9ef1efc	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:27.180095+00	2026-12-25 11:51:28.10694+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	129	33	2101248
run_1a2ad0acd7db74e92a482907c9	35	20	preview	rerun_1a2ad0accbf796bab972d7ae00	task_1a2ad0aa9c66e1a560a9ef1efc	project-2	3	1	script-10@1	sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:7a992135c3bc719ac3b3357c53a110375161ce651759e86aecbbe5bd96542461	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:36.059553+00	2026-12-25 11:51:36.23559+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	81	19	2351104
run_1a2ad0ad031273d944f398100b	37	21	replay	rerun_1a2ad0acf1195c7f3111bd7d2f	task_1a2ad0a45f6b11f6bd50d1c072	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:a4a67f331c7ac8c8d01f5bed14aadf5659089e3217fff08996e3e48528256d30	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 11:51:36.73591+00	2026-12-25 11:51:36.73591+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Add a summary of what you did."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Add what you declare about the work."}]}	sha256:d921a5cfb068f47e0e4c21f7a42602f52ffd4376eef2326df675d41e1326f938	confined	none	\N	104	0	0
run_1a2ad0acfe2c746467566bd547	36	22	replay	rerun_1a2ad0acf1accb07b5a176eebf	task_1a2ad0a45f6b11f6bd50d1c072	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 11:51:36.673521+00	2026-12-25 11:51:36.976414+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	197	34	1880064
run_1a2ad0ad04b9e93c30d64b03b0	38	21	replay	rerun_1a2ad0acf1195c7f3111bd7d2f	task_1a2ad0a45f6b11f6bd50d1c072	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 11:51:36.777017+00	2026-12-25 11:51:37.27764+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	118	21	2478080
run_1a2ad0ad04bf88c9521e1d1161	39	21	replay	rerun_1a2ad0acf1195c7f3111bd7d2f	task_1a2ad0a45f6b11f6bd50d1c072	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 11:51:36.777017+00	2026-12-25 11:51:37.360131+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"error"}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	154	23	2506752
run_1a2ad0acd7c16cf79027a0dfc8	34	19	preview	rerun_1a2ad0accad2f92469e0732ff9	task_1a2ad0ab1a290d5941e520c332	project-2	3	1	script-10@1	sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:7a992135c3bc719ac3b3357c53a110375161ce651759e86aecbbe5bd96542461	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:36.044275+00	2026-12-25 11:51:36.273911+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	127	23	2019328
\.

COPY public.schema_versions (version, applied_at) FROM stdin;
1	2026-12-25 11:50:48.526828+00
2	2026-12-25 11:50:48.526828+00
3	2026-12-25 11:50:48.526828+00
4	2026-12-25 11:50:48.526828+00
5	2026-12-25 11:50:48.526828+00
6	2026-12-25 11:50:48.526828+00
7	2026-12-25 11:50:48.526828+00
8	2026-12-25 11:50:48.526828+00
\.

COPY public.sessions (hash, token_id, expires_at) FROM stdin;
sha256:6ddffe9d66537764e6ccf0aa2ec80ec44ffc8f8afc6f577383de8f541dab9654	tok_1a2ad0a1ae38dcf8333cada762	2026-12-25 23:51:46.662581+00
\.

COPY public.sign_in_links (hash, token_id, expires_at) FROM stdin;
sha256:71d3fad14dbe8978fdb5ce5bdc71982cae27f9178c501bf7b5e50ccb06303c60	tok_1a2ad0a1ae38dcf8333cada762	2026-12-25 12:06:45.229298+00
sha256:f086d21ee544247b73988bb5680f85fc648f913d3ae385a5889cf0bd1e4b6398	tok_1a2ad0a1ae38dcf8333cada762	2026-12-25 12:05:53.145697+00
\.

COPY public.signing_keys (id, seq, public_key, first_used_at) FROM stdin;
sha256:0a14126c85fa2e034e24fdb309324fcabd9a777c7adbc1fca94388b11dac44a4	1	-----BEGIN PUBLIC KEY-----\nMCowBQYDK2VwAyEAfGFYkTP/S+Le3Ug5+e4yjxEuy5dVLJNMalql+YJvpSE=\n-----END PUBLIC KEY-----\n	2026-12-25 11:51:08.416783+00
\.

COPY public.spared_checks (rerun_id, binding, run_id, refusal) FROM stdin;
rerun_1a2ad0accad2f92469e0732ff9	0	run_1a2ad0ab81eabc0ceff1c947fc	\N
rerun_1a2ad0accbf796bab972d7ae00	0	run_1a2ad0ab81eabc0ceff1c947fc	\N
\.

COPY public.submissions (id, seq, task_id, attempt_id, predecessor_id, generation, archive_key, archive_digest, manifest_digest, created_at) FROM stdin;
sub_1a2ad0a60bdffb3766a61b9d63	1	task_1a2ad0a45f6b11f6bd50d1c072	att_1a2ad0a5ae4583184be219b3c5	\N	1	a0fdf3082008f10d53871e05b598df02	sha256:f148dbde6dbefaf63e5170fe9ec7e50436d2a2e21e378cbb248cfc79514ba20d	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:08.208728+00
sub_1a2ad0a829173af40c436c7213	2	task_1a2ad0a45f6b11f6bd50d1c072	att_1a2ad0a79d10c32e6baab28a9e	sub_1a2ad0a60bdffb3766a61b9d63	2	fbb5139cb912707111a4d3990f2aad86	sha256:ab1b77bf2cf77af5eacc06c00e43e99c107f52a2d6789b6304a24ebf59bef603	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 11:51:16.771544+00
sub_1a2ad0a8846965e61a117de578	3	task_1a2ad0a86fd7340460dd93894d	att_1a2ad0a873d8ffce15723aa22f	\N	2	62d455cbc27a21975b0122ea8a9eb105	sha256:1a1ab83ca12074b79a1c5a04f263f07ff72cd2106bddd95a3e014f4f8586fb71	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:18.323836+00
sub_1a2ad0a9208a89449723e7cac8	4	task_1a2ad0a8c1889fc510a324505e	att_1a2ad0a8ca49b19cce493be52d	\N	2	6ec10018852d584b85807987894db719	sha256:8a873d88a21f539c0396d56af47657a04ba553e956512d3c940d1e264b281219	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 11:51:20.807956+00
sub_1a2ad0aa8b690842da8e641448	5	task_1a2ad0aa629634347af70c5a6e	att_1a2ad0aa76e1e263c9affff954	\N	2	c5250a381da3ba8a396128e330c00bad	sha256:db295d23f9b772d9807126830de8ba72e3ce77956bee8d5c61e4ca958e318cc3	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 11:51:26.641489+00
sub_1a2ad0aaa8d6bdfc86f83b3bc3	6	task_1a2ad0aa9c66e1a560a9ef1efc	att_1a2ad0aa9d5609de7ba75f349c	\N	2	cd213f9afecde47c2dc51e39d877358a	sha256:7bf3db134990a7074962a52f41cc439c48bfb9540c095b8e72db4c19b8c19171	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:27.11544+00
sub_1a2ad0ab96db0eb258c14ef57b	7	task_1a2ad0ab1a290d5941e520c332	att_1a2ad0ab2c03ea685762aa3623	\N	2	4603cb2da8357499f25131809b4fb324	sha256:5c1dd3cdecde0b16a5e114946a0051ff32f58020e818123acb51609243ea31f8	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 11:51:30.918467+00
\.

COPY public.tasks (id, seq, project, title, description, external_id, origin_digest, assignee, assignment, status, generation, input, rounds_spent, retries_spent, latest_attempt_id, latest_submission_id, created_at, updated_at) FROM stdin;
task_1a2ad0ac15e6d95000a718bbaf	9	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	in_progress	2	{}	0	1	att_1a2ad0ac3509835b8bb1793084	\N	2026-12-25 11:51:32.926867+00	2026-12-25 11:51:33.386539+00
task_1a2ad0a8c1889fc510a324505e	3	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	evaluation_pending	2	{}	0	0	att_1a2ad0a8ca49b19cce493be52d	sub_1a2ad0a9208a89449723e7cac8	2026-12-25 11:51:19.319102+00	2026-12-25 11:51:20.807956+00
task_1a2ad0a9d9825e4ac667cca095	4	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	cancelled	2	{}	0	0	att_1a2ad0a9ee9ebcadb0ce5943ff	\N	2026-12-25 11:51:23.767246+00	2026-12-25 11:51:24.313094+00
task_1a2ad0aa323e233335d1512237	5	project-2	Asked for twice	\N	\N	sha256:150cd959f61b787c33c671c06d84281543f62e9aabb5e1c09e822f399d3cda92	\N	1	in_progress	2	{}	0	0	\N	\N	2026-12-25 11:51:25.214708+00	2026-12-25 11:51:25.214708+00
task_1a2ad0ac91f9a0040ad36123f2	10	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	in_progress	2	{}	0	0	att_1a2ad0aca33fe9ed7a0469ee0f	\N	2026-12-25 11:51:34.941432+00	2026-12-25 11:51:35.178633+00
task_1a2ad0a45f6b11f6bd50d1c072	1	project-2	A task	Ünïcode,\n\t"quotes" and \\.	T-1	sha256:57539ff791d1a8bd99fbd2833f63a10c8e7ee53a4cea7b63b41e6b64a52f3a99	contributor-4	1	accepted	2	{"unused":{"n":1}}	2	0	att_1a2ad0a79d10c32e6baab28a9e	sub_1a2ad0a829173af40c436c7213	2026-12-25 11:51:01.352343+00	2026-12-25 11:51:17.978827+00
task_1a2ad0a86fd7340460dd93894d	2	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	rejected	2	{}	0	0	att_1a2ad0a873d8ffce15723aa22f	sub_1a2ad0a8846965e61a117de578	2026-12-25 11:51:18.013022+00	2026-12-25 11:51:19.071216+00
task_1a2ad0af4b308c433d275353ab	11	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	in_progress	2	{}	0	0	att_1a2ad0af584ee58c09c3df8542	\N	2026-12-25 11:51:46.090523+00	2026-12-25 11:51:46.303815+00
task_1a2ad0aa629634347af70c5a6e	6	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	needs_revision	2	{}	0	0	att_1a2ad0aa76e1e263c9affff954	sub_1a2ad0aa8b690842da8e641448	2026-12-25 11:51:25.992222+00	2026-12-25 11:51:26.865265+00
task_1a2ad0aa9c66e1a560a9ef1efc	7	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	review_pending	2	{}	0	0	att_1a2ad0aa9d5609de7ba75f349c	sub_1a2ad0aaa8d6bdfc86f83b3bc3	2026-12-25 11:51:26.917989+00	2026-12-25 11:51:28.10694+00
task_1a2ad0ab1a290d5941e520c332	8	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	review_pending	2	{}	0	0	att_1a2ad0ab2c03ea685762aa3623	sub_1a2ad0ab96db0eb258c14ef57b	2026-12-25 11:51:28.910956+00	2026-12-25 11:51:32.000961+00
\.

COPY public.time_used (project, actor, seconds, as_of) FROM stdin;
project-2	contributor-4	18.40525979115429	2026-12-25 11:51:34.711508+00
	hook_1a2ad0a449460effa269151cd7	3.5069956814160688	2026-12-25 11:51:36.445349+00
project-2	manager-3	2.1674309804588936	2026-12-25 11:51:37.501144+00
\.

COPY public.tokens (id, seq, actor, hash, project, created_at, expires_at, revoked_at) FROM stdin;
tok_1a2ad0a1ae38dcf8333cada762	1	admin	sha256:7a8b39624a8b61f647c1c8fdfe8cb205f3d5f37f38cd6c1a7a6cbe8dfc24c17f	\N	2026-12-25 11:50:50.228853+00	\N	\N
tok_1a2ad0a3d715a41db7820f1e2a	4	contributor-4	sha256:4703881dc338a81f519776585a5c2275e9594d491ee97fc402d58ebf773292ee	\N	2026-12-25 11:50:59.165137+00	\N	\N
tok_1a2ad0a3579aa8e35faabcbb95	2	engineer-1	sha256:c59660886c8679ddd489e81cc0e72a785d375638b5c7e3d4d937ff07fdd63826	\N	2026-12-25 11:50:57.108009+00	\N	\N
tok_1a2ad0a3bda662ac00f22746ce	3	manager-3	sha256:9a86d323174805e63ab4a30f061ba92310968d87355e2838b912df459ccbfe42	\N	2026-12-25 11:50:58.74156+00	\N	\N
tok_1a2ad0ad4f006e1035e8627814	5	proposer-11	sha256:5f01d6a49351f6752c942e7acec28805d0e3584ce4769a7f116b262ac43ebe2d	\N	2026-12-25 11:51:37.910485+00	\N	\N
tok_1a2ad0af69d31fb29958358dc1	6	contributor-4	sha256:359572963360a77a299c9d9db6eea59d4692edd548ac7f1e700f3b8a65a83d83	\N	2026-12-25 11:51:46.584142+00	2026-12-25 12:51:46.584142+00	2026-12-25 11:51:46.6369+00
\.

COPY public.uncovered_suggestions (seq, project, generation, requirement_id, stage, title, required, capability) FROM stdin;
1	project-2	5	tone	pre_submit	Reads well	t	tone
\.

COPY public.webhooks (id, seq, url, project, types, "position", failed, last_error, last_delivered_at, created_at) FROM stdin;
hook_1a2ad0a449460effa269151cd7	1	http://127.0.0.1:41965/hook	project-2	["task.created"]	69	0	\N	2026-12-25 11:51:35.849403+00	2026-12-25 11:51:01.010016+00
\.

SELECT pg_catalog.setval('public.actors_seq_seq', 5, true);

SELECT pg_catalog.setval('public.attempts_seq_seq', 13, true);

SELECT pg_catalog.setval('public.audit_log_seq_seq', 127, true);

SELECT pg_catalog.setval('public.checker_entries_seq_seq', 6, true);

SELECT pg_catalog.setval('public.evaluations_seq_seq', 8, true);

SELECT pg_catalog.setval('public.events_seq_seq', 76, true);

SELECT pg_catalog.setval('public.inquiries_seq_seq', 4, true);

SELECT pg_catalog.setval('public.jobs_id_seq', 26, true);

SELECT pg_catalog.setval('public.projects_seq_seq', 1, true);

SELECT pg_catalog.setval('public.roles_seq_seq', 5, true);

SELECT pg_catalog.setval('public.runs_seq_seq', 39, true);

SELECT pg_catalog.setval('public.signing_keys_seq_seq', 7, true);

SELECT pg_catalog.setval('public.submissions_seq_seq', 7, true);

SELECT pg_catalog.setval('public.tasks_seq_seq', 11, true);

SELECT pg_catalog.setval('public.tokens_seq_seq', 6, true);

SELECT pg_catalog.setval('public.uncovered_suggestions_seq_seq', 1, true);

SELECT pg_catalog.setval('public.webhooks_seq_seq', 1, true);

ALTER TABLE ONLY public.activations
    ADD CONSTRAINT activations_id_key UNIQUE (id);

ALTER TABLE ONLY public.activations
    ADD CONSTRAINT activations_pkey PRIMARY KEY (project, generation);

ALTER TABLE ONLY public.activations
    ADD CONSTRAINT activations_project_superseded_key UNIQUE NULLS NOT DISTINCT (project, superseded);

ALTER TABLE ONLY public.actors
    ADD CONSTRAINT actors_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.actors
    ADD CONSTRAINT actors_seq_key UNIQUE (seq);

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (project, generation);

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (seq);

ALTER TABLE ONLY public.bindings
    ADD CONSTRAINT bindings_pkey PRIMARY KEY (project, generation, "position");

ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (key);

ALTER TABLE ONLY public.checker_entries
    ADD CONSTRAINT checker_entries_name_key UNIQUE (name);

ALTER TABLE ONLY public.checker_entries
    ADD CONSTRAINT checker_entries_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY public.checker_entries
    ADD CONSTRAINT checker_entries_seq_key UNIQUE (seq);

ALTER TABLE ONLY public.checker_retirements
    ADD CONSTRAINT checker_retirements_pkey PRIMARY KEY (entry_digest);

ALTER TABLE ONLY public.checker_suspensions
    ADD CONSTRAINT checker_suspensions_pkey PRIMARY KEY (entry_digest);

ALTER TABLE ONLY public.entry_blobs
    ADD CONSTRAINT entry_blobs_pkey PRIMARY KEY (entry_digest, digest);

ALTER TABLE ONLY public.evaluations
    ADD CONSTRAINT evaluations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (seq);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_position_key UNIQUE ("position");

ALTER TABLE ONLY public.generations
    ADD CONSTRAINT generations_pkey PRIMARY KEY (project, number);

ALTER TABLE ONLY public.generations
    ADD CONSTRAINT generations_project_number_digest_key UNIQUE (project, number, digest);

ALTER TABLE ONLY public.image_blobs
    ADD CONSTRAINT image_blobs_blob_key_key UNIQUE (blob_key);

ALTER TABLE ONLY public.image_blobs
    ADD CONSTRAINT image_blobs_digest_blob_key_key UNIQUE (digest, blob_key);

ALTER TABLE ONLY public.image_blobs
    ADD CONSTRAINT image_blobs_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY public.inquiries
    ADD CONSTRAINT inquiries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.inquiries
    ADD CONSTRAINT inquiries_project_generation_id_key UNIQUE (project, generation, id);

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_subject_key UNIQUE (subject);

ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (slug);

ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_seq_key UNIQUE (seq);

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (submission_id);

ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_pkey PRIMARY KEY (fingerprint);

ALTER TABLE ONLY public.reruns
    ADD CONSTRAINT reruns_inquiry_id_attempt_id_phase_key UNIQUE (inquiry_id, attempt_id, phase);

ALTER TABLE ONLY public.reruns
    ADD CONSTRAINT reruns_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (submission_id);

ALTER TABLE ONLY public.roles
    ADD CONSTRAINT roles_actor_role_project_key UNIQUE NULLS NOT DISTINCT (actor, role, project);

ALTER TABLE ONLY public.roles
    ADD CONSTRAINT roles_pkey PRIMARY KEY (seq);

ALTER TABLE ONLY public.run_logs
    ADD CONSTRAINT run_logs_pkey PRIMARY KEY (run_id);

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_seq_key UNIQUE (seq);

ALTER TABLE ONLY public.schema_versions
    ADD CONSTRAINT schema_versions_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.spared_checks
    ADD CONSTRAINT spared_checks_pkey PRIMARY KEY (rerun_id, binding);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_archive_key_key UNIQUE (archive_key);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_attempt_id_key UNIQUE (attempt_id);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_seq_key UNIQUE (seq);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_task_id_predecessor_id_key UNIQUE NULLS NOT DISTINCT (task_id, predecessor_id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_project_external_id_key UNIQUE (project, external_id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_seq_key UNIQUE (seq);

ALTER TABLE ONLY public.time_used
    ADD CONSTRAINT time_used_pkey PRIMARY KEY (project, actor);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.uncovered_suggestions
    ADD CONSTRAINT uncovered_suggestions_pkey PRIMARY KEY (seq);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_seq_key UNIQUE (seq);

CREATE INDEX attempts_changed_at_idx ON public.attempts USING btree (changed_at) WHERE (status = ANY (ARRAY['awaiting_upload'::text, 'stalled'::text]));

CREATE INDEX attempts_seq_idx ON public.attempts USING btree (seq) WHERE (status = ANY (ARRAY['admitted'::text, 'rejected'::text]));

CREATE INDEX attempts_task_id_seq_idx ON public.attempts USING btree (task_id, seq);

CREATE INDEX audit_log_project_seq_idx ON public.audit_log USING btree (project, seq);

CREATE INDEX audit_log_subject_seq_idx ON public.audit_log USING btree (subject, seq);

CREATE INDEX bindings_entry_digest_idx ON public.bindings USING btree (entry_digest);

CREATE INDEX blobs_expires_at_idx ON public.blobs USING btree (expires_at) WHERE (expires_at IS NOT NULL);

CREATE INDEX blobs_key_idx ON public.blobs USING btree (key) WHERE (state = 'deleting'::text);

CREATE INDEX checker_entries_capability_seq_idx ON public.checker_entries USING btree (capability, seq);

CREATE INDEX entry_blobs_digest_idx ON public.entry_blobs USING btree (digest);

CREATE INDEX evaluations_id_idx ON public.evaluations USING btree (id) WHERE (status = 'stalled'::text);

CREATE INDEX evaluations_submission_id_seq_idx ON public.evaluations USING btree (submission_id, seq);

CREATE INDEX events_project_position_idx ON public.events USING btree (project, "position");

CREATE INDEX events_seq_idx ON public.events USING btree (seq) WHERE ("position" IS NULL);

CREATE INDEX inquiries_submission_id_seq_idx ON public.inquiries USING btree (submission_id, seq);

CREATE INDEX jobs_run_at_idx ON public.jobs USING btree (run_at) WHERE (run_at IS NOT NULL);

CREATE INDEX jobs_waits_for_idx ON public.jobs USING btree (waits_for) WHERE (waits_for IS NOT NULL);

CREATE UNIQUE INDEX one_active_generation ON public.generations USING btree (project) WHERE (status = 'active'::text);

CREATE UNIQUE INDEX one_open_attempt ON public.attempts USING btree (task_id) WHERE (status = ANY (ARRAY['awaiting_upload'::text, 'checking'::text, 'stalled'::text]));

CREATE UNIQUE INDEX one_result ON public.runs USING btree (job_id, binding) NULLS NOT DISTINCT WHERE (result IS NOT NULL);

CREATE INDEX replies_created_at_idx ON public.replies USING btree (created_at);

CREATE INDEX roles_project_role_seq_idx ON public.roles USING btree (project, role, seq);

CREATE INDEX run_logs_created_at_idx ON public.run_logs USING btree (created_at);

CREATE INDEX runs_checker_seq_idx ON public.runs USING btree (checker, seq);

CREATE INDEX runs_manifest_digest_idx ON public.runs USING btree (manifest_digest) WHERE (binding IS NOT NULL);

CREATE INDEX runs_subject_seq_idx ON public.runs USING btree (subject, seq);

CREATE INDEX sessions_expires_at_idx ON public.sessions USING btree (expires_at);

CREATE INDEX sign_in_links_expires_at_idx ON public.sign_in_links USING btree (expires_at);

CREATE INDEX tasks_assignee_seq_idx ON public.tasks USING btree (assignee, seq);

CREATE INDEX tasks_project_generation_seq_idx ON public.tasks USING btree (project, generation, seq);

CREATE INDEX tasks_project_seq_idx ON public.tasks USING btree (project, seq);

CREATE INDEX tasks_project_status_seq_idx ON public.tasks USING btree (project, status, seq);

CREATE INDEX tokens_actor_seq_idx ON public.tokens USING btree (actor, seq);

CREATE INDEX uncovered_suggestions_project_generation_idx ON public.uncovered_suggestions USING btree (project, generation);

CREATE TRIGGER checked BEFORE INSERT ON public.submissions FOR EACH ROW EXECUTE FUNCTION public.require_checked();

CREATE TRIGGER completed_once BEFORE UPDATE ON public.evaluations FOR EACH ROW WHEN ((old.status = 'completed'::text)) EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER documented BEFORE INSERT ON public.bindings FOR EACH ROW EXECUTE FUNCTION public.require_documented_binding();

CREATE TRIGGER finished_once BEFORE UPDATE ON public.runs FOR EACH ROW WHEN ((old.outcome IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER frozen BEFORE UPDATE ON public.attempts FOR EACH ROW EXECUTE FUNCTION public.refuse_change_except('status', 'changed_at', 'failure', 'cancel_reason', 'archive_key', 'archive_digest', 'archive_size', 'uploaded_at', 'default_version', 'default_build', 'default_rules', 'manifest_digest');

CREATE TRIGGER frozen BEFORE UPDATE ON public.evaluations FOR EACH ROW EXECUTE FUNCTION public.refuse_change_except('status', 'failure');

CREATE TRIGGER frozen BEFORE UPDATE ON public.events FOR EACH ROW EXECUTE FUNCTION public.refuse_change_except('position');

CREATE TRIGGER frozen BEFORE UPDATE ON public.generations FOR EACH ROW EXECUTE FUNCTION public.refuse_change_except('status');

CREATE TRIGGER frozen BEFORE UPDATE ON public.inquiries FOR EACH ROW EXECUTE FUNCTION public.refuse_change_except('cancelled');

CREATE TRIGGER frozen BEFORE UPDATE ON public.reruns FOR EACH ROW EXECUTE FUNCTION public.refuse_change_except('finished');

CREATE TRIGGER frozen BEFORE UPDATE OF id, job_id, purpose, subject, task_id, project, generation, binding, checker, entry_digest, image_digest, config_digest, input_digest, packet_digest, manifest_digest, started_at ON public.runs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER marked_first BEFORE DELETE ON public.blobs FOR EACH ROW WHEN ((old.state <> 'deleting'::text)) EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.activations FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.approvals FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.attempts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.bindings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.checker_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.checker_retirements FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.entry_blobs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.evaluations FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.generations FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.inquiries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.receipts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.reruns FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.reviews FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.runs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.signing_keys FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.spared_checks FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.submissions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.tasks FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.uncovered_suggestions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.activations FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.approvals FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.bindings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.checker_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.checker_retirements FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.entry_blobs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.receipts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.reviews FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.signing_keys FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.spared_checks FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.submissions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER never_updated BEFORE UPDATE ON public.uncovered_suggestions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER one_way BEFORE UPDATE ON public.blobs FOR EACH ROW WHEN (((old.permanent AND (NOT new.permanent)) OR ((old.state <> new.state) AND ((old.state = 'deleting'::text) OR (new.state = 'writing'::text))) OR ((old.key <> new.key) OR ((old.digest)::text <> (new.digest)::text) OR (old.size <> new.size)))) EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER placed_once BEFORE UPDATE ON public.events FOR EACH ROW WHEN ((old."position" IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER recorded BEFORE INSERT OR UPDATE ON public.generations FOR EACH ROW EXECUTE FUNCTION public.require_recorded_status();

CREATE TRIGGER set_once BEFORE UPDATE ON public.attempts FOR EACH ROW WHEN (((old.status = ANY (ARRAY['admitted'::text, 'rejected'::text, 'cancelled'::text])) OR ((old.archive_key IS NOT NULL) AND ((((old.archive_key IS DISTINCT FROM new.archive_key) OR ((old.archive_digest)::text IS DISTINCT FROM (new.archive_digest)::text)) OR (old.archive_size IS DISTINCT FROM new.archive_size)) OR (old.uploaded_at IS DISTINCT FROM new.uploaded_at))) OR ((old.default_version IS NOT NULL) AND ((((old.default_version IS DISTINCT FROM new.default_version) OR ((old.default_build)::text IS DISTINCT FROM (new.default_build)::text)) OR ((old.default_rules)::text IS DISTINCT FROM (new.default_rules)::text)) OR ((old.manifest_digest)::text IS DISTINCT FROM (new.manifest_digest)::text))))) EXECUTE FUNCTION public.refuse_change();

CREATE CONSTRAINT TRIGGER whole AFTER INSERT OR UPDATE ON public.attempts DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((new.status = 'admitted'::text)) EXECUTE FUNCTION public.require_whole_admission('id');

CREATE CONSTRAINT TRIGGER whole AFTER INSERT ON public.submissions DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.require_whole_admission('attempt_id');

ALTER TABLE ONLY public.activations
    ADD CONSTRAINT activations_activated_by_fkey FOREIGN KEY (activated_by) REFERENCES public.actors(name);

ALTER TABLE ONLY public.activations
    ADD CONSTRAINT activations_project_generation_fkey FOREIGN KEY (project, generation) REFERENCES public.approvals(project, generation);

ALTER TABLE ONLY public.activations
    ADD CONSTRAINT activations_project_superseded_fkey FOREIGN KEY (project, superseded) REFERENCES public.activations(project, generation);

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_approved_by_fkey FOREIGN KEY (approved_by) REFERENCES public.actors(name);

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_project_generation_digest_fkey FOREIGN KEY (project, generation, digest) REFERENCES public.generations(project, number, digest);

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_project_generation_preview_id_fkey FOREIGN KEY (project, generation, preview_id) REFERENCES public.inquiries(project, generation, id);

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_actor_fkey FOREIGN KEY (actor) REFERENCES public.actors(name);

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id);

ALTER TABLE ONLY public.bindings
    ADD CONSTRAINT bindings_entry_digest_fkey FOREIGN KEY (entry_digest) REFERENCES public.checker_entries(digest);

ALTER TABLE ONLY public.bindings
    ADD CONSTRAINT bindings_project_generation_fkey FOREIGN KEY (project, generation) REFERENCES public.generations(project, number);

ALTER TABLE ONLY public.checker_entries
    ADD CONSTRAINT checker_entries_registered_by_fkey FOREIGN KEY (registered_by) REFERENCES public.actors(name);

ALTER TABLE ONLY public.checker_retirements
    ADD CONSTRAINT checker_retirements_entry_digest_fkey FOREIGN KEY (entry_digest) REFERENCES public.checker_entries(digest);

ALTER TABLE ONLY public.checker_suspensions
    ADD CONSTRAINT checker_suspensions_entry_digest_fkey FOREIGN KEY (entry_digest) REFERENCES public.checker_entries(digest);

ALTER TABLE ONLY public.entry_blobs
    ADD CONSTRAINT entry_blobs_digest_blob_key_fkey FOREIGN KEY (digest, blob_key) REFERENCES public.image_blobs(digest, blob_key);

ALTER TABLE ONLY public.entry_blobs
    ADD CONSTRAINT entry_blobs_entry_digest_fkey FOREIGN KEY (entry_digest) REFERENCES public.checker_entries(digest);

ALTER TABLE ONLY public.evaluations
    ADD CONSTRAINT evaluations_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.generations
    ADD CONSTRAINT generations_project_fkey FOREIGN KEY (project) REFERENCES public.projects(slug);

ALTER TABLE ONLY public.generations
    ADD CONSTRAINT generations_project_restored_from_fkey FOREIGN KEY (project, restored_from) REFERENCES public.generations(project, number);

ALTER TABLE ONLY public.generations
    ADD CONSTRAINT generations_proposed_by_fkey FOREIGN KEY (proposed_by) REFERENCES public.actors(name);

ALTER TABLE ONLY public.image_blobs
    ADD CONSTRAINT image_blobs_blob_key_fkey FOREIGN KEY (blob_key) REFERENCES public.blobs(key) ON DELETE CASCADE;

ALTER TABLE ONLY public.inquiries
    ADD CONSTRAINT inquiries_project_generation_fkey FOREIGN KEY (project, generation) REFERENCES public.generations(project, number);

ALTER TABLE ONLY public.inquiries
    ADD CONSTRAINT inquiries_requested_by_fkey FOREIGN KEY (requested_by) REFERENCES public.actors(name);

ALTER TABLE ONLY public.inquiries
    ADD CONSTRAINT inquiries_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.signing_keys(id);

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.reruns
    ADD CONSTRAINT reruns_attempt_id_fkey FOREIGN KEY (attempt_id) REFERENCES public.attempts(id);

ALTER TABLE ONLY public.reruns
    ADD CONSTRAINT reruns_inquiry_id_fkey FOREIGN KEY (inquiry_id) REFERENCES public.inquiries(id);

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_reviewer_fkey FOREIGN KEY (reviewer) REFERENCES public.actors(name);

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.roles
    ADD CONSTRAINT roles_actor_fkey FOREIGN KEY (actor) REFERENCES public.actors(name);

ALTER TABLE ONLY public.roles
    ADD CONSTRAINT roles_project_fkey FOREIGN KEY (project) REFERENCES public.projects(slug);

ALTER TABLE ONLY public.run_logs
    ADD CONSTRAINT run_logs_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id);

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_project_generation_binding_fkey FOREIGN KEY (project, generation, binding) REFERENCES public.bindings(project, generation, "position");

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_token_id_fkey FOREIGN KEY (token_id) REFERENCES public.tokens(id);

ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_token_id_fkey FOREIGN KEY (token_id) REFERENCES public.tokens(id);

ALTER TABLE ONLY public.spared_checks
    ADD CONSTRAINT spared_checks_rerun_id_fkey FOREIGN KEY (rerun_id) REFERENCES public.reruns(id);

ALTER TABLE ONLY public.spared_checks
    ADD CONSTRAINT spared_checks_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_archive_key_fkey FOREIGN KEY (archive_key) REFERENCES public.blobs(key);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_attempt_id_fkey FOREIGN KEY (attempt_id) REFERENCES public.attempts(id);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_predecessor_id_fkey FOREIGN KEY (predecessor_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_assignee_fkey FOREIGN KEY (assignee) REFERENCES public.actors(name);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_project_generation_fkey FOREIGN KEY (project, generation) REFERENCES public.generations(project, number);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_actor_fkey FOREIGN KEY (actor) REFERENCES public.actors(name);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_project_fkey FOREIGN KEY (project) REFERENCES public.projects(slug);

ALTER TABLE ONLY public.uncovered_suggestions
    ADD CONSTRAINT uncovered_suggestions_project_generation_fkey FOREIGN KEY (project, generation) REFERENCES public.generations(project, number);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_project_fkey FOREIGN KEY (project) REFERENCES public.projects(slug);

-- PostgreSQL database dump complete

