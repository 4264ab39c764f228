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
activati_1a2acb1ae540f4ff3c4aa62507	project-2	1	\N	manager-3	2026-12-25 10:14:15.37959+00
activati_1a2acb1b4a32ea4621723391ee	project-2	2	1	manager-3	2026-12-25 10:14:16.995115+00
\.

COPY public.actors (name, seq, created_at) FROM stdin;
admin	1	2026-12-25 10:14:14.912643+00
engineer-1	2	2026-12-25 10:14:15.155332+00
manager-3	3	2026-12-25 10:14:15.263855+00
contributor-4	4	2026-12-25 10:14:15.277466+00
proposer-11	5	2026-12-25 10:14:22.032267+00
\.

COPY public.approvals (project, generation, digest, acknowledged, approved_by, approved_at, preview_id) FROM stdin;
project-2	1	sha256:4238427063893655aaa0a9776e4adc4e9c836ffd83fdeed9b949c84d0957a090	[]	manager-3	2026-12-25 10:14:15.367353+00	\N
project-2	2	sha256:e7709cbb327c6c3c66c92479eab92bf2c27960653722871a382b5ba0441ec53d	[]	manager-3	2026-12-25 10:14:16.959799+00	\N
project-2	3	sha256:964dc3c45ee13e3108fe59c40a4827dd2c3c73f70f547951aa64dafc6bfe9f09	[]	manager-3	2026-12-25 10:14:21.941312+00	preview_1a2acb1c3cbea5608768499b67
\.

COPY public.attempts (id, seq, task_id, status, created_at, changed_at, actor, assignment, predecessor_id, generation, input, summary, attestation, declared_digest, archive_key, archive_digest, archive_size, uploaded_at, default_version, default_build, default_rules, manifest_digest, failure, cancel_reason) FROM stdin;
att_1a2acb1c044b8ef7e9f08e9759	10	task_1a2acb1c02a80151d344c720d3	admitted	2026-12-25 10:14:19.971764+00	2026-12-25 10:14:20.161298+00	contributor-4	1	\N	2	{}	\N	\N	\N	52c52d8d0540759cd2af28f32ece5873	sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5	221	2026-12-25 10:14:20.006177+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2acb1ae8880e5bf19d44cfc8	1	task_1a2acb1ae7acc277ff324d33e9	rejected	2026-12-25 10:14:15.432578+00	2026-12-25 10:14:15.495341+00	contributor-4	1	\N	1	{"unused":{"n":1}}	\N	\N	\N	207758621de5917e6c54b128a3caa536	sha256:def632dce02e8c703fc96a38d11fc810a5c1f78083aebdf9d13a6bd893a87a75	9	2026-12-25 10:14:15.463954+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	\N	\N	\N
att_1a2acb1bc2d0064a44a97f7c57	8	task_1a2acb1bc144541831fd18c832	admitted	2026-12-25 10:14:18.924974+00	2026-12-25 10:14:19.090014+00	contributor-4	1	\N	2	{}	\N	\N	\N	879a97554556726c3cd4ba9302584155	sha256:7229b0e844c5420b2484b2786464bc7f7c043b40fb0ee252e1def278d7e8ce55	309	2026-12-25 10:14:18.946801+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	\N	\N
att_1a2acb1aedc20ca6042dc3f922	2	task_1a2acb1ae7acc277ff324d33e9	rejected	2026-12-25 10:14:15.515729+00	2026-12-25 10:14:15.925665+00	contributor-4	1	\N	1	{"unused":{"n":1}}	\N	\N	\N	20d240c8634de0f79312919f3dd9c840	sha256:d8c22ff44fb3889127e02a57cf6c17cb515811985b064e49d01442a84e642f1f	309	2026-12-25 10:14:15.542712+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:c262888b1139714dd56fca471ac98fdbf25c09e6f1217b831f9216b6632dad74	\N	\N
att_1a2acb1b72526e612b1ce03104	5	task_1a2acb1b70f3909859bc5e7436	admitted	2026-12-25 10:14:17.637588+00	2026-12-25 10:14:17.76181+00	contributor-4	1	\N	2	{}	\N	\N	\N	205a28b654928d59b7ddcdd1cd3a20ce	sha256:7cad0c8680cf4c0b9b5b323f5bf7ee3b50180012bfe0911780a12a4b2a0c2820	221	2026-12-25 10:14:17.671317+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2acb1b0acb38f10155484d2b	3	task_1a2acb1ae7acc277ff324d33e9	admitted	2026-12-25 10:14:15.978344+00	2026-12-25 10:14:16.266424+00	contributor-4	1	\N	1	{"unused":{"n":1}}	First	Mine	\N	69519e876c7868d16f993f357dd6b461	sha256:995346a19a0ddebf0dc09f6cf9fd99e7d3dbc83d3fd2d6bfaa22be993a2b06d9	221	2026-12-25 10:14:16.012173+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2acb1b4cde66101f0940f19f	4	task_1a2acb1ae7acc277ff324d33e9	admitted	2026-12-25 10:14:17.037395+00	2026-12-25 10:14:17.162029+00	contributor-4	1	sub_1a2acb1b1cdb30b293e55b0787	2	{"unused":{"n":1}}	\N	\N	\N	5c18d4177d6562569cac1e26819293e0	sha256:c17ccf42eb605d8f7f30f4d852de2b9e737774ccbeacb0e928f96379a1814bff	309	2026-12-25 10:14:17.060372+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	\N	\N
att_1a2acb1b9d076edcf1ceb3724e	6	task_1a2acb1b9c6c653c27da267394	admitted	2026-12-25 10:14:18.320733+00	2026-12-25 10:14:18.422571+00	contributor-4	1	\N	2	{}	\N	\N	\N	6cbf5eb4d48db8bc8231d424980def99	sha256:80d7dfb929deb03cd6a0589c3397aaefc26dcd06fe65903fb150ca452fe421e3	311	2026-12-25 10:14:18.334926+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	\N	\N
att_1a2acb1bbacb7213487c234100	7	task_1a2acb1bb97db72aa493ee0cd3	cancelled	2026-12-25 10:14:18.796138+00	2026-12-25 10:14:18.8243+00	contributor-4	1	\N	2	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	The task was cancelled.
att_1a2acb1c360f46e4bbbdfb8008	12	task_1a2acb1c34d106b18111d54be2	awaiting_upload	2026-12-25 10:14:20.767736+00	2026-12-25 10:14:20.767736+00	contributor-4	1	\N	2	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
att_1a2acb1bdc46d20583420b0a78	9	task_1a2acb1bdb1fa0af60e7db96f0	admitted	2026-12-25 10:14:19.332057+00	2026-12-25 10:14:19.704879+00	contributor-4	1	\N	2	{}	\N	\N	\N	ec4c67e47ba65263f4686fd93f683ae3	sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5	221	2026-12-25 10:14:19.358963+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2acb1c20cc261fa04a6342e5	11	task_1a2acb1c1fb1d5758e6f4dc0bc	stalled	2026-12-25 10:14:20.427121+00	2026-12-25 10:14:20.695935+00	contributor-4	1	\N	2	{}	\N	\N	\N	ca46ce40101315c80aea31159ba20967	sha256:a7c7967ec727e8d3ec518dd38a87323f8d3aac1842b916b8c89098d8e12a8103	311	2026-12-25 10:14:20.47954+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	{"code":"checker_crashed","checker":"script-7@1","message":"script-7@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb1c285b7a58861424729f"}	\N
att_1a2acb1cde00a25bed843e07ec	13	task_1a2acb1cdd415a9d2583045bb3	checking	2026-12-25 10:14:23.45651+00	2026-12-25 10:14:23.487451+00	contributor-4	1	\N	2	{}	\N	\N	\N	b45fbbca39a64c76ab8f4f12e00ad804	sha256:ffa60d69a70a60965e4c7275f1e446c3304106115c9ede5541b87193798697fe	221	2026-12-25 10:14:23.487451+00	\N	\N	\N	\N	\N	\N
\.

COPY public.audit_log (seq, "time", actor, action, project, subject, detail) FROM stdin;
1	2026-12-25 10:14:14.912643+00	\N	actor.created	\N	admin	{}
2	2026-12-25 10:14:14.912643+00	\N	role.granted	\N	admin	{"role":"admin"}
3	2026-12-25 10:14:14.912643+00	\N	token.issued	\N	admin	{"token_id":"tok_1a2acb1ac836704ee67af0ce60"}
4	2026-12-25 10:14:15.045147+00	admin	sign_in_link.issued	\N	admin	{"token_id":"tok_1a2acb1ac836704ee67af0ce60"}
5	2026-12-25 10:14:15.155332+00	admin	actor.created	\N	engineer-1	{}
6	2026-12-25 10:14:15.155332+00	admin	role.granted	\N	engineer-1	{"role":"engineer"}
7	2026-12-25 10:14:15.155332+00	admin	token.issued	\N	engineer-1	{"token_id":"tok_1a2acb1ad750486ec47834ef43"}
8	2026-12-25 10:14:15.247406+00	admin	project.created	project-2	project-2	{}
9	2026-12-25 10:14:15.263855+00	admin	actor.created	\N	manager-3	{}
10	2026-12-25 10:14:15.263855+00	admin	role.granted	project-2	manager-3	{"role":"manager"}
11	2026-12-25 10:14:15.263855+00	admin	token.issued	\N	manager-3	{"token_id":"tok_1a2acb1ade15549c1fdd50a7f1"}
12	2026-12-25 10:14:15.277466+00	admin	actor.created	\N	contributor-4	{}
13	2026-12-25 10:14:15.277466+00	admin	role.granted	project-2	contributor-4	{"role":"contributor"}
14	2026-12-25 10:14:15.277466+00	admin	token.issued	\N	contributor-4	{"token_id":"tok_1a2acb1adefd2ff6d8cb6b9915"}
15	2026-12-25 10:14:15.298258+00	engineer-1	checker.registered	\N	script-5@1	{"checker":"script-5@1","digest":"sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
16	2026-12-25 10:14:15.32561+00	engineer-1	checker.registered	\N	script-6@1	{"checker":"script-6@1","digest":"sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
17	2026-12-25 10:14:15.343053+00	manager-3	generation.proposed	project-2	project-2/1	{"restored_from":null,"project":"project-2","generation":1,"digest":"sha256:4238427063893655aaa0a9776e4adc4e9c836ffd83fdeed9b949c84d0957a090"}
18	2026-12-25 10:14:15.367353+00	manager-3	generation.approved	project-2	project-2/1	{"preview_id":null,"project":"project-2","generation":1,"digest":"sha256:4238427063893655aaa0a9776e4adc4e9c836ffd83fdeed9b949c84d0957a090"}
19	2026-12-25 10:14:15.37959+00	manager-3	generation.activated	project-2	project-2/1	{"superseded":null,"project":"project-2","generation":1,"digest":"sha256:4238427063893655aaa0a9776e4adc4e9c836ffd83fdeed9b949c84d0957a090"}
20	2026-12-25 10:14:15.402783+00	admin	webhook.added	\N	hook_1a2acb1ae6a8c0e2ebec6c3e0b	{}
21	2026-12-25 10:14:15.417953+00	manager-3	task.created	project-2	task_1a2acb1ae7acc277ff324d33e9	{"external_id":"T-1","assignee":"contributor-4","generation":1,"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
22	2026-12-25 10:14:15.432578+00	contributor-4	attempt.opened	project-2	att_1a2acb1ae8880e5bf19d44cfc8	{"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
23	2026-12-25 10:14:15.463954+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1ae8880e5bf19d44cfc8	{"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
24	2026-12-25 10:14:15.495341+00	\N	attempt.rejected	project-2	att_1a2acb1ae8880e5bf19d44cfc8	{"attempt_id":"att_1a2acb1ae8880e5bf19d44cfc8","task_id":"task_1a2acb1ae7acc277ff324d33e9","actor":"contributor-4"}
25	2026-12-25 10:14:15.515729+00	contributor-4	attempt.opened	project-2	att_1a2acb1aedc20ca6042dc3f922	{"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
26	2026-12-25 10:14:15.542712+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1aedc20ca6042dc3f922	{"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
27	2026-12-25 10:14:15.925665+00	\N	attempt.rejected	project-2	att_1a2acb1aedc20ca6042dc3f922	{"attempt_id":"att_1a2acb1aedc20ca6042dc3f922","task_id":"task_1a2acb1ae7acc277ff324d33e9","actor":"contributor-4"}
28	2026-12-25 10:14:15.978344+00	contributor-4	attempt.opened	project-2	att_1a2acb1b0acb38f10155484d2b	{"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
29	2026-12-25 10:14:16.012173+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1b0acb38f10155484d2b	{"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
30	2026-12-25 10:14:16.266424+00	\N	submission.created	project-2	sub_1a2acb1b1cdb30b293e55b0787	{"submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9","attempt_id":"att_1a2acb1b0acb38f10155484d2b","archive_digest":"sha256:995346a19a0ddebf0dc09f6cf9fd99e7d3dbc83d3fd2d6bfaa22be993a2b06d9","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
31	2026-12-25 10:14:16.266424+00	\N	task.evaluation_pending	project-2	task_1a2acb1ae7acc277ff324d33e9	{"previous_status":"in_progress","submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
32	2026-12-25 10:14:16.266424+00	\N	attempt.admitted	project-2	att_1a2acb1b0acb38f10155484d2b	{"attempt_id":"att_1a2acb1b0acb38f10155484d2b","task_id":"task_1a2acb1ae7acc277ff324d33e9","actor":"contributor-4","submission_id":"sub_1a2acb1b1cdb30b293e55b0787"}
33	2026-12-25 10:14:16.684179+00	\N	evaluation.completed	project-2	eval_1a2acb1b1d3b474c93f6d8d478	{"evaluation_id":"eval_1a2acb1b1d3b474c93f6d8d478","submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
34	2026-12-25 10:14:16.684179+00	\N	task.review_pending	project-2	task_1a2acb1ae7acc277ff324d33e9	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
35	2026-12-25 10:14:16.744278+00	manager-3	submission.reviewed	project-2	sub_1a2acb1b1cdb30b293e55b0787	{"submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9","decision":"needs_revision"}
36	2026-12-25 10:14:16.744278+00	manager-3	task.needs_revision	project-2	task_1a2acb1ae7acc277ff324d33e9	{"previous_status":"review_pending","submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
37	2026-12-25 10:14:16.777875+00	engineer-1	checker.registered	\N	script-7@1	{"checker":"script-7@1","digest":"sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
38	2026-12-25 10:14:16.842301+00	engineer-1	checker.registered	\N	script-8@1	{"checker":"script-8@1","digest":"sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
39	2026-12-25 10:14:16.866096+00	engineer-1	checker.registered	\N	script-9@1	{"checker":"script-9@1","digest":"sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
40	2026-12-25 10:14:16.927079+00	manager-3	generation.proposed	project-2	project-2/2	{"restored_from":null,"project":"project-2","generation":2,"digest":"sha256:e7709cbb327c6c3c66c92479eab92bf2c27960653722871a382b5ba0441ec53d"}
41	2026-12-25 10:14:16.959799+00	manager-3	generation.approved	project-2	project-2/2	{"preview_id":null,"project":"project-2","generation":2,"digest":"sha256:e7709cbb327c6c3c66c92479eab92bf2c27960653722871a382b5ba0441ec53d"}
42	2026-12-25 10:14:16.995115+00	manager-3	generation.activated	project-2	project-2/2	{"superseded":1,"project":"project-2","generation":2,"digest":"sha256:e7709cbb327c6c3c66c92479eab92bf2c27960653722871a382b5ba0441ec53d"}
43	2026-12-25 10:14:17.018559+00	manager-3	task.rebased	project-2	task_1a2acb1ae7acc277ff324d33e9	{"previous_generation":1,"generation":2,"reason":"The new rules","input_replaced":false,"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
44	2026-12-25 10:14:17.037395+00	contributor-4	attempt.opened	project-2	att_1a2acb1b4cde66101f0940f19f	{"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
81	2026-12-25 10:14:19.265858+00	\N	evaluation.completed	project-2	eval_1a2acb1bce53ba9229c617297f	{"evaluation_id":"eval_1a2acb1bce53ba9229c617297f","submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f","task_id":"task_1a2acb1bc144541831fd18c832"}
82	2026-12-25 10:14:19.265858+00	\N	task.needs_revision	project-2	task_1a2acb1bc144541831fd18c832	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f","task_id":"task_1a2acb1bc144541831fd18c832"}
102	2026-12-25 10:14:20.695935+00	\N	attempt.stalled	project-2	att_1a2acb1c20cc261fa04a6342e5	{"attempt_id":"att_1a2acb1c20cc261fa04a6342e5","task_id":"task_1a2acb1c1fb1d5758e6f4dc0bc","actor":"contributor-4","failure":{"code":"checker_crashed","checker":"script-7@1","message":"script-7@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb1c285b7a58861424729f"}}
103	2026-12-25 10:14:20.746724+00	manager-3	task.created	project-2	task_1a2acb1c34d106b18111d54be2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1c34d106b18111d54be2"}
104	2026-12-25 10:14:20.767736+00	contributor-4	attempt.opened	project-2	att_1a2acb1c360f46e4bbbdfb8008	{"task_id":"task_1a2acb1c34d106b18111d54be2"}
45	2026-12-25 10:14:17.060372+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1b4cde66101f0940f19f	{"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
49	2026-12-25 10:14:17.548302+00	\N	evaluation.completed	project-2	eval_1a2acb1b55672f9f5844272f86	{"evaluation_id":"eval_1a2acb1b55672f9f5844272f86","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
50	2026-12-25 10:14:17.548302+00	\N	task.review_pending	project-2	task_1a2acb1ae7acc277ff324d33e9	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
51	2026-12-25 10:14:17.576668+00	manager-3	submission.reviewed	project-2	sub_1a2acb1b54ebb0ffd5802056fb	{"submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9","decision":"accepted"}
52	2026-12-25 10:14:17.576668+00	manager-3	task.accepted	project-2	task_1a2acb1ae7acc277ff324d33e9	{"previous_status":"review_pending","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
53	2026-12-25 10:14:17.613243+00	manager-3	task.created	project-2	task_1a2acb1b70f3909859bc5e7436	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1b70f3909859bc5e7436"}
54	2026-12-25 10:14:17.637588+00	contributor-4	attempt.opened	project-2	att_1a2acb1b72526e612b1ce03104	{"task_id":"task_1a2acb1b70f3909859bc5e7436"}
55	2026-12-25 10:14:17.671317+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1b72526e612b1ce03104	{"task_id":"task_1a2acb1b70f3909859bc5e7436"}
56	2026-12-25 10:14:17.76181+00	\N	submission.created	project-2	sub_1a2acb1b7a3a121e0c5a5edb5f	{"submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436","attempt_id":"att_1a2acb1b72526e612b1ce03104","archive_digest":"sha256:7cad0c8680cf4c0b9b5b323f5bf7ee3b50180012bfe0911780a12a4b2a0c2820","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
57	2026-12-25 10:14:17.76181+00	\N	task.evaluation_pending	project-2	task_1a2acb1b70f3909859bc5e7436	{"previous_status":"in_progress","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436"}
58	2026-12-25 10:14:17.76181+00	\N	attempt.admitted	project-2	att_1a2acb1b72526e612b1ce03104	{"attempt_id":"att_1a2acb1b72526e612b1ce03104","task_id":"task_1a2acb1b70f3909859bc5e7436","actor":"contributor-4","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f"}
59	2026-12-25 10:14:18.27487+00	\N	evaluation.completed	project-2	eval_1a2acb1b7b101c6b4c111534bf	{"evaluation_id":"eval_1a2acb1b7b101c6b4c111534bf","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436"}
60	2026-12-25 10:14:18.27487+00	\N	task.review_pending	project-2	task_1a2acb1b70f3909859bc5e7436	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436"}
61	2026-12-25 10:14:18.288287+00	manager-3	submission.reviewed	project-2	sub_1a2acb1b7a3a121e0c5a5edb5f	{"submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436","decision":"rejected"}
62	2026-12-25 10:14:18.288287+00	manager-3	task.rejected	project-2	task_1a2acb1b70f3909859bc5e7436	{"previous_status":"review_pending","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436"}
66	2026-12-25 10:14:18.422571+00	\N	submission.created	project-2	sub_1a2acb1ba39b990dc5271602eb	{"submission_id":"sub_1a2acb1ba39b990dc5271602eb","task_id":"task_1a2acb1b9c6c653c27da267394","attempt_id":"att_1a2acb1b9d076edcf1ceb3724e","archive_digest":"sha256:80d7dfb929deb03cd6a0589c3397aaefc26dcd06fe65903fb150ca452fe421e3","manifest_digest":"sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21"}
67	2026-12-25 10:14:18.422571+00	\N	task.evaluation_pending	project-2	task_1a2acb1b9c6c653c27da267394	{"previous_status":"in_progress","submission_id":"sub_1a2acb1ba39b990dc5271602eb","task_id":"task_1a2acb1b9c6c653c27da267394"}
68	2026-12-25 10:14:18.422571+00	\N	attempt.admitted	project-2	att_1a2acb1b9d076edcf1ceb3724e	{"attempt_id":"att_1a2acb1b9d076edcf1ceb3724e","task_id":"task_1a2acb1b9c6c653c27da267394","actor":"contributor-4","submission_id":"sub_1a2acb1ba39b990dc5271602eb"}
83	2026-12-25 10:14:19.31223+00	manager-3	task.created	project-2	task_1a2acb1bdb1fa0af60e7db96f0	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
84	2026-12-25 10:14:19.332057+00	contributor-4	attempt.opened	project-2	att_1a2acb1bdc46d20583420b0a78	{"task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
85	2026-12-25 10:14:19.358963+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1bdc46d20583420b0a78	{"task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
97	2026-12-25 10:14:20.362785+00	\N	evaluation.completed	project-2	eval_1a2acb1c10f0f42b0351232843	{"evaluation_id":"eval_1a2acb1c10f0f42b0351232843","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3"}
98	2026-12-25 10:14:20.362785+00	\N	task.review_pending	project-2	task_1a2acb1c02a80151d344c720d3	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3"}
99	2026-12-25 10:14:20.410821+00	manager-3	task.created	project-2	task_1a2acb1c1fb1d5758e6f4dc0bc	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1c1fb1d5758e6f4dc0bc"}
100	2026-12-25 10:14:20.427121+00	contributor-4	attempt.opened	project-2	att_1a2acb1c20cc261fa04a6342e5	{"task_id":"task_1a2acb1c1fb1d5758e6f4dc0bc"}
101	2026-12-25 10:14:20.47954+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1c20cc261fa04a6342e5	{"task_id":"task_1a2acb1c1fb1d5758e6f4dc0bc"}
108	2026-12-25 10:14:21.320553+00	manager-3	replay.requested	project-2	replay_1a2acb1c58e00ca9ff8f14b208	{"generation":2,"submission_id":"sub_1a2acb1b54ebb0ffd5802056fb"}
46	2026-12-25 10:14:17.162029+00	\N	submission.created	project-2	sub_1a2acb1b54ebb0ffd5802056fb	{"submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9","attempt_id":"att_1a2acb1b4cde66101f0940f19f","archive_digest":"sha256:c17ccf42eb605d8f7f30f4d852de2b9e737774ccbeacb0e928f96379a1814bff","manifest_digest":"sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536"}
47	2026-12-25 10:14:17.162029+00	\N	task.evaluation_pending	project-2	task_1a2acb1ae7acc277ff324d33e9	{"previous_status":"needs_revision","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
48	2026-12-25 10:14:17.162029+00	\N	attempt.admitted	project-2	att_1a2acb1b4cde66101f0940f19f	{"attempt_id":"att_1a2acb1b4cde66101f0940f19f","task_id":"task_1a2acb1ae7acc277ff324d33e9","actor":"contributor-4","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb"}
94	2026-12-25 10:14:20.161298+00	\N	submission.created	project-2	sub_1a2acb1c1026a6ffd739ac48e8	{"submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3","attempt_id":"att_1a2acb1c044b8ef7e9f08e9759","archive_digest":"sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
95	2026-12-25 10:14:20.161298+00	\N	task.evaluation_pending	project-2	task_1a2acb1c02a80151d344c720d3	{"previous_status":"in_progress","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3"}
96	2026-12-25 10:14:20.161298+00	\N	attempt.admitted	project-2	att_1a2acb1c044b8ef7e9f08e9759	{"attempt_id":"att_1a2acb1c044b8ef7e9f08e9759","task_id":"task_1a2acb1c02a80151d344c720d3","actor":"contributor-4","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8"}
105	2026-12-25 10:14:20.819456+00	engineer-1	checker.registered	\N	script-10@1	{"checker":"script-10@1","digest":"sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
106	2026-12-25 10:14:20.854929+00	manager-3	generation.proposed	project-2	project-2/3	{"restored_from":null,"project":"project-2","generation":3,"digest":"sha256:964dc3c45ee13e3108fe59c40a4827dd2c3c73f70f547951aa64dafc6bfe9f09"}
107	2026-12-25 10:14:20.87549+00	manager-3	preview.requested	project-2	preview_1a2acb1c3cbea5608768499b67	{"generation":3}
63	2026-12-25 10:14:18.310661+00	manager-3	task.created	project-2	task_1a2acb1b9c6c653c27da267394	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1b9c6c653c27da267394"}
64	2026-12-25 10:14:18.320733+00	contributor-4	attempt.opened	project-2	att_1a2acb1b9d076edcf1ceb3724e	{"task_id":"task_1a2acb1b9c6c653c27da267394"}
65	2026-12-25 10:14:18.334926+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1b9d076edcf1ceb3724e	{"task_id":"task_1a2acb1b9c6c653c27da267394"}
69	2026-12-25 10:14:18.717527+00	\N	evaluation.stalled	project-2	eval_1a2acb1ba467ef5beb67df1702	{"evaluation_id":"eval_1a2acb1ba467ef5beb67df1702","submission_id":"sub_1a2acb1ba39b990dc5271602eb","task_id":"task_1a2acb1b9c6c653c27da267394","failure":{"code":"checker_crashed","checker":"script-9@1","message":"script-9@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb1ba6a750eca90fbdd544"}}
70	2026-12-25 10:14:18.773545+00	manager-3	task.created	project-2	task_1a2acb1bb97db72aa493ee0cd3	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1bb97db72aa493ee0cd3"}
71	2026-12-25 10:14:18.796138+00	contributor-4	attempt.opened	project-2	att_1a2acb1bbacb7213487c234100	{"task_id":"task_1a2acb1bb97db72aa493ee0cd3"}
72	2026-12-25 10:14:18.8243+00	manager-3	attempt.cancelled	project-2	att_1a2acb1bbacb7213487c234100	{"attempt_id":"att_1a2acb1bbacb7213487c234100","task_id":"task_1a2acb1bb97db72aa493ee0cd3","actor":"contributor-4","reason":"The task was cancelled."}
73	2026-12-25 10:14:18.8243+00	manager-3	task.cancelled	project-2	task_1a2acb1bb97db72aa493ee0cd3	{"previous_status":"in_progress","submission_id":null,"reason":"Not needed","task_id":"task_1a2acb1bb97db72aa493ee0cd3"}
74	2026-12-25 10:14:18.870932+00	manager-3	task.created	project-2	task_1a2acb1bbf7bcb019d85db7857	{"external_id":null,"assignee":null,"generation":2,"task_id":"task_1a2acb1bbf7bcb019d85db7857"}
75	2026-12-25 10:14:18.898776+00	manager-3	task.created	project-2	task_1a2acb1bc144541831fd18c832	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1bc144541831fd18c832"}
76	2026-12-25 10:14:18.924974+00	contributor-4	attempt.opened	project-2	att_1a2acb1bc2d0064a44a97f7c57	{"task_id":"task_1a2acb1bc144541831fd18c832"}
77	2026-12-25 10:14:18.946801+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1bc2d0064a44a97f7c57	{"task_id":"task_1a2acb1bc144541831fd18c832"}
78	2026-12-25 10:14:19.090014+00	\N	submission.created	project-2	sub_1a2acb1bcd37a54b6b7fa3218f	{"submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f","task_id":"task_1a2acb1bc144541831fd18c832","attempt_id":"att_1a2acb1bc2d0064a44a97f7c57","archive_digest":"sha256:7229b0e844c5420b2484b2786464bc7f7c043b40fb0ee252e1def278d7e8ce55","manifest_digest":"sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793"}
79	2026-12-25 10:14:19.090014+00	\N	task.evaluation_pending	project-2	task_1a2acb1bc144541831fd18c832	{"previous_status":"in_progress","submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f","task_id":"task_1a2acb1bc144541831fd18c832"}
80	2026-12-25 10:14:19.090014+00	\N	attempt.admitted	project-2	att_1a2acb1bc2d0064a44a97f7c57	{"attempt_id":"att_1a2acb1bc2d0064a44a97f7c57","task_id":"task_1a2acb1bc144541831fd18c832","actor":"contributor-4","submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f"}
86	2026-12-25 10:14:19.704879+00	\N	submission.created	project-2	sub_1a2acb1bf3b3bf06f9d1e21501	{"submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501","task_id":"task_1a2acb1bdb1fa0af60e7db96f0","attempt_id":"att_1a2acb1bdc46d20583420b0a78","archive_digest":"sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
87	2026-12-25 10:14:19.704879+00	\N	task.evaluation_pending	project-2	task_1a2acb1bdb1fa0af60e7db96f0	{"previous_status":"in_progress","submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501","task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
88	2026-12-25 10:14:19.704879+00	\N	attempt.admitted	project-2	att_1a2acb1bdc46d20583420b0a78	{"attempt_id":"att_1a2acb1bdc46d20583420b0a78","task_id":"task_1a2acb1bdb1fa0af60e7db96f0","actor":"contributor-4","submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501"}
89	2026-12-25 10:14:19.887729+00	\N	evaluation.completed	project-2	eval_1a2acb1bf4b77fa93b1a2b1e39	{"evaluation_id":"eval_1a2acb1bf4b77fa93b1a2b1e39","submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501","task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
90	2026-12-25 10:14:19.887729+00	\N	task.review_pending	project-2	task_1a2acb1bdb1fa0af60e7db96f0	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501","task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
91	2026-12-25 10:14:19.9444+00	manager-3	task.created	project-2	task_1a2acb1c02a80151d344c720d3	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1c02a80151d344c720d3"}
92	2026-12-25 10:14:19.971764+00	contributor-4	attempt.opened	project-2	att_1a2acb1c044b8ef7e9f08e9759	{"task_id":"task_1a2acb1c02a80151d344c720d3"}
93	2026-12-25 10:14:20.006177+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1c044b8ef7e9f08e9759	{"task_id":"task_1a2acb1c02a80151d344c720d3"}
109	2026-12-25 10:14:21.941312+00	manager-3	generation.approved	project-2	project-2/3	{"preview_id":"preview_1a2acb1c3cbea5608768499b67","project":"project-2","generation":3,"digest":"sha256:964dc3c45ee13e3108fe59c40a4827dd2c3c73f70f547951aa64dafc6bfe9f09"}
110	2026-12-25 10:14:21.984777+00	manager-3	generation.proposed	project-2	project-2/4	{"restored_from":1,"project":"project-2","generation":4,"digest":"sha256:90f6cc0a268d1de33dcd189caae01f0438815c6f46d17db651d9915654053e95"}
111	2026-12-25 10:14:22.032267+00	admin	actor.created	\N	proposer-11	{}
112	2026-12-25 10:14:22.032267+00	admin	role.granted	project-2	proposer-11	{"role":"proposer"}
113	2026-12-25 10:14:22.032267+00	admin	token.issued	\N	proposer-11	{"token_id":"tok_1a2acb1c857658f60f9841c1eb"}
114	2026-12-25 10:14:22.063122+00	proposer-11	generation.proposed	project-2	project-2/5	{"restored_from":null,"project":"project-2","generation":5,"digest":"sha256:61d6eaa7eff97fcb7017ba007ae6d9a097c4d263380a837a3dad9b2f0e33d96d"}
115	2026-12-25 10:14:22.094708+00	engineer-1	checker.retired	\N	script-5@1	{"checker":"script-5@1","reason":"Replaced"}
116	2026-12-25 10:14:22.115553+00	engineer-1	checker.suspended	\N	script-6@1	{"checker":"script-6@1","reason":"Replaced"}
117	2026-12-25 10:14:23.169133+00	admin	sign_in_link.issued	\N	admin	{"token_id":"tok_1a2acb1ac836704ee67af0ce60"}
118	2026-12-25 10:14:23.36672+00	manager-3	evaluation.requested	project-2	eval_1a2acb1cd87596b8838099aeea	{"evaluation_id":"eval_1a2acb1cd87596b8838099aeea","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3"}
119	2026-12-25 10:14:23.388222+00	manager-3	preview.requested	project-2	preview_1a2acb1cd9cf6d62732a6d8ab2	{"generation":3}
120	2026-12-25 10:14:23.413469+00	manager-3	preview.cancelled	project-2	preview_1a2acb1cd9cf6d62732a6d8ab2	{}
121	2026-12-25 10:14:23.42553+00	manager-3	preview.requested	project-2	preview_1a2acb1cdc113bd7bd932d8233	{"generation":3}
122	2026-12-25 10:14:23.444252+00	manager-3	task.created	project-2	task_1a2acb1cdd415a9d2583045bb3	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1cdd415a9d2583045bb3"}
123	2026-12-25 10:14:23.45651+00	contributor-4	attempt.opened	project-2	att_1a2acb1cde00a25bed843e07ec	{"task_id":"task_1a2acb1cdd415a9d2583045bb3"}
124	2026-12-25 10:14:23.487451+00	contributor-4	attempt.uploaded	project-2	att_1a2acb1cde00a25bed843e07ec	{"task_id":"task_1a2acb1cdd415a9d2583045bb3"}
125	2026-12-25 10:14:23.501584+00	admin	token.issued	\N	contributor-4	{"token_id":"tok_1a2acb1ce0d8d70b0e8ef17d4a"}
126	2026-12-25 10:14:23.509478+00	admin	token.revoked	\N	contributor-4	{"token_id":"tok_1a2acb1ce0d8d70b0e8ef17d4a"}
127	2026-12-25 10:14:23.518154+00	admin	session.started	\N	admin	{"token_id":"tok_1a2acb1ac836704ee67af0ce60"}
\.

COPY public.bindings (project, generation, "position", phase, entry_digest, config, config_digest, required, feedback, needs_revision) FROM stdin;
project-2	1	0	pre_submit	sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095	{"run":"a"}	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	t	full	f
project-2	1	1	post_submit	sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1	{"run":"c"}	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	t	full	f
project-2	2	0	pre_submit	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	{"run":"a"}	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	t	codes	f
project-2	2	1	pre_submit	sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	{"run":"b"}	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	f	full	f
project-2	2	2	post_submit	sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	{"run":"c"}	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	t	full	t
project-2	3	0	pre_submit	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	{"run":"a"}	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	t	codes	f
project-2	3	1	pre_submit	sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e	{"run":"d"}	sha256:7a992135c3bc719ac3b3357c53a110375161ce651759e86aecbbe5bd96542461	t	full	f
project-2	4	0	pre_submit	sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095	{"run":"a"}	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	t	full	f
project-2	4	1	post_submit	sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1	{"run":"c"}	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	t	full	f
\.

COPY public.blobs (key, state, digest, size, permanent, created_at, expires_at) FROM stdin;
f8bf67f251a5d907076a6856104a8571	live	sha256:88cfb337a49a37a6cb033934839cbc8a8310fbc3fa0669c325ea53cdeff6ae71	19	f	2026-12-25 10:14:15.225326+00	2026-12-26 10:14:15.231941+00
6cbf5eb4d48db8bc8231d424980def99	live	sha256:80d7dfb929deb03cd6a0589c3397aaefc26dcd06fe65903fb150ca452fe421e3	311	t	2026-12-25 10:14:18.327977+00	\N
20d240c8634de0f79312919f3dd9c840	live	sha256:d8c22ff44fb3889127e02a57cf6c17cb515811985b064e49d01442a84e642f1f	309	f	2026-12-25 10:14:15.53044+00	2027-01-24 10:14:15.925665+00
69519e876c7868d16f993f357dd6b461	live	sha256:995346a19a0ddebf0dc09f6cf9fd99e7d3dbc83d3fd2d6bfaa22be993a2b06d9	221	t	2026-12-25 10:14:15.998943+00	\N
879a97554556726c3cd4ba9302584155	live	sha256:7229b0e844c5420b2484b2786464bc7f7c043b40fb0ee252e1def278d7e8ce55	309	t	2026-12-25 10:14:18.939127+00	\N
ec4c67e47ba65263f4686fd93f683ae3	live	sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5	221	t	2026-12-25 10:14:19.348174+00	\N
5c18d4177d6562569cac1e26819293e0	live	sha256:c17ccf42eb605d8f7f30f4d852de2b9e737774ccbeacb0e928f96379a1814bff	309	t	2026-12-25 10:14:17.052342+00	\N
205a28b654928d59b7ddcdd1cd3a20ce	live	sha256:7cad0c8680cf4c0b9b5b323f5bf7ee3b50180012bfe0911780a12a4b2a0c2820	221	t	2026-12-25 10:14:17.659614+00	\N
52c52d8d0540759cd2af28f32ece5873	live	sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5	221	t	2026-12-25 10:14:19.994393+00	\N
ca46ce40101315c80aea31159ba20967	live	sha256:a7c7967ec727e8d3ec518dd38a87323f8d3aac1842b916b8c89098d8e12a8103	311	f	2026-12-25 10:14:20.466063+00	\N
33416798e9982b21a8526c4452f02a8a	live	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	418	t	2026-12-25 10:14:15.172661+00	\N
82debf375d10b9b25a998cc2e247e1df	live	sha256:ff2b43ae22e013942eefc00e73f6028acd889a79dcee09d89a4ab9e1fe42706d	860	t	2026-12-25 10:14:15.195192+00	\N
c3026c2bbfdc56e4ba62dbe79accaa29	live	sha256:a4442fcaec02f957c228d8a415c9af8236dd54da593b25145c77647399194438	199	t	2026-12-25 10:14:15.205751+00	\N
b45fbbca39a64c76ab8f4f12e00ad804	live	sha256:ffa60d69a70a60965e4c7275f1e446c3304106115c9ede5541b87193798697fe	221	f	2026-12-25 10:14:23.483163+00	\N
\.

COPY public.checker_entries (digest, seq, name, document, image_digest, origin, source, registered_by, registered_at) FROM stdin;
sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095	1	script-5@1	{"capability":"script-5","version":"1","phase":"pre_submit","image":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	upload	\N	engineer-1	2026-12-25 10:14:15.298258+00
sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1	2	script-6@1	{"capability":"script-6","version":"1","phase":"post_submit","image":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	upload	\N	engineer-1	2026-12-25 10:14:15.32561+00
sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	3	script-7@1	{"capability":"script-7","version":"1","phase":"pre_submit","image":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	upload	\N	engineer-1	2026-12-25 10:14:16.777875+00
sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	4	script-8@1	{"capability":"script-8","version":"1","phase":"pre_submit","image":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	upload	\N	engineer-1	2026-12-25 10:14:16.842301+00
sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	5	script-9@1	{"capability":"script-9","version":"1","phase":"post_submit","image":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	upload	\N	engineer-1	2026-12-25 10:14:16.866096+00
sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e	6	script-10@1	{"capability":"script-10","version":"1","phase":"pre_submit","image":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	upload	\N	engineer-1	2026-12-25 10:14:20.819456+00
\.

COPY public.checker_retirements (entry_digest) FROM stdin;
sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095
\.

COPY public.checker_suspensions (entry_digest) FROM stdin;
sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1
\.

COPY public.entry_blobs (entry_digest, digest, blob_key) FROM stdin;
sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	33416798e9982b21a8526c4452f02a8a
sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095	sha256:ff2b43ae22e013942eefc00e73f6028acd889a79dcee09d89a4ab9e1fe42706d	82debf375d10b9b25a998cc2e247e1df
sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095	sha256:a4442fcaec02f957c228d8a415c9af8236dd54da593b25145c77647399194438	c3026c2bbfdc56e4ba62dbe79accaa29
sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	33416798e9982b21a8526c4452f02a8a
sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1	sha256:ff2b43ae22e013942eefc00e73f6028acd889a79dcee09d89a4ab9e1fe42706d	82debf375d10b9b25a998cc2e247e1df
sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1	sha256:a4442fcaec02f957c228d8a415c9af8236dd54da593b25145c77647399194438	c3026c2bbfdc56e4ba62dbe79accaa29
sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	33416798e9982b21a8526c4452f02a8a
sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:ff2b43ae22e013942eefc00e73f6028acd889a79dcee09d89a4ab9e1fe42706d	82debf375d10b9b25a998cc2e247e1df
sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a4442fcaec02f957c228d8a415c9af8236dd54da593b25145c77647399194438	c3026c2bbfdc56e4ba62dbe79accaa29
sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	33416798e9982b21a8526c4452f02a8a
sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:ff2b43ae22e013942eefc00e73f6028acd889a79dcee09d89a4ab9e1fe42706d	82debf375d10b9b25a998cc2e247e1df
sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a4442fcaec02f957c228d8a415c9af8236dd54da593b25145c77647399194438	c3026c2bbfdc56e4ba62dbe79accaa29
sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	33416798e9982b21a8526c4452f02a8a
sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:ff2b43ae22e013942eefc00e73f6028acd889a79dcee09d89a4ab9e1fe42706d	82debf375d10b9b25a998cc2e247e1df
sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:a4442fcaec02f957c228d8a415c9af8236dd54da593b25145c77647399194438	c3026c2bbfdc56e4ba62dbe79accaa29
sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	33416798e9982b21a8526c4452f02a8a
sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e	sha256:ff2b43ae22e013942eefc00e73f6028acd889a79dcee09d89a4ab9e1fe42706d	82debf375d10b9b25a998cc2e247e1df
sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e	sha256:a4442fcaec02f957c228d8a415c9af8236dd54da593b25145c77647399194438	c3026c2bbfdc56e4ba62dbe79accaa29
\.

COPY public.evaluations (id, seq, submission_id, status, failure, created_at) FROM stdin;
eval_1a2acb1b1d3b474c93f6d8d478	1	sub_1a2acb1b1cdb30b293e55b0787	completed	\N	2026-12-25 10:14:16.266424+00
eval_1a2acb1b55672f9f5844272f86	2	sub_1a2acb1b54ebb0ffd5802056fb	completed	\N	2026-12-25 10:14:17.162029+00
eval_1a2acb1b7b101c6b4c111534bf	3	sub_1a2acb1b7a3a121e0c5a5edb5f	completed	\N	2026-12-25 10:14:17.76181+00
eval_1a2acb1ba467ef5beb67df1702	4	sub_1a2acb1ba39b990dc5271602eb	stalled	{"code":"checker_crashed","checker":"script-9@1","message":"script-9@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb1ba6a750eca90fbdd544"}	2026-12-25 10:14:18.422571+00
eval_1a2acb1bce53ba9229c617297f	5	sub_1a2acb1bcd37a54b6b7fa3218f	completed	\N	2026-12-25 10:14:19.090014+00
eval_1a2acb1bf4b77fa93b1a2b1e39	6	sub_1a2acb1bf3b3bf06f9d1e21501	completed	\N	2026-12-25 10:14:19.704879+00
eval_1a2acb1c10f0f42b0351232843	7	sub_1a2acb1c1026a6ffd739ac48e8	completed	\N	2026-12-25 10:14:20.161298+00
eval_1a2acb1cd87596b8838099aeea	8	sub_1a2acb1c1026a6ffd739ac48e8	checking	\N	2026-12-25 10:14:23.36672+00
\.

COPY public.events (seq, "position", id, type, "time", project, data) FROM stdin;
1	1	evt_1a2acb1ae05fadee7dcfb6402c	checker.registered	2026-12-25 10:14:15.298258+00	\N	{"checker":"script-5@1","digest":"sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
2	2	evt_1a2acb1ae1fbe1b59ffb63ea67	checker.registered	2026-12-25 10:14:15.32561+00	\N	{"checker":"script-6@1","digest":"sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
3	3	evt_1a2acb1ae3301b1bb8b9e450ab	generation.proposed	2026-12-25 10:14:15.343053+00	project-2	{"restored_from":null,"project":"project-2","generation":1,"digest":"sha256:4238427063893655aaa0a9776e4adc4e9c836ffd83fdeed9b949c84d0957a090"}
4	4	evt_1a2acb1ae4a1349377d44f5aed	generation.approved	2026-12-25 10:14:15.367353+00	project-2	{"preview_id":null,"project":"project-2","generation":1,"digest":"sha256:4238427063893655aaa0a9776e4adc4e9c836ffd83fdeed9b949c84d0957a090"}
5	5	evt_1a2acb1ae55125993d4ad0409e	generation.activated	2026-12-25 10:14:15.37959+00	project-2	{"superseded":null,"project":"project-2","generation":1,"digest":"sha256:4238427063893655aaa0a9776e4adc4e9c836ffd83fdeed9b949c84d0957a090"}
6	6	evt_1a2acb1ae802800a1efb233f82	task.created	2026-12-25 10:14:15.417953+00	project-2	{"external_id":"T-1","assignee":"contributor-4","generation":1,"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
7	7	evt_1a2acb1aeca59ed08c3095015b	attempt.rejected	2026-12-25 10:14:15.495341+00	project-2	{"attempt_id":"att_1a2acb1ae8880e5bf19d44cfc8","task_id":"task_1a2acb1ae7acc277ff324d33e9","actor":"contributor-4"}
8	8	evt_1a2acb1b07e774db72f85df758	attempt.rejected	2026-12-25 10:14:15.925665+00	project-2	{"attempt_id":"att_1a2acb1aedc20ca6042dc3f922","task_id":"task_1a2acb1ae7acc277ff324d33e9","actor":"contributor-4"}
9	9	evt_1a2acb1b1d2709cfdfddc9ea60	submission.created	2026-12-25 10:14:16.266424+00	project-2	{"submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9","attempt_id":"att_1a2acb1b0acb38f10155484d2b","archive_digest":"sha256:995346a19a0ddebf0dc09f6cf9fd99e7d3dbc83d3fd2d6bfaa22be993a2b06d9","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
10	10	evt_1a2acb1b1d37e4a5ae360c7d33	task.evaluation_pending	2026-12-25 10:14:16.266424+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
11	11	evt_1a2acb1b1d7e04ded139c0fa2d	attempt.admitted	2026-12-25 10:14:16.266424+00	project-2	{"attempt_id":"att_1a2acb1b0acb38f10155484d2b","task_id":"task_1a2acb1ae7acc277ff324d33e9","actor":"contributor-4","submission_id":"sub_1a2acb1b1cdb30b293e55b0787"}
12	12	evt_1a2acb1b377812bfa6080d3734	evaluation.completed	2026-12-25 10:14:16.684179+00	project-2	{"evaluation_id":"eval_1a2acb1b1d3b474c93f6d8d478","submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
13	13	evt_1a2acb1b37f9cf15922323e8d0	task.review_pending	2026-12-25 10:14:16.684179+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
14	14	evt_1a2acb1b3aef8d80de88515536	submission.reviewed	2026-12-25 10:14:16.744278+00	project-2	{"submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9","decision":"needs_revision"}
15	15	evt_1a2acb1b3b13b464bc6a95ea34	task.needs_revision	2026-12-25 10:14:16.744278+00	project-2	{"previous_status":"review_pending","submission_id":"sub_1a2acb1b1cdb30b293e55b0787","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
23	23	evt_1a2acb1b55302e750af5a5e652	submission.created	2026-12-25 10:14:17.162029+00	project-2	{"submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9","attempt_id":"att_1a2acb1b4cde66101f0940f19f","archive_digest":"sha256:c17ccf42eb605d8f7f30f4d852de2b9e737774ccbeacb0e928f96379a1814bff","manifest_digest":"sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536"}
24	24	evt_1a2acb1b5557bfaef26c852492	task.evaluation_pending	2026-12-25 10:14:17.162029+00	project-2	{"previous_status":"needs_revision","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
25	25	evt_1a2acb1b55728bc7fa62a11588	attempt.admitted	2026-12-25 10:14:17.162029+00	project-2	{"attempt_id":"att_1a2acb1b4cde66101f0940f19f","task_id":"task_1a2acb1ae7acc277ff324d33e9","actor":"contributor-4","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb"}
38	38	evt_1a2acb1b9c9ec8cafdbe09bf7f	task.created	2026-12-25 10:14:18.310661+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1b9c6c653c27da267394"}
42	42	evt_1a2acb1bb6bdb849256ded8305	evaluation.stalled	2026-12-25 10:14:18.717527+00	project-2	{"evaluation_id":"eval_1a2acb1ba467ef5beb67df1702","submission_id":"sub_1a2acb1ba39b990dc5271602eb","task_id":"task_1a2acb1b9c6c653c27da267394","failure":{"code":"checker_crashed","checker":"script-9@1","message":"script-9@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb1ba6a750eca90fbdd544"}}
43	43	evt_1a2acb1bb9af30c8cf8562ea3b	task.created	2026-12-25 10:14:18.773545+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1bb97db72aa493ee0cd3"}
61	61	evt_1a2acb1c10f8c80ee66e547982	task.evaluation_pending	2026-12-25 10:14:20.161298+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3"}
16	16	evt_1a2acb1b3d8c1daca693317f71	checker.registered	2026-12-25 10:14:16.777875+00	\N	{"checker":"script-7@1","digest":"sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
17	17	evt_1a2acb1b40b3968d0c6e309a7a	checker.registered	2026-12-25 10:14:16.842301+00	\N	{"checker":"script-8@1","digest":"sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
18	18	evt_1a2acb1b428d586c981b13bb3b	checker.registered	2026-12-25 10:14:16.866096+00	\N	{"checker":"script-9@1","digest":"sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
19	19	evt_1a2acb1b46b2d8cb72550a26c0	generation.proposed	2026-12-25 10:14:16.927079+00	project-2	{"restored_from":null,"project":"project-2","generation":2,"digest":"sha256:e7709cbb327c6c3c66c92479eab92bf2c27960653722871a382b5ba0441ec53d"}
20	20	evt_1a2acb1b4873944c9d4482f4a4	generation.approved	2026-12-25 10:14:16.959799+00	project-2	{"preview_id":null,"project":"project-2","generation":2,"digest":"sha256:e7709cbb327c6c3c66c92479eab92bf2c27960653722871a382b5ba0441ec53d"}
21	21	evt_1a2acb1b4a510847c82933d432	generation.activated	2026-12-25 10:14:16.995115+00	project-2	{"superseded":1,"project":"project-2","generation":2,"digest":"sha256:e7709cbb327c6c3c66c92479eab92bf2c27960653722871a382b5ba0441ec53d"}
22	22	evt_1a2acb1b4be677dde2589bceff	task.rebased	2026-12-25 10:14:17.018559+00	project-2	{"previous_generation":1,"generation":2,"reason":"The new rules","input_replaced":false,"task_id":"task_1a2acb1ae7acc277ff324d33e9"}
26	26	evt_1a2acb1b6cea25dc62b2bb31b3	evaluation.completed	2026-12-25 10:14:17.548302+00	project-2	{"evaluation_id":"eval_1a2acb1b55672f9f5844272f86","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
27	27	evt_1a2acb1b6cf87644e4f835f58d	task.review_pending	2026-12-25 10:14:17.548302+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
28	28	evt_1a2acb1b6eaa246ff865ac6f1b	submission.reviewed	2026-12-25 10:14:17.576668+00	project-2	{"submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9","decision":"accepted"}
29	29	evt_1a2acb1b6ef5965f7c0280e025	task.accepted	2026-12-25 10:14:17.576668+00	project-2	{"previous_status":"review_pending","submission_id":"sub_1a2acb1b54ebb0ffd5802056fb","task_id":"task_1a2acb1ae7acc277ff324d33e9"}
30	30	evt_1a2acb1b715eb928fa8ce44390	task.created	2026-12-25 10:14:17.613243+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1b70f3909859bc5e7436"}
31	31	evt_1a2acb1b7afd55d33338f94cff	submission.created	2026-12-25 10:14:17.76181+00	project-2	{"submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436","attempt_id":"att_1a2acb1b72526e612b1ce03104","archive_digest":"sha256:7cad0c8680cf4c0b9b5b323f5bf7ee3b50180012bfe0911780a12a4b2a0c2820","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
32	32	evt_1a2acb1b7af0fa707bc163f228	task.evaluation_pending	2026-12-25 10:14:17.76181+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436"}
33	33	evt_1a2acb1b7b4f89abf00d9e2ca7	attempt.admitted	2026-12-25 10:14:17.76181+00	project-2	{"attempt_id":"att_1a2acb1b72526e612b1ce03104","task_id":"task_1a2acb1b70f3909859bc5e7436","actor":"contributor-4","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f"}
34	34	evt_1a2acb1b9a4d93232747661da2	evaluation.completed	2026-12-25 10:14:18.27487+00	project-2	{"evaluation_id":"eval_1a2acb1b7b101c6b4c111534bf","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436"}
35	35	evt_1a2acb1b9a49053d8d754f77e4	task.review_pending	2026-12-25 10:14:18.27487+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436"}
36	36	evt_1a2acb1b9b06c310492064afe4	submission.reviewed	2026-12-25 10:14:18.288287+00	project-2	{"submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436","decision":"rejected"}
37	37	evt_1a2acb1b9b22f264d8ac4d91e9	task.rejected	2026-12-25 10:14:18.288287+00	project-2	{"previous_status":"review_pending","submission_id":"sub_1a2acb1b7a3a121e0c5a5edb5f","task_id":"task_1a2acb1b70f3909859bc5e7436"}
39	39	evt_1a2acb1ba454aa2cbc4beb04b2	submission.created	2026-12-25 10:14:18.422571+00	project-2	{"submission_id":"sub_1a2acb1ba39b990dc5271602eb","task_id":"task_1a2acb1b9c6c653c27da267394","attempt_id":"att_1a2acb1b9d076edcf1ceb3724e","archive_digest":"sha256:80d7dfb929deb03cd6a0589c3397aaefc26dcd06fe65903fb150ca452fe421e3","manifest_digest":"sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21"}
40	40	evt_1a2acb1ba46d45f2c0c9d8081c	task.evaluation_pending	2026-12-25 10:14:18.422571+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb1ba39b990dc5271602eb","task_id":"task_1a2acb1b9c6c653c27da267394"}
51	51	evt_1a2acb1bd8b91d6605dc99a365	evaluation.completed	2026-12-25 10:14:19.265858+00	project-2	{"evaluation_id":"eval_1a2acb1bce53ba9229c617297f","submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f","task_id":"task_1a2acb1bc144541831fd18c832"}
52	52	evt_1a2acb1bd9177c9d7d8ee31fe2	task.needs_revision	2026-12-25 10:14:19.265858+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f","task_id":"task_1a2acb1bc144541831fd18c832"}
66	66	evt_1a2acb1c31bdab854b330f581e	attempt.stalled	2026-12-25 10:14:20.695935+00	project-2	{"attempt_id":"att_1a2acb1c20cc261fa04a6342e5","task_id":"task_1a2acb1c1fb1d5758e6f4dc0bc","actor":"contributor-4","failure":{"code":"checker_crashed","checker":"script-7@1","message":"script-7@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb1c285b7a58861424729f"}}
67	67	evt_1a2acb1c34f183631840e5ffff	task.created	2026-12-25 10:14:20.746724+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1c34d106b18111d54be2"}
44	44	evt_1a2acb1bbcb5afc17b61d0ff8d	attempt.cancelled	2026-12-25 10:14:18.8243+00	project-2	{"attempt_id":"att_1a2acb1bbacb7213487c234100","task_id":"task_1a2acb1bb97db72aa493ee0cd3","actor":"contributor-4","reason":"The task was cancelled."}
45	45	evt_1a2acb1bbcc77b7c5dfe661858	task.cancelled	2026-12-25 10:14:18.8243+00	project-2	{"previous_status":"in_progress","submission_id":null,"reason":"Not needed","task_id":"task_1a2acb1bb97db72aa493ee0cd3"}
46	46	evt_1a2acb1bbfb70291a3924f0610	task.created	2026-12-25 10:14:18.870932+00	project-2	{"external_id":null,"assignee":null,"generation":2,"task_id":"task_1a2acb1bbf7bcb019d85db7857"}
47	47	evt_1a2acb1bc1ea6722b8bab5a1c9	task.created	2026-12-25 10:14:18.898776+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1bc144541831fd18c832"}
41	41	evt_1a2acb1ba47a1dcffa63d530ce	attempt.admitted	2026-12-25 10:14:18.422571+00	project-2	{"attempt_id":"att_1a2acb1b9d076edcf1ceb3724e","task_id":"task_1a2acb1b9c6c653c27da267394","actor":"contributor-4","submission_id":"sub_1a2acb1ba39b990dc5271602eb"}
53	53	evt_1a2acb1bdb5fd7c6227e7afc64	task.created	2026-12-25 10:14:19.31223+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
60	60	evt_1a2acb1c10f396470b0d850536	submission.created	2026-12-25 10:14:20.161298+00	project-2	{"submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3","attempt_id":"att_1a2acb1c044b8ef7e9f08e9759","archive_digest":"sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
62	62	evt_1a2acb1c110a90cecfe741fcc7	attempt.admitted	2026-12-25 10:14:20.161298+00	project-2	{"attempt_id":"att_1a2acb1c044b8ef7e9f08e9759","task_id":"task_1a2acb1c02a80151d344c720d3","actor":"contributor-4","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8"}
68	68	evt_1a2acb1c398f00329a3752cd45	checker.registered	2026-12-25 10:14:20.819456+00	\N	{"checker":"script-10@1","digest":"sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","source":null}
69	69	evt_1a2acb1c3c0b2f6f482595aff7	generation.proposed	2026-12-25 10:14:20.854929+00	project-2	{"restored_from":null,"project":"project-2","generation":3,"digest":"sha256:964dc3c45ee13e3108fe59c40a4827dd2c3c73f70f547951aa64dafc6bfe9f09"}
63	63	evt_1a2acb1c1ccce77c5bfc0e2e23	evaluation.completed	2026-12-25 10:14:20.362785+00	project-2	{"evaluation_id":"eval_1a2acb1c10f0f42b0351232843","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3"}
64	64	evt_1a2acb1c1cc7d24161aeb25da0	task.review_pending	2026-12-25 10:14:20.362785+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3"}
65	65	evt_1a2acb1c1fc17af40b19640673	task.created	2026-12-25 10:14:20.410821+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1c1fb1d5758e6f4dc0bc"}
48	48	evt_1a2acb1bcdf999c0c21bfd03ee	submission.created	2026-12-25 10:14:19.090014+00	project-2	{"submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f","task_id":"task_1a2acb1bc144541831fd18c832","attempt_id":"att_1a2acb1bc2d0064a44a97f7c57","archive_digest":"sha256:7229b0e844c5420b2484b2786464bc7f7c043b40fb0ee252e1def278d7e8ce55","manifest_digest":"sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793"}
49	49	evt_1a2acb1bce5d891a800c9e401f	task.evaluation_pending	2026-12-25 10:14:19.090014+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f","task_id":"task_1a2acb1bc144541831fd18c832"}
50	50	evt_1a2acb1bcf06f33b895fadedb1	attempt.admitted	2026-12-25 10:14:19.090014+00	project-2	{"attempt_id":"att_1a2acb1bc2d0064a44a97f7c57","task_id":"task_1a2acb1bc144541831fd18c832","actor":"contributor-4","submission_id":"sub_1a2acb1bcd37a54b6b7fa3218f"}
54	54	evt_1a2acb1bf4861a6baaebe6c51a	submission.created	2026-12-25 10:14:19.704879+00	project-2	{"submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501","task_id":"task_1a2acb1bdb1fa0af60e7db96f0","attempt_id":"att_1a2acb1bdc46d20583420b0a78","archive_digest":"sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
55	55	evt_1a2acb1bf4b47ab597df3c3897	task.evaluation_pending	2026-12-25 10:14:19.704879+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501","task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
56	56	evt_1a2acb1bf4e1d36ec277543147	attempt.admitted	2026-12-25 10:14:19.704879+00	project-2	{"attempt_id":"att_1a2acb1bdc46d20583420b0a78","task_id":"task_1a2acb1bdb1fa0af60e7db96f0","actor":"contributor-4","submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501"}
57	57	evt_1a2acb1bff22a1c4c890e9ce60	evaluation.completed	2026-12-25 10:14:19.887729+00	project-2	{"evaluation_id":"eval_1a2acb1bf4b77fa93b1a2b1e39","submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501","task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
58	58	evt_1a2acb1bff5dbe2f5981d7af78	task.review_pending	2026-12-25 10:14:19.887729+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb1bf3b3bf06f9d1e21501","task_id":"task_1a2acb1bdb1fa0af60e7db96f0"}
59	59	evt_1a2acb1c037ca676cf86972b4d	task.created	2026-12-25 10:14:19.9444+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1c02a80151d344c720d3"}
70	70	evt_1a2acb1c80b67d8914a6ae2909	generation.approved	2026-12-25 10:14:21.941312+00	project-2	{"preview_id":"preview_1a2acb1c3cbea5608768499b67","project":"project-2","generation":3,"digest":"sha256:964dc3c45ee13e3108fe59c40a4827dd2c3c73f70f547951aa64dafc6bfe9f09"}
71	71	evt_1a2acb1c82d169cf5f8319eaae	generation.proposed	2026-12-25 10:14:21.984777+00	project-2	{"restored_from":1,"project":"project-2","generation":4,"digest":"sha256:90f6cc0a268d1de33dcd189caae01f0438815c6f46d17db651d9915654053e95"}
72	72	evt_1a2acb1c877c1ec0161e46e568	generation.proposed	2026-12-25 10:14:22.063122+00	project-2	{"restored_from":null,"project":"project-2","generation":5,"digest":"sha256:61d6eaa7eff97fcb7017ba007ae6d9a097c4d263380a837a3dad9b2f0e33d96d"}
73	73	evt_1a2acb1c893fdc07dec8112d90	checker.retired	2026-12-25 10:14:22.094708+00	\N	{"checker":"script-5@1","reason":"Replaced"}
74	74	evt_1a2acb1c8a60105c6e244af5a2	checker.suspended	2026-12-25 10:14:22.115553+00	\N	{"checker":"script-6@1","reason":"Replaced"}
75	75	evt_1a2acb1cd897d00595f13d7645	evaluation.requested	2026-12-25 10:14:23.36672+00	project-2	{"evaluation_id":"eval_1a2acb1cd87596b8838099aeea","submission_id":"sub_1a2acb1c1026a6ffd739ac48e8","task_id":"task_1a2acb1c02a80151d344c720d3"}
76	76	evt_1a2acb1cdd6b23b21e0ca5f5b5	task.created	2026-12-25 10:14:23.444252+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb1cdd415a9d2583045bb3"}
\.

COPY public.generations (project, number, digest, document, status, restored_from, proposed_by, proposed_at) FROM stdin;
project-2	1	sha256:4238427063893655aaa0a9776e4adc4e9c836ffd83fdeed9b949c84d0957a090	{"project":"project-2","number":1,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"post_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-5@1","entry_digest":"sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[{"requirement_ids":["r1"],"checker":"script-6@1","entry_digest":"sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config":{"run":"c"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"capability_suggestions":[],"findings":[],"human_review_required":true}	superseded	\N	manager-3	2026-12-25 10:14:15.343053+00
project-2	2	sha256:e7709cbb327c6c3c66c92479eab92bf2c27960653722871a382b5ba0441ec53d	{"project":"project-2","number":2,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"pre_submit","title":"A rule","required":false},{"id":"r2","stage":"post_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-7@1","entry_digest":"sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"codes"},{"requirement_ids":["r1"],"checker":"script-8@1","entry_digest":"sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config":{"run":"b"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[{"requirement_ids":["r2"],"checker":"script-9@1","entry_digest":"sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config":{"run":"c"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full","on_failure":"needs_revision"}],"capability_suggestions":[],"findings":[],"human_review_required":true}	active	\N	manager-3	2026-12-25 10:14:16.927079+00
project-2	3	sha256:964dc3c45ee13e3108fe59c40a4827dd2c3c73f70f547951aa64dafc6bfe9f09	{"project":"project-2","number":3,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"pre_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-7@1","entry_digest":"sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"codes"},{"requirement_ids":["r1"],"checker":"script-10@1","entry_digest":"sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config":{"run":"d"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[],"capability_suggestions":[],"findings":[],"human_review_required":true}	approved	\N	manager-3	2026-12-25 10:14:20.854929+00
project-2	4	sha256:90f6cc0a268d1de33dcd189caae01f0438815c6f46d17db651d9915654053e95	{"project":"project-2","number":4,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"post_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-5@1","entry_digest":"sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[{"requirement_ids":["r1"],"checker":"script-6@1","entry_digest":"sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1","image_digest":"sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb","config":{"run":"c"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"capability_suggestions":[],"findings":[],"human_review_required":true}	proposed	1	manager-3	2026-12-25 10:14:21.984777+00
project-2	5	sha256:61d6eaa7eff97fcb7017ba007ae6d9a097c4d263380a837a3dad9b2f0e33d96d	{"project":"project-2","number":5,"requirements":[{"id":"tone","stage":"pre_submit","title":"Reads well","required":true}],"pre_submit_bindings":[],"post_submit_bindings":[],"capability_suggestions":[{"requirement_id":"tone","stage":"pre_submit","title":"Reads well","capability":"tone"}],"findings":[],"human_review_required":true}	proposed	\N	proposer-11	2026-12-25 10:14:22.063122+00
\.

COPY public.image_blobs (digest, blob_key) FROM stdin;
sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	33416798e9982b21a8526c4452f02a8a
sha256:ff2b43ae22e013942eefc00e73f6028acd889a79dcee09d89a4ab9e1fe42706d	82debf375d10b9b25a998cc2e247e1df
sha256:a4442fcaec02f957c228d8a415c9af8236dd54da593b25145c77647399194438	c3026c2bbfdc56e4ba62dbe79accaa29
sha256:88cfb337a49a37a6cb033934839cbc8a8310fbc3fa0669c325ea53cdeff6ae71	f8bf67f251a5d907076a6856104a8571
\.

COPY public.inquiries (id, seq, purpose, project, generation, submission_id, requested_by, created_at, cancelled) FROM stdin;
preview_1a2acb1c3cbea5608768499b67	1	preview	project-2	3	\N	manager-3	2026-12-25 10:14:20.87549+00	f
replay_1a2acb1c58e00ca9ff8f14b208	2	replay	project-2	2	sub_1a2acb1b54ebb0ffd5802056fb	manager-3	2026-12-25 10:14:21.320553+00	f
preview_1a2acb1cd9cf6d62732a6d8ab2	3	preview	project-2	3	\N	manager-3	2026-12-25 10:14:23.388222+00	t
preview_1a2acb1cdc113bd7bd932d8233	4	preview	project-2	3	\N	manager-3	2026-12-25 10:14:23.42553+00	f
\.

COPY public.jobs (id, kind, subject, project, actor, priority, run_at, waits_for, fence, holder, node, leased_at, interrupted, stalls, crashes, created_at) FROM stdin;
2	intake	att_1a2acb1ae8880e5bf19d44cfc8	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:14:15.470863+00	0	0	0	2026-12-25 10:14:15.463954+00
3	intake	att_1a2acb1aedc20ca6042dc3f922	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:14:15.5529+00	0	0	0	2026-12-25 10:14:15.542712+00
4	intake	att_1a2acb1b0acb38f10155484d2b	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:14:16.024801+00	0	0	0	2026-12-25 10:14:16.012173+00
5	evaluation	eval_1a2acb1b1d3b474c93f6d8d478	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:14:16.284209+00	0	0	0	2026-12-25 10:14:16.266424+00
6	intake	att_1a2acb1b4cde66101f0940f19f	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:14:17.071641+00	0	0	0	2026-12-25 10:14:17.060372+00
7	evaluation	eval_1a2acb1b55672f9f5844272f86	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:14:17.178988+00	0	0	0	2026-12-25 10:14:17.162029+00
8	intake	att_1a2acb1b72526e612b1ce03104	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 10:14:17.677417+00	0	0	0	2026-12-25 10:14:17.671317+00
9	evaluation	eval_1a2acb1b7b101c6b4c111534bf	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:14:17.791714+00	0	0	0	2026-12-25 10:14:17.76181+00
10	intake	att_1a2acb1b9d076edcf1ceb3724e	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:14:18.341751+00	0	0	0	2026-12-25 10:14:18.334926+00
11	evaluation	eval_1a2acb1ba467ef5beb67df1702	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:14:18.448869+00	0	0	1	2026-12-25 10:14:18.422571+00
12	intake	att_1a2acb1bc2d0064a44a97f7c57	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:14:18.960309+00	0	0	0	2026-12-25 10:14:18.946801+00
13	evaluation	eval_1a2acb1bce53ba9229c617297f	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:14:19.131129+00	0	0	0	2026-12-25 10:14:19.090014+00
14	intake	att_1a2acb1bdc46d20583420b0a78	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:14:19.393244+00	0	0	0	2026-12-25 10:14:19.358963+00
15	evaluation	eval_1a2acb1bf4b77fa93b1a2b1e39	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:14:19.73776+00	0	0	0	2026-12-25 10:14:19.704879+00
16	intake	att_1a2acb1c044b8ef7e9f08e9759	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 10:14:20.033566+00	0	0	0	2026-12-25 10:14:20.006177+00
17	evaluation	eval_1a2acb1c10f0f42b0351232843	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:14:20.187071+00	0	0	0	2026-12-25 10:14:20.161298+00
18	intake	att_1a2acb1c20cc261fa04a6342e5	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:14:20.485954+00	0	0	1	2026-12-25 10:14:20.47954+00
20	rerun	rerun_1a2acb1c3dc793688a58096008	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 10:14:20.921061+00	0	0	0	2026-12-25 10:14:20.87549+00
19	rerun	rerun_1a2acb1c3dcaabe9be5d8f8524	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 10:14:20.920018+00	0	0	0	2026-12-25 10:14:20.87549+00
22	rerun	rerun_1a2acb1c5a162e648e1518c98c	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 10:14:21.387455+00	0	0	0	2026-12-25 10:14:21.320553+00
21	rerun	rerun_1a2acb1c59d1fec1aaaf4f2919	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 10:14:21.37463+00	0	0	0	2026-12-25 10:14:21.320553+00
1	webhook	hook_1a2acb1ae6a8c0e2ebec6c3e0b		hook_1a2acb1ae6a8c0e2ebec6c3e0b	2	2026-12-25 10:14:23.180255+00	\N	14	\N	recorded	2026-12-25 10:14:21.315729+00	0	0	0	2026-12-25 10:14:15.402783+00
23	evaluation	eval_1a2acb1cd87596b8838099aeea	project-2	contributor-4	1	2026-12-25 10:14:23.36672+00	\N	0	\N	\N	\N	0	0	0	2026-12-25 10:14:23.36672+00
24	rerun	rerun_1a2acb1cda1ce02de3fb670b0e	project-2	manager-3	2	\N	\N	1	\N	\N	\N	0	0	0	2026-12-25 10:14:23.388222+00
25	rerun	rerun_1a2acb1cdc36bad273fc1a0986	project-2	manager-3	2	2026-12-25 10:14:23.42553+00	\N	0	\N	\N	\N	0	0	0	2026-12-25 10:14:23.42553+00
26	intake	att_1a2acb1cde00a25bed843e07ec	project-2	contributor-4	0	2026-12-25 10:14:23.487451+00	\N	0	\N	\N	\N	0	0	0	2026-12-25 10:14:23.487451+00
\.

COPY public.nodes (name, role, version, workers, ready, launcher_ready, started_at, seen_at) FROM stdin;
recorded	api	0.1.0	0	t	\N	2026-12-25 10:14:23.077856+00	2026-12-25 10:14:23.154856+00
\.

COPY public.projects (slug, seq, title, created_at) FROM stdin;
project-2	1	A project	2026-12-25 10:14:15.247406+00
\.

COPY public.receipts (submission_id, key_id, envelope, signed_at) FROM stdin;
sub_1a2acb1b1cdb30b293e55b0787	sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE0OjE2LjI2NloiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjFiMGFjYjM4ZjEwMTU1NDg0ZDJiIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6NDIzODQyNzA2Mzg5MzY1NWFhYTBhOTc3NmU0YWRjNGU5YzgzNmZmZDgzZmRlZWQ5Yjk0OWM4NGQwOTU3YTA5MCIsIm51bWJlciI6MX0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC01QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzhmYjJjZGJkYjU5MzMwNDE2ZDFjZWU4NzYwN2E0NDhlYmQ4ZWQ2ZDQ1Njg2NDdmNGY5M2YzNjc3MmM4MTA5NSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWIxMDQwMGYyNmFhMTBmOWI5MTgiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjpmZjAxZDdiNTJmOGQ2NTYxMmIyOTA2YjIzODk0OWM0OGM0Zjg1YzRjM2VhMDQyNjJiNDg4ZDJlY2FlYmM2MDQ0IiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9XSwic3VibWlzc2lvbl9pZCI6InN1Yl8xYTJhY2IxYjFjZGIzMGIyOTNlNTViMDc4NyIsInRhc2tfaWQiOiJ0YXNrXzFhMmFjYjFhZTdhY2MyNzdmZjMyNGQzM2U5In0sInByZWRpY2F0ZVR5cGUiOiJ1cm46Y2hlY2twb3N0OmFkbWlzc2lvbjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiI5OTUzNDZhMTlhMGRkZWJmMGRjMDlmNmNmOWZkOTllN2QzZGJjODNkM2ZkMmQ2YmZhYTIyYmU5OTNhMmIwNmQ5In0sIm5hbWUiOiJhcmNoaXZlIn0seyJkaWdlc3QiOnsic2hhMjU2IjoiZTg1ZDU0YTBjNTgzNDRkNDY3NmIwN2NlMDg1ZWY0MTRhMDAyZWM4OWViMzMzNmJlNDZhNjk5OTIyMjc2Zjk1YiJ9LCJuYW1lIjoibWFuaWZlc3QifV19","signatures":[{"keyid":"sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc","sig":"phLz9XEVDvlOBUqBqtu7Pb56sCIt+7VyrGQ6CM2IhQXGLakFGYcKmAEOtDWYhkeunDehHl223z+CkIiVxb6qDA=="}]}	2026-12-25 10:14:16.34326+00
sub_1a2acb1b54ebb0ffd5802056fb	sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE0OjE3LjE2MloiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjFiNGNkZTY2MTAxZjA5NDBmMTlmIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6ZTc3MDljYmIzMjdjNmMzYzY2YzkyNDc5ZWFiOTJiZjJjMjc5NjA2NTM3MjI4NzFhMzgyYjViYTA0NDFlYzUzZCIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjoic3ViXzFhMmFjYjFiMWNkYjMwYjI5M2U1NWIwNzg3IiwicHJvamVjdCI6InByb2plY3QtMiIsInJ1bnMiOlt7ImNoZWNrZXIiOiJzY3JpcHQtN0AxIiwiY29uZmlnX2RpZ2VzdCI6InNoYTI1Njo2NTNhMTVjN2I1NTIyN2JlMjliZTJiMTE1NmNlOWI3ZDFhZTU3M2FjNjE5YjI2ZDcwODBmMGJhNGE0ZmJhYzllIiwiZW50cnlfZGlnZXN0Ijoic2hhMjU2OjE0NTM1Yjg2NWFjMzAzOWNkZjc0NjAyNTlmYTdjZTEyNmU1ZDRlZWE1YWQ3MTMzNjllZTdiNTUwMTU5YTVmZWQiLCJmYWlsdXJlX2NvZGUiOm51bGwsImlkIjoicnVuXzFhMmFjYjFiNTA4YzY3NGQ1MTlhZTJlZWMyIiwiaW1hZ2VfZGlnZXN0Ijoic2hhMjU2OmE3MTU0MGRlODBkMDAzZGUyMWYzYzZjNmQwZmQyY2YxYWNmMTZkZDY3MGU5NGQwOTQ1YjQ2ZWYzNWRkOGQxYmIiLCJpbnB1dF9kaWdlc3QiOiJzaGEyNTY6NDQxMzZmYTM1NWIzNjc4YTExNDZhZDE2ZjdlODY0OWU5NGZiNGZjMjFmZTc3ZTgzMTBjMDYwZjYxY2FhZmY4YSIsImlzb2xhdGlvbiI6Imd2aXNvciIsIm5ldHdvcmsiOiJub25lIiwib3V0Y29tZSI6InBhc3NlZCIsInBhY2tldF9kaWdlc3QiOiJzaGEyNTY6YTdjNTQzNTllNGVkNWQ5M2VjZjA5M2JjMmVkZjllZTgwNDI4ZTI5NGM2Zjg0ZTFkZjRmMDRhZDFiNjNkMTRmZCIsInJlcXVpcmVkIjp0cnVlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifSx7ImNoZWNrZXIiOiJzY3JpcHQtOEAxIiwiY29uZmlnX2RpZ2VzdCI6InNoYTI1NjplNjhlYTQzODVhNTJiYThiZDI2MmFiZjg2ZWI5YjliZjBhNTExZWQwYmQ3OGNmMGY2ZDQ5NzQyNTIxMDJkYjE3IiwiZW50cnlfZGlnZXN0Ijoic2hhMjU2OjI3YzFiYjk2NTdkMjAwMjczZDZkMTg3NjI5MWM1N2U2NGY2N2NhYTY4MDBlNGVkMjc1M2M3NTAyYjk0OWNjMDciLCJmYWlsdXJlX2NvZGUiOm51bGwsImlkIjoicnVuXzFhMmFjYjFiNTA4MDgzNmI4YmM0MTE3MGU5IiwiaW1hZ2VfZGlnZXN0Ijoic2hhMjU2OmE3MTU0MGRlODBkMDAzZGUyMWYzYzZjNmQwZmQyY2YxYWNmMTZkZDY3MGU5NGQwOTQ1YjQ2ZWYzNWRkOGQxYmIiLCJpbnB1dF9kaWdlc3QiOiJzaGEyNTY6NDQxMzZmYTM1NWIzNjc4YTExNDZhZDE2ZjdlODY0OWU5NGZiNGZjMjFmZTc3ZTgzMTBjMDYwZjYxY2FhZmY4YSIsImlzb2xhdGlvbiI6Imd2aXNvciIsIm5ldHdvcmsiOiJub25lIiwib3V0Y29tZSI6ImZhaWxlZCIsInBhY2tldF9kaWdlc3QiOiJzaGEyNTY6YTdjNTQzNTllNGVkNWQ5M2VjZjA5M2JjMmVkZjllZTgwNDI4ZTI5NGM2Zjg0ZTFkZjRmMDRhZDFiNjNkMTRmZCIsInJlcXVpcmVkIjpmYWxzZSwicmVzdWx0X2RpZ2VzdCI6InNoYTI1Njo4ZmJhNDE5NWE3M2M5NzkyMzI3NmJjM2Q1ZWEzMzY1NDczOWI2NTA2M2MyODI5MTk0NWMxMjY2M2FjYzk2MjZkIn1dLCJzdWJtaXNzaW9uX2lkIjoic3ViXzFhMmFjYjFiNTRlYmIwZmZkNTgwMjA1NmZiIiwidGFza19pZCI6InRhc2tfMWEyYWNiMWFlN2FjYzI3N2ZmMzI0ZDMzZTkifSwicHJlZGljYXRlVHlwZSI6InVybjpjaGVja3Bvc3Q6YWRtaXNzaW9uOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6ImMxN2NjZjQyZWI2MDVkOGY3ZjMwZjRkODUyZGUyYjllNzM3Nzc0Y2NiZWFjYjBlOTI4Zjk2Mzc5YTE4MTRiZmYifSwibmFtZSI6ImFyY2hpdmUifSx7ImRpZ2VzdCI6eyJzaGEyNTYiOiJkOWQ4OWYyYWRhNjI5NmI2MjcyZGIxZTAyNThmODNkZGI3YTAwMzU4YTMyMDNlZjc4YjM0NzMzZjA5Mzc0NTM2In0sIm5hbWUiOiJtYW5pZmVzdCJ9XX0=","signatures":[{"keyid":"sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc","sig":"XmjUgNCHMZu/PzPg502DSM/jtJIvq4pOyEM4TPS73/Jr99RmznIPxRm3vGEzEbMUx0BjiPfaYcuyJMMEEBrYAA=="}]}	2026-12-25 10:14:17.244414+00
sub_1a2acb1b7a3a121e0c5a5edb5f	sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE0OjE3Ljc2MVoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjFiNzI1MjZlNjEyYjFjZTAzMTA0IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6ZTc3MDljYmIzMjdjNmMzYzY2YzkyNDc5ZWFiOTJiZjJjMjc5NjA2NTM3MjI4NzFhMzgyYjViYTA0NDFlYzUzZCIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MTQ1MzViODY1YWMzMDM5Y2RmNzQ2MDI1OWZhN2NlMTI2ZTVkNGVlYTVhZDcxMzM2OWVlN2I1NTAxNTlhNWZlZCIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWI3NjhjMDE3ZTM0MmYwOWUxYjciLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MjdjMWJiOTY1N2QyMDAyNzNkNmQxODc2MjkxYzU3ZTY0ZjY3Y2FhNjgwMGU0ZWQyNzUzYzc1MDJiOTQ5Y2MwNyIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWI3NjhkY2E1N2M0YWUzMTExMWIiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiMWI3YTNhMTIxZTBjNWE1ZWRiNWYiLCJ0YXNrX2lkIjoidGFza18xYTJhY2IxYjcwZjM5MDk4NTliYzVlNzQzNiJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiN2NhZDBjODY4MGNmNGMwYjliNWIzMjNmNWJmN2VlM2I1MDE4MDAxMmJmZTA5MTE3ODBhMTJhNGIyYTBjMjgyMCJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6ImU4NWQ1NGEwYzU4MzQ0ZDQ2NzZiMDdjZTA4NWVmNDE0YTAwMmVjODllYjMzMzZiZTQ2YTY5OTkyMjI3NmY5NWIifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc","sig":"szjJddQbLBMJ/ZXJ1jRiJsF3aDHMVpKMn2+lYH4GIaoBei3J84tntvy5jNnmJAevYpkWbkOAj+CovFFHm0vdAA=="}]}	2026-12-25 10:14:17.972117+00
sub_1a2acb1ba39b990dc5271602eb	sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE0OjE4LjQyMloiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjFiOWQwNzZlZGNmMWNlYjM3MjRlIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6ZTc3MDljYmIzMjdjNmMzYzY2YzkyNDc5ZWFiOTJiZjJjMjc5NjA2NTM3MjI4NzFhMzgyYjViYTA0NDFlYzUzZCIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MTQ1MzViODY1YWMzMDM5Y2RmNzQ2MDI1OWZhN2NlMTI2ZTVkNGVlYTVhZDcxMzM2OWVlN2I1NTAxNTlhNWZlZCIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWI5ZmMyMzFhMDcyZWFlYzBiYTgiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MjdjMWJiOTY1N2QyMDAyNzNkNmQxODc2MjkxYzU3ZTY0ZjY3Y2FhNjgwMGU0ZWQyNzUzYzc1MDJiOTQ5Y2MwNyIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWI5ZmMxNDZkZTZjNjZkYmI5ZjgiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiMWJhMzliOTkwZGM1MjcxNjAyZWIiLCJ0YXNrX2lkIjoidGFza18xYTJhY2IxYjljNmM2NTNjMjdkYTI2NzM5NCJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiODBkN2RmYjkyOWRlYjAzY2Q2YTA1ODljMzM5N2FhZWZjMjZkY2QwNmZlNjU5MDNmYjE1MGNhNDUyZmU0MjFlMyJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6IjQ0MWFlMmVlMDFlOTJhNzEyODU0NWMxN2FhNmVjNzI5YTM2NmRlMTE4Njg5ZjEyMWEyODAxNTJiODgzMDFjMjEifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc","sig":"qIqv7KlDTNrfjDb/HLbbrRxoow/26VHzHsA5DHf/xfNyiOgMx9GD7A50okqUNRhLWd6ncYmwDrK/X8FpSKaHCw=="}]}	2026-12-25 10:14:18.491233+00
sub_1a2acb1bcd37a54b6b7fa3218f	sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE0OjE5LjA5MFoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjFiYzJkMDA2NGE0NGE5N2Y3YzU3IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6ZTc3MDljYmIzMjdjNmMzYzY2YzkyNDc5ZWFiOTJiZjJjMjc5NjA2NTM3MjI4NzFhMzgyYjViYTA0NDFlYzUzZCIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MTQ1MzViODY1YWMzMDM5Y2RmNzQ2MDI1OWZhN2NlMTI2ZTVkNGVlYTVhZDcxMzM2OWVlN2I1NTAxNTlhNWZlZCIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWJjOGIwODhhN2M0OWRhNGVjZGEiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MjdjMWJiOTY1N2QyMDAyNzNkNmQxODc2MjkxYzU3ZTY0ZjY3Y2FhNjgwMGU0ZWQyNzUzYzc1MDJiOTQ5Y2MwNyIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWJjOGI3ZjhhYTkwMTc0YTU3NzAiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiMWJjZDM3YTU0YjZiN2ZhMzIxOGYiLCJ0YXNrX2lkIjoidGFza18xYTJhY2IxYmMxNDQ1NDE4MzFmZDE4YzgzMiJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiNzIyOWIwZTg0NGM1NDIwYjI0ODRiMjc4NjQ2NGJjN2Y3YzA0M2I0MGZiMGVlMjUyZTFkZWYyNzhkN2U4Y2U1NSJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6IjRjYTBhODFhYjEyMDM3MzE2NmUxZDc3ZmQyMzcyMmM4MmNjMzlhMTA1ZGU2ZjlhNjZjNzQyODQ2N2U3ZmM3OTMifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc","sig":"EIWq6kwS1DUdDp1LjRhqUZSrUVzIyCRAbyJ3dcSotWFfUhiYNa8VVJiDErV7GwF1iJGa7YQlGNfWC2J6lH1jDg=="}]}	2026-12-25 10:14:19.18228+00
sub_1a2acb1bf3b3bf06f9d1e21501	sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE0OjE5LjcwNFoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjFiZGM0NmQyMDU4MzQyMGIwYTc4IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6ZTc3MDljYmIzMjdjNmMzYzY2YzkyNDc5ZWFiOTJiZjJjMjc5NjA2NTM3MjI4NzFhMzgyYjViYTA0NDFlYzUzZCIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MTQ1MzViODY1YWMzMDM5Y2RmNzQ2MDI1OWZhN2NlMTI2ZTVkNGVlYTVhZDcxMzM2OWVlN2I1NTAxNTlhNWZlZCIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWJlMzY1ZThkNmU1ZDViYmYzZmUiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MjdjMWJiOTY1N2QyMDAyNzNkNmQxODc2MjkxYzU3ZTY0ZjY3Y2FhNjgwMGU0ZWQyNzUzYzc1MDJiOTQ5Y2MwNyIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWJlMzYzYmQ5ZmRkZDdiNjczODkiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiMWJmM2IzYmYwNmY5ZDFlMjE1MDEiLCJ0YXNrX2lkIjoidGFza18xYTJhY2IxYmRiMWZhMGFmNjBlN2RiOTZmMCJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiZGQ2YmVlZjc5MmJmMjYzMDM5MWNlNjFiYmY2NTZkMmVlNjVhOTFlNGU4ODVlNjc5MDBiYjExMTFjYzM5MmZkNSJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6ImU4NWQ1NGEwYzU4MzQ0ZDQ2NzZiMDdjZTA4NWVmNDE0YTAwMmVjODllYjMzMzZiZTQ2YTY5OTkyMjI3NmY5NWIifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc","sig":"lTsZhJ5N8YoHQL3OtsG4/7kRaiWuNpjEUXbrBPsLgZoPQ7XkjsCvPpoFmK4som3HKFfX5dLRGsyJQIbB4BFeDw=="}]}	2026-12-25 10:14:19.806596+00
sub_1a2acb1c1026a6ffd739ac48e8	sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE0OjIwLjE2MVoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjFjMDQ0YjhlZjdlOWYwOGU5NzU5IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6ZTc3MDljYmIzMjdjNmMzYzY2YzkyNDc5ZWFiOTJiZjJjMjc5NjA2NTM3MjI4NzFhMzgyYjViYTA0NDFlYzUzZCIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MTQ1MzViODY1YWMzMDM5Y2RmNzQ2MDI1OWZhN2NlMTI2ZTVkNGVlYTVhZDcxMzM2OWVlN2I1NTAxNTlhNWZlZCIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWMwYjY2MjNmZDhiNDA2ZGQ3MGYiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6MjdjMWJiOTY1N2QyMDAyNzNkNmQxODc2MjkxYzU3ZTY0ZjY3Y2FhNjgwMGU0ZWQyNzUzYzc1MDJiOTQ5Y2MwNyIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiMWMwYjY0YzNjN2Q5Y2M1NzdkMzMiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTcxNTQwZGU4MGQwMDNkZTIxZjNjNmM2ZDBmZDJjZjFhY2YxNmRkNjcwZTk0ZDA5NDViNDZlZjM1ZGQ4ZDFiYiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiMWMxMDI2YTZmZmQ3MzlhYzQ4ZTgiLCJ0YXNrX2lkIjoidGFza18xYTJhY2IxYzAyYTgwMTUxZDM0NGM3MjBkMyJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiZGQ2YmVlZjc5MmJmMjYzMDM5MWNlNjFiYmY2NTZkMmVlNjVhOTFlNGU4ODVlNjc5MDBiYjExMTFjYzM5MmZkNSJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6ImU4NWQ1NGEwYzU4MzQ0ZDQ2NzZiMDdjZTA4NWVmNDE0YTAwMmVjODllYjMzMzZiZTQ2YTY5OTkyMjI3NmY5NWIifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc","sig":"RqYjIxKkHc4gMGvlSca+vDp5rEoR70Fsrltzg2sVrSZRGkfUErNRqmqKfRfi52h0qE5nXMletMW4Gff7KmToAg=="}]}	2026-12-25 10:14:20.259538+00
\.

COPY public.replies (fingerprint, status, body, created_at) FROM stdin;
sha256:72400f1fcd1a16f5dd79322e63ae9be8584ebf53347564e7f765be352907b8e4	201	{"id":"task_1a2acb1bbf7bcb019d85db7857","project":"project-2","title":"Asked for twice","description":null,"external_id":null,"assignee":null,"status":"in_progress","generation":2,"rounds_spent":0,"retries_spent":0,"latest_attempt_id":null,"latest_submission_id":null,"created_at":"2026-12-25T10:14:18.870Z","updated_at":"2026-12-25T10:14:18.870Z","input":{},"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"pre_submit","title":"A rule","required":false},{"id":"r2","stage":"post_submit","title":"A rule","required":true}],"unused_input":[]}	2026-12-25 10:14:18.870932+00
\.

COPY public.reruns (id, inquiry_id, attempt_id, phase, had_failed, finished) FROM stdin;
rerun_1a2acb1c3dcf4d053090fe1aea	preview_1a2acb1c3cbea5608768499b67	att_1a2acb1c044b8ef7e9f08e9759	post_submit	f	t
rerun_1a2acb1c3df477e3270fafd764	preview_1a2acb1c3cbea5608768499b67	att_1a2acb1bdc46d20583420b0a78	post_submit	f	t
rerun_1a2acb1c3dc793688a58096008	preview_1a2acb1c3cbea5608768499b67	att_1a2acb1bdc46d20583420b0a78	pre_submit	f	t
rerun_1a2acb1c3dcaabe9be5d8f8524	preview_1a2acb1c3cbea5608768499b67	att_1a2acb1c044b8ef7e9f08e9759	pre_submit	f	t
rerun_1a2acb1c5a162e648e1518c98c	replay_1a2acb1c58e00ca9ff8f14b208	att_1a2acb1b4cde66101f0940f19f	post_submit	f	t
rerun_1a2acb1c59d1fec1aaaf4f2919	replay_1a2acb1c58e00ca9ff8f14b208	att_1a2acb1b4cde66101f0940f19f	pre_submit	f	t
rerun_1a2acb1cda1ce02de3fb670b0e	preview_1a2acb1cd9cf6d62732a6d8ab2	att_1a2acb1c044b8ef7e9f08e9759	pre_submit	f	f
rerun_1a2acb1cda265c053b63bfda58	preview_1a2acb1cd9cf6d62732a6d8ab2	att_1a2acb1c044b8ef7e9f08e9759	post_submit	f	t
rerun_1a2acb1cdc36bad273fc1a0986	preview_1a2acb1cdc113bd7bd932d8233	att_1a2acb1c044b8ef7e9f08e9759	pre_submit	f	f
rerun_1a2acb1cdc4f135c633034d6ae	preview_1a2acb1cdc113bd7bd932d8233	att_1a2acb1c044b8ef7e9f08e9759	post_submit	f	t
\.

COPY public.reviews (submission_id, decision, note, reviewer, created_at) FROM stdin;
sub_1a2acb1b1cdb30b293e55b0787	needs_revision	\N	manager-3	2026-12-25 10:14:16.744278+00
sub_1a2acb1b54ebb0ffd5802056fb	accepted	Good.	manager-3	2026-12-25 10:14:17.576668+00
sub_1a2acb1b7a3a121e0c5a5edb5f	rejected	\N	manager-3	2026-12-25 10:14:18.288287+00
\.

COPY public.roles (seq, actor, role, project, granted_at) FROM stdin;
1	admin	admin	\N	2026-12-25 10:14:14.912643+00
2	engineer-1	engineer	\N	2026-12-25 10:14:15.155332+00
3	manager-3	manager	project-2	2026-12-25 10:14:15.263855+00
4	contributor-4	contributor	project-2	2026-12-25 10:14:15.277466+00
5	proposer-11	proposer	project-2	2026-12-25 10:14:22.032267+00
\.

COPY public.run_logs (run_id, log, created_at) FROM stdin;
run_1a2acb1af3832667144cc3be78	checking\n	2026-12-25 10:14:15.925665+00
run_1a2acb1b10400f26aa10f9b918	checking\n	2026-12-25 10:14:16.266424+00
run_1a2acb1b1e7039134729fe730a	checking\n	2026-12-25 10:14:16.684179+00
run_1a2acb1b5080836b8bc41170e9	checking\n	2026-12-25 10:14:17.157343+00
run_1a2acb1b508c674d519ae2eec2	checking\n	2026-12-25 10:14:17.162029+00
run_1a2acb1b56b944496f1fe243fe	checking\n	2026-12-25 10:14:17.548302+00
run_1a2acb1b768c017e342f09e1b7	checking\n	2026-12-25 10:14:17.76181+00
run_1a2acb1b768dca57c4ae31111b	checking\n	2026-12-25 10:14:17.901343+00
run_1a2acb1b7cd7a77ab2849f6ceb	checking\n	2026-12-25 10:14:18.27487+00
run_1a2acb1b9fc146de6c66dbb9f8	checking\n	2026-12-25 10:14:18.390864+00
run_1a2acb1b9fc231a072eaec0ba8	checking\n	2026-12-25 10:14:18.422571+00
run_1a2acb1ba6a750eca90fbdd544	checking\n	2026-12-25 10:14:18.717527+00
run_1a2acb1bc8b7f8aa90174a5770	checking\n	2026-12-25 10:14:19.076238+00
run_1a2acb1bc8b088a7c49da4ecda	checking\n	2026-12-25 10:14:19.090014+00
run_1a2acb1bd1dcf3b22d9af74982	checking\n	2026-12-25 10:14:19.265858+00
run_1a2acb1be363bd9fddd7b67389	checking\n	2026-12-25 10:14:19.640028+00
run_1a2acb1be365e8d6e5d5bbf3fe	checking\n	2026-12-25 10:14:19.704879+00
run_1a2acb1bf7a0bde2335a43ba98	checking\n	2026-12-25 10:14:19.887729+00
run_1a2acb1c0b6623fd8b406dd70f	checking\n	2026-12-25 10:14:20.161298+00
run_1a2acb1c0b64c3c7d9cc577d33	checking\n	2026-12-25 10:14:20.220802+00
run_1a2acb1c126f7800f97e93d1a7	checking\n	2026-12-25 10:14:20.362785+00
run_1a2acb1c285cb494010eeb80ba	checking\n	2026-12-25 10:14:20.678979+00
run_1a2acb1c285b7a58861424729f	checking\n	2026-12-25 10:14:20.695935+00
run_1a2acb1c42df480dc5f170f792	checking\n	2026-12-25 10:14:21.095143+00
run_1a2acb1c442287689727beddf3	checking\n	2026-12-25 10:14:21.279264+00
run_1a2acb1c6056b2775149890d65	checking\n	2026-12-25 10:14:21.564179+00
run_1a2acb1c61c77d6ccb0a19e224	checking\n	2026-12-25 10:14:21.649266+00
run_1a2acb1c61ce1f3b72fd3f95dc	checking\n	2026-12-25 10:14:21.869548+00
\.

COPY public.runs (id, seq, job_id, purpose, subject, task_id, project, generation, binding, checker, entry_digest, image_digest, config_digest, input_digest, packet_digest, manifest_digest, started_at, finished_at, outcome, failure_code, failure_detail, result, result_digest, isolation, network, egress, wall_ms, cpu_ms, peak_memory_bytes) FROM stdin;
run_1a2acb1aec71fd88a00719f6e4	1	2	intake	att_1a2acb1ae8880e5bf19d44cfc8	task_1a2acb1ae7acc277ff324d33e9	project-2	1	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	\N	2026-12-25 10:14:15.495341+00	2026-12-25 10:14:15.495341+00	failed	\N	\N	{"verdict":"failed","findings":[{"code":"archive.invalid","level":"error","message":"The file is not a ZIP: it has no ZIP directory","fix":"Zip the folder again with an ordinary ZIP tool, and use that file."},{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:60c6a53ab1b0951c0492c7623c0fad6ae197faf14c9c2fcbfa21d7e53982719c	confined	none	\N	12	0	0
run_1a2acb1af2edbe76ea6327e7d2	2	3	intake	att_1a2acb1aedc20ca6042dc3f922	task_1a2acb1ae7acc277ff324d33e9	project-2	1	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:c262888b1139714dd56fca471ac98fdbf25c09e6f1217b831f9216b6632dad74	2026-12-25 10:14:15.590868+00	2026-12-25 10:14:15.590868+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	19	0	0
run_1a2acb1af3832667144cc3be78	3	3	intake	att_1a2acb1aedc20ca6042dc3f922	task_1a2acb1ae7acc277ff324d33e9	project-2	1	0	script-5@1	sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:c262888b1139714dd56fca471ac98fdbf25c09e6f1217b831f9216b6632dad74	2026-12-25 10:14:15.605693+00	2026-12-25 10:14:15.925665+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"error","message":"Voilà.","path":"a.txt","line":1}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	40	19	2375680
run_1a2acb1b0fb129c5e171ab42ca	4	4	intake	att_1a2acb1b0acb38f10155484d2b	task_1a2acb1ae7acc277ff324d33e9	project-2	1	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:ff01d7b52f8d65612b2906b238949c48c4f85c4c3ea04262b488d2ecaebc6044	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:16.058522+00	2026-12-25 10:14:16.058522+00	passed	\N	\N	{"verdict":"passed","findings":[]}	sha256:5bfc3110ad37bca10b0798c18f6c503cade6e3c8bf9be9f019fe6f2d735704db	confined	none	\N	25	0	0
run_1a2acb1b10400f26aa10f9b918	5	4	intake	att_1a2acb1b0acb38f10155484d2b	task_1a2acb1ae7acc277ff324d33e9	project-2	1	0	script-5@1	sha256:c8fb2cdbdb59330416d1cee87607a448ebd8ed6d4568647f4f93f36772c81095	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:ff01d7b52f8d65612b2906b238949c48c4f85c4c3ea04262b488d2ecaebc6044	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:16.067828+00	2026-12-25 10:14:16.266424+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	50	23	1839104
run_1a2acb1b1e7039134729fe730a	6	5	evaluation	eval_1a2acb1b1d3b474c93f6d8d478	task_1a2acb1ae7acc277ff324d33e9	project-2	1	1	script-6@1	sha256:af2bea9899832ecaace711b394033e6fe4a380bc3281e10449f898cdeb1189b1	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:ff01d7b52f8d65612b2906b238949c48c4f85c4c3ea04262b488d2ecaebc6044	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:16.294895+00	2026-12-25 10:14:16.684179+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	38	21	2256896
run_1a2acb1b504f82a681adc31bda	7	6	intake	att_1a2acb1b4cde66101f0940f19f	task_1a2acb1ae7acc277ff324d33e9	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:14:17.091682+00	2026-12-25 10:14:17.091682+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	10	0	0
run_1a2acb1b508c674d519ae2eec2	8	6	intake	att_1a2acb1b4cde66101f0940f19f	task_1a2acb1ae7acc277ff324d33e9	project-2	2	0	script-7@1	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:14:17.095747+00	2026-12-25 10:14:17.162029+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	52	25	524288
run_1a2acb1b5080836b8bc41170e9	9	6	intake	att_1a2acb1b4cde66101f0940f19f	task_1a2acb1ae7acc277ff324d33e9	project-2	2	1	script-8@1	sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:14:17.095747+00	2026-12-25 10:14:17.157343+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"error","message":"Voilà.","path":"a.txt","line":1}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	36	24	1314816
run_1a2acb1bd1dcf3b22d9af74982	22	13	evaluation	eval_1a2acb1bce53ba9229c617297f	task_1a2acb1bc144541831fd18c832	project-2	2	2	script-9@1	sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:14:19.165084+00	2026-12-25 10:14:19.265858+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"error","message":"Voilà.","path":"a.txt","line":1}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	40	19	2744320
run_1a2acb1be2b95145ec258eda2f	23	14	intake	att_1a2acb1bdc46d20583420b0a78	task_1a2acb1bdb1fa0af60e7db96f0	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:19.427955+00	2026-12-25 10:14:19.427955+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	25	0	0
run_1a2acb1be363bd9fddd7b67389	25	14	intake	att_1a2acb1bdc46d20583420b0a78	task_1a2acb1bdb1fa0af60e7db96f0	project-2	2	1	script-8@1	sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:19.446096+00	2026-12-25 10:14:19.640028+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	59	21	2281472
run_1a2acb1be365e8d6e5d5bbf3fe	24	14	intake	att_1a2acb1bdc46d20583420b0a78	task_1a2acb1bdb1fa0af60e7db96f0	project-2	2	0	script-7@1	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:19.446096+00	2026-12-25 10:14:19.704879+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	76	29	2375680
run_1a2acb1c126f7800f97e93d1a7	30	17	evaluation	eval_1a2acb1c10f0f42b0351232843	task_1a2acb1c02a80151d344c720d3	project-2	2	2	script-9@1	sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:20.197604+00	2026-12-25 10:14:20.362785+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	63	20	2445312
run_1a2acb1c2806482e335cf5e0fb	31	18	intake	att_1a2acb1c20cc261fa04a6342e5	task_1a2acb1c1fb1d5758e6f4dc0bc	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	2026-12-25 10:14:20.542934+00	2026-12-25 10:14:20.542934+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	25	0	0
run_1a2acb1c285b7a58861424729f	32	18	intake	att_1a2acb1c20cc261fa04a6342e5	task_1a2acb1c1fb1d5758e6f4dc0bc	project-2	2	0	script-7@1	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	2026-12-25 10:14:20.548021+00	2026-12-25 10:14:20.695935+00	infrastructure_failed	checker_crashed	the checker exited with status 3	\N	\N	gvisor	none	\N	95	26	2297856
run_1a2acb1b56b944496f1fe243fe	10	7	evaluation	eval_1a2acb1b55672f9f5844272f86	task_1a2acb1ae7acc277ff324d33e9	project-2	2	2	script-9@1	sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:14:17.193798+00	2026-12-25 10:14:17.548302+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	49	24	2609152
run_1a2acb1b760c5eec0eaf692d9b	11	8	intake	att_1a2acb1b72526e612b1ce03104	task_1a2acb1b70f3909859bc5e7436	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:17.695988+00	2026-12-25 10:14:17.695988+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	14	0	0
run_1a2acb1b768c017e342f09e1b7	12	8	intake	att_1a2acb1b72526e612b1ce03104	task_1a2acb1b70f3909859bc5e7436	project-2	2	0	script-7@1	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:17.704088+00	2026-12-25 10:14:17.76181+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	50	25	2473984
run_1a2acb1b768dca57c4ae31111b	13	8	intake	att_1a2acb1b72526e612b1ce03104	task_1a2acb1b70f3909859bc5e7436	project-2	2	1	script-8@1	sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:17.704088+00	2026-12-25 10:14:17.901343+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	58	26	1826816
run_1a2acb1b7cd7a77ab2849f6ceb	14	9	evaluation	eval_1a2acb1b7b101c6b4c111534bf	task_1a2acb1b70f3909859bc5e7436	project-2	2	2	script-9@1	sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:17.805323+00	2026-12-25 10:14:18.27487+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	74	23	2637824
run_1a2acb1b9fa48e57a35d8c8a51	15	10	intake	att_1a2acb1b9d076edcf1ceb3724e	task_1a2acb1b9c6c653c27da267394	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:14:18.362521+00	2026-12-25 10:14:18.362521+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	13	0	0
run_1a2acb1b9fc146de6c66dbb9f8	17	10	intake	att_1a2acb1b9d076edcf1ceb3724e	task_1a2acb1b9c6c653c27da267394	project-2	2	1	script-8@1	sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:14:18.364535+00	2026-12-25 10:14:18.390864+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	21	16	2441216
run_1a2acb1b9fc231a072eaec0ba8	16	10	intake	att_1a2acb1b9d076edcf1ceb3724e	task_1a2acb1b9c6c653c27da267394	project-2	2	0	script-7@1	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:14:18.364535+00	2026-12-25 10:14:18.422571+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	53	24	2134016
run_1a2acb1ba6a750eca90fbdd544	18	11	evaluation	eval_1a2acb1ba467ef5beb67df1702	task_1a2acb1b9c6c653c27da267394	project-2	2	2	script-9@1	sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:14:18.47369+00	2026-12-25 10:14:18.717527+00	infrastructure_failed	checker_crashed	the checker exited with status 3	\N	\N	gvisor	none	\N	108	35	2617344
run_1a2acb1bf7a0bde2335a43ba98	26	15	evaluation	eval_1a2acb1bf4b77fa93b1a2b1e39	task_1a2acb1bdb1fa0af60e7db96f0	project-2	2	2	script-9@1	sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:19.769519+00	2026-12-25 10:14:19.887729+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	77	30	2363392
run_1a2acb1c42df480dc5f170f792	34	20	preview	rerun_1a2acb1c3dc793688a58096008	task_1a2acb1bdb1fa0af60e7db96f0	project-2	3	1	script-10@1	sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:7a992135c3bc719ac3b3357c53a110375161ce651759e86aecbbe5bd96542461	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:20.972721+00	2026-12-25 10:14:21.095143+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	76	20	1744896
run_1a2acb1c442287689727beddf3	35	19	preview	rerun_1a2acb1c3dcaabe9be5d8f8524	task_1a2acb1c02a80151d344c720d3	project-2	3	1	script-10@1	sha256:a252415b4ab90b2b6abb0868437b0e34e1edc5814d1cf85014ade68d4365333e	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:7a992135c3bc719ac3b3357c53a110375161ce651759e86aecbbe5bd96542461	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:20.972937+00	2026-12-25 10:14:21.279264+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	68	19	2269184
run_1a2acb1c609ddb0d06dd0560ee	37	21	replay	rerun_1a2acb1c59d1fec1aaaf4f2919	task_1a2acb1ae7acc277ff324d33e9	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:14:21.445328+00	2026-12-25 10:14:21.445328+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	38	0	0
run_1a2acb1c61c77d6ccb0a19e224	38	21	replay	rerun_1a2acb1c59d1fec1aaaf4f2919	task_1a2acb1ae7acc277ff324d33e9	project-2	2	0	script-7@1	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:14:21.466113+00	2026-12-25 10:14:21.649266+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	41	18	2535424
run_1a2acb1c61ce1f3b72fd3f95dc	39	21	replay	rerun_1a2acb1c59d1fec1aaaf4f2919	task_1a2acb1ae7acc277ff324d33e9	project-2	2	1	script-8@1	sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:14:21.466113+00	2026-12-25 10:14:21.869548+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"error","message":"Voilà.","path":"a.txt","line":1}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	70	19	2252800
run_1a2acb1bc838f278fce36b93a7	19	12	intake	att_1a2acb1bc2d0064a44a97f7c57	task_1a2acb1bc144541831fd18c832	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:14:19.003954+00	2026-12-25 10:14:19.003954+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	22	0	0
run_1a2acb1bc8b7f8aa90174a5770	21	12	intake	att_1a2acb1bc2d0064a44a97f7c57	task_1a2acb1bc144541831fd18c832	project-2	2	1	script-8@1	sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:14:19.019127+00	2026-12-25 10:14:19.076238+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	50	18	2502656
run_1a2acb1bc8b088a7c49da4ecda	20	12	intake	att_1a2acb1bc2d0064a44a97f7c57	task_1a2acb1bc144541831fd18c832	project-2	2	0	script-7@1	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:14:19.019127+00	2026-12-25 10:14:19.090014+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	66	25	2723840
run_1a2acb1c0b43de1e27c384fc3c	27	16	intake	att_1a2acb1c044b8ef7e9f08e9759	task_1a2acb1c02a80151d344c720d3	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:20.080784+00	2026-12-25 10:14:20.080784+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	35	0	0
run_1a2acb1c0b6623fd8b406dd70f	28	16	intake	att_1a2acb1c044b8ef7e9f08e9759	task_1a2acb1c02a80151d344c720d3	project-2	2	0	script-7@1	sha256:14535b865ac3039cdf7460259fa7ce126e5d4eea5ad713369ee7b550159a5fed	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:20.085859+00	2026-12-25 10:14:20.161298+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	44	18	2285568
run_1a2acb1c0b64c3c7d9cc577d33	29	16	intake	att_1a2acb1c044b8ef7e9f08e9759	task_1a2acb1c02a80151d344c720d3	project-2	2	1	script-8@1	sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:20.085859+00	2026-12-25 10:14:20.220802+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	60	20	1748992
run_1a2acb1c285cb494010eeb80ba	33	18	intake	att_1a2acb1c20cc261fa04a6342e5	task_1a2acb1c1fb1d5758e6f4dc0bc	project-2	2	1	script-8@1	sha256:27c1bb9657d200273d6d1876291c57e64f67caa6800e4ed2753c7502b949cc07	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	2026-12-25 10:14:20.548021+00	2026-12-25 10:14:20.678979+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	49	23	2371584
run_1a2acb1c6056b2775149890d65	36	22	replay	rerun_1a2acb1c5a162e648e1518c98c	task_1a2acb1ae7acc277ff324d33e9	project-2	2	2	script-9@1	sha256:934e1887b305c399da1bc72da68d3facda1f62f9f87089bf71166f93a7922dbd	sha256:a71540de80d003de21f3c6c6d0fd2cf1acf16dd670e94d0945b46ef35dd8d1bb	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:14:21.438468+00	2026-12-25 10:14:21.564179+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","level":"warning","message":"Voilà.","path":"a.txt","line":1}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	91	29	1916928
\.

COPY public.schema_versions (version, applied_at) FROM stdin;
1	2026-12-25 10:14:14.078478+00
2	2026-12-25 10:14:14.078478+00
3	2026-12-25 10:14:14.078478+00
4	2026-12-25 10:14:14.078478+00
5	2026-12-25 10:14:14.078478+00
6	2026-12-25 10:14:14.078478+00
7	2026-12-25 10:14:14.078478+00
8	2026-12-25 10:14:14.078478+00
\.

COPY public.sessions (hash, token_id, expires_at) FROM stdin;
sha256:6ddffe9d66537764e6ccf0aa2ec80ec44ffc8f8afc6f577383de8f541dab9654	tok_1a2acb1ac836704ee67af0ce60	2026-12-25 22:14:23.518154+00
\.

COPY public.sign_in_links (hash, token_id, expires_at) FROM stdin;
sha256:b1257c62a3b1b3cf8c42cd191cfaf55a7ce090509a70108a22686acde06e5026	tok_1a2acb1ac836704ee67af0ce60	2026-12-25 10:29:23.169133+00
sha256:f086d21ee544247b73988bb5680f85fc648f913d3ae385a5889cf0bd1e4b6398	tok_1a2acb1ac836704ee67af0ce60	2026-12-25 10:29:15.045147+00
\.

COPY public.signing_keys (id, seq, public_key, first_used_at) FROM stdin;
sha256:007a5ce0f579f485c383e384b909b6db7876783e0d63cb71ae50ec211c9685fc	1	-----BEGIN PUBLIC KEY-----\nMCowBQYDK2VwAyEAB5Mt+xW1rpB6y+LeuEwlCJxOWQDPKHTu4QEwlU4wjMg=\n-----END PUBLIC KEY-----\n	2026-12-25 10:14:16.34326+00
\.

COPY public.spared_checks (rerun_id, binding, run_id, refusal) FROM stdin;
rerun_1a2acb1c3dc793688a58096008	0	run_1a2acb1c0b6623fd8b406dd70f	\N
rerun_1a2acb1c3dcaabe9be5d8f8524	0	run_1a2acb1c0b6623fd8b406dd70f	\N
\.

COPY public.submissions (id, seq, task_id, attempt_id, predecessor_id, generation, archive_key, archive_digest, manifest_digest, created_at) FROM stdin;
sub_1a2acb1b1cdb30b293e55b0787	1	task_1a2acb1ae7acc277ff324d33e9	att_1a2acb1b0acb38f10155484d2b	\N	1	69519e876c7868d16f993f357dd6b461	sha256:995346a19a0ddebf0dc09f6cf9fd99e7d3dbc83d3fd2d6bfaa22be993a2b06d9	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:16.266424+00
sub_1a2acb1b54ebb0ffd5802056fb	2	task_1a2acb1ae7acc277ff324d33e9	att_1a2acb1b4cde66101f0940f19f	sub_1a2acb1b1cdb30b293e55b0787	2	5c18d4177d6562569cac1e26819293e0	sha256:c17ccf42eb605d8f7f30f4d852de2b9e737774ccbeacb0e928f96379a1814bff	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:14:17.162029+00
sub_1a2acb1b7a3a121e0c5a5edb5f	3	task_1a2acb1b70f3909859bc5e7436	att_1a2acb1b72526e612b1ce03104	\N	2	205a28b654928d59b7ddcdd1cd3a20ce	sha256:7cad0c8680cf4c0b9b5b323f5bf7ee3b50180012bfe0911780a12a4b2a0c2820	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:17.76181+00
sub_1a2acb1ba39b990dc5271602eb	4	task_1a2acb1b9c6c653c27da267394	att_1a2acb1b9d076edcf1ceb3724e	\N	2	6cbf5eb4d48db8bc8231d424980def99	sha256:80d7dfb929deb03cd6a0589c3397aaefc26dcd06fe65903fb150ca452fe421e3	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:14:18.422571+00
sub_1a2acb1bcd37a54b6b7fa3218f	5	task_1a2acb1bc144541831fd18c832	att_1a2acb1bc2d0064a44a97f7c57	\N	2	879a97554556726c3cd4ba9302584155	sha256:7229b0e844c5420b2484b2786464bc7f7c043b40fb0ee252e1def278d7e8ce55	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:14:19.090014+00
sub_1a2acb1bf3b3bf06f9d1e21501	6	task_1a2acb1bdb1fa0af60e7db96f0	att_1a2acb1bdc46d20583420b0a78	\N	2	ec4c67e47ba65263f4686fd93f683ae3	sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:19.704879+00
sub_1a2acb1c1026a6ffd739ac48e8	7	task_1a2acb1c02a80151d344c720d3	att_1a2acb1c044b8ef7e9f08e9759	\N	2	52c52d8d0540759cd2af28f32ece5873	sha256:dd6beef792bf2630391ce61bbf656d2ee65a91e4e885e67900bb1111cc392fd5	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:14:20.161298+00
\.

COPY public.tasks (id, seq, project, title, description, external_id, origin_digest, assignee, assignment, status, generation, input, rounds_spent, retries_spent, latest_attempt_id, latest_submission_id, created_at, updated_at) FROM stdin;
task_1a2acb1c1fb1d5758e6f4dc0bc	9	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	in_progress	2	{}	0	1	att_1a2acb1c20cc261fa04a6342e5	\N	2026-12-25 10:14:20.410821+00	2026-12-25 10:14:20.427121+00
task_1a2acb1b9c6c653c27da267394	3	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	evaluation_pending	2	{}	0	0	att_1a2acb1b9d076edcf1ceb3724e	sub_1a2acb1ba39b990dc5271602eb	2026-12-25 10:14:18.310661+00	2026-12-25 10:14:18.422571+00
task_1a2acb1bb97db72aa493ee0cd3	4	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	cancelled	2	{}	0	0	att_1a2acb1bbacb7213487c234100	\N	2026-12-25 10:14:18.773545+00	2026-12-25 10:14:18.8243+00
task_1a2acb1bbf7bcb019d85db7857	5	project-2	Asked for twice	\N	\N	sha256:150cd959f61b787c33c671c06d84281543f62e9aabb5e1c09e822f399d3cda92	\N	1	in_progress	2	{}	0	0	\N	\N	2026-12-25 10:14:18.870932+00	2026-12-25 10:14:18.870932+00
task_1a2acb1c34d106b18111d54be2	10	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	in_progress	2	{}	0	0	att_1a2acb1c360f46e4bbbdfb8008	\N	2026-12-25 10:14:20.746724+00	2026-12-25 10:14:20.767736+00
task_1a2acb1ae7acc277ff324d33e9	1	project-2	A task	Ünïcode,\n\t"quotes" and \\.	T-1	sha256:57539ff791d1a8bd99fbd2833f63a10c8e7ee53a4cea7b63b41e6b64a52f3a99	contributor-4	1	accepted	2	{"unused":{"n":1}}	2	0	att_1a2acb1b4cde66101f0940f19f	sub_1a2acb1b54ebb0ffd5802056fb	2026-12-25 10:14:15.417953+00	2026-12-25 10:14:17.576668+00
task_1a2acb1b70f3909859bc5e7436	2	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	rejected	2	{}	0	0	att_1a2acb1b72526e612b1ce03104	sub_1a2acb1b7a3a121e0c5a5edb5f	2026-12-25 10:14:17.613243+00	2026-12-25 10:14:18.288287+00
task_1a2acb1cdd415a9d2583045bb3	11	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	in_progress	2	{}	0	0	att_1a2acb1cde00a25bed843e07ec	\N	2026-12-25 10:14:23.444252+00	2026-12-25 10:14:23.45651+00
task_1a2acb1bc144541831fd18c832	6	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	needs_revision	2	{}	0	0	att_1a2acb1bc2d0064a44a97f7c57	sub_1a2acb1bcd37a54b6b7fa3218f	2026-12-25 10:14:18.898776+00	2026-12-25 10:14:19.265858+00
task_1a2acb1bdb1fa0af60e7db96f0	7	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	review_pending	2	{}	0	0	att_1a2acb1bdc46d20583420b0a78	sub_1a2acb1bf3b3bf06f9d1e21501	2026-12-25 10:14:19.31223+00	2026-12-25 10:14:19.887729+00
task_1a2acb1c02a80151d344c720d3	8	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	review_pending	2	{}	0	0	att_1a2acb1c044b8ef7e9f08e9759	sub_1a2acb1c1026a6ffd739ac48e8	2026-12-25 10:14:19.9444+00	2026-12-25 10:14:20.362785+00
\.

COPY public.time_used (project, actor, seconds, as_of) FROM stdin;
project-2	contributor-4	4.696778160086971	2026-12-25 10:14:20.742522+00
	hook_1a2acb1ae6a8c0e2ebec6c3e0b	0.17817590447199722	2026-12-25 10:14:21.36926+00
project-2	manager-3	1.4298137144897503	2026-12-25 10:14:21.938697+00
\.

COPY public.tokens (id, seq, actor, hash, project, created_at, expires_at, revoked_at) FROM stdin;
tok_1a2acb1ac836704ee67af0ce60	1	admin	sha256:7a8b39624a8b61f647c1c8fdfe8cb205f3d5f37f38cd6c1a7a6cbe8dfc24c17f	\N	2026-12-25 10:14:14.912643+00	\N	\N
tok_1a2acb1adefd2ff6d8cb6b9915	4	contributor-4	sha256:4703881dc338a81f519776585a5c2275e9594d491ee97fc402d58ebf773292ee	\N	2026-12-25 10:14:15.277466+00	\N	\N
tok_1a2acb1ad750486ec47834ef43	2	engineer-1	sha256:c59660886c8679ddd489e81cc0e72a785d375638b5c7e3d4d937ff07fdd63826	\N	2026-12-25 10:14:15.155332+00	\N	\N
tok_1a2acb1ade15549c1fdd50a7f1	3	manager-3	sha256:9a86d323174805e63ab4a30f061ba92310968d87355e2838b912df459ccbfe42	\N	2026-12-25 10:14:15.263855+00	\N	\N
tok_1a2acb1c857658f60f9841c1eb	5	proposer-11	sha256:5f01d6a49351f6752c942e7acec28805d0e3584ce4769a7f116b262ac43ebe2d	\N	2026-12-25 10:14:22.032267+00	\N	\N
tok_1a2acb1ce0d8d70b0e8ef17d4a	6	contributor-4	sha256:359572963360a77a299c9d9db6eea59d4692edd548ac7f1e700f3b8a65a83d83	\N	2026-12-25 10:14:23.501584+00	2026-12-25 11:14:23.501584+00	2026-12-25 10:14:23.509478+00
\.

COPY public.uncovered_suggestions (seq, project, generation, requirement_id, stage, title, required, capability) FROM stdin;
1	project-2	5	tone	pre_submit	Reads well	t	tone
\.

COPY public.webhooks (id, seq, url, project, types, "position", failed, last_error, last_delivered_at, created_at) FROM stdin;
hook_1a2acb1ae6a8c0e2ebec6c3e0b	1	http://127.0.0.1:32797/hook	project-2	["task.created"]	67	0	\N	2026-12-25 10:14:21.352461+00	2026-12-25 10:14:15.402783+00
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

