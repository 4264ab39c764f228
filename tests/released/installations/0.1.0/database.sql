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
activati_1a2acb6c7eb5558d5049a4f492	project-2	1	\N	manager-3	2026-12-25 10:19:49.611328+00
activati_1a2acb6cbc69012733be85ac83	project-2	2	1	manager-3	2026-12-25 10:19:50.597307+00
\.

COPY public.actors (name, seq, created_at) FROM stdin;
admin	1	2026-12-25 10:19:49.235054+00
engineer-1	2	2026-12-25 10:19:49.483419+00
manager-3	3	2026-12-25 10:19:49.543284+00
contributor-4	4	2026-12-25 10:19:49.552849+00
proposer-11	5	2026-12-25 10:19:55.638863+00
\.

COPY public.approvals (project, generation, digest, acknowledged, approved_by, approved_at, preview_id) FROM stdin;
project-2	1	sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c	[]	manager-3	2026-12-25 10:19:49.603328+00	\N
project-2	2	sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1	[]	manager-3	2026-12-25 10:19:50.568693+00	\N
project-2	3	sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28	[]	manager-3	2026-12-25 10:19:55.563194+00	preview_1a2acb6dc4d76cd4f63a288fdf
\.

COPY public.attempts (id, seq, task_id, status, created_at, changed_at, actor, assignment, predecessor_id, generation, input, summary, attestation, declared_digest, archive_key, archive_digest, archive_size, uploaded_at, default_version, default_build, default_rules, manifest_digest, failure, cancel_reason) FROM stdin;
att_1a2acb6d7a02c6697687ad37d5	10	task_1a2acb6d787f487f1ff8554202	admitted	2026-12-25 10:19:53.632344+00	2026-12-25 10:19:53.933601+00	contributor-4	1	\N	2	{}	\N	\N	\N	356a017058eec79bf045dae16cc6b08e	sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259	221	2026-12-25 10:19:53.657471+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2acb6c80b5e301f063697638	1	task_1a2acb6c8024e8446bd1b2030e	rejected	2026-12-25 10:19:49.643083+00	2026-12-25 10:19:49.68443+00	contributor-4	1	\N	1	{"unused":{"n":1}}	\N	\N	\N	10f9e8e94cf8a72abf0f2d0265f27619	sha256:def632dce02e8c703fc96a38d11fc810a5c1f78083aebdf9d13a6bd893a87a75	9	2026-12-25 10:19:49.653994+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	\N	\N	\N
att_1a2acb6d38366ab3a62ef5652c	8	task_1a2acb6d3689611f112156e96c	admitted	2026-12-25 10:19:52.578673+00	2026-12-25 10:19:52.770715+00	contributor-4	1	\N	2	{}	\N	\N	\N	db5725c71fee48df70ceb692c8a2ebda	sha256:5bc3f86461732e38780ddd44766708be1b2a14e5cfb73fcfc904ebf525007e87	309	2026-12-25 10:19:52.605395+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	\N	\N
att_1a2acb6c84183bde6ecb431268	2	task_1a2acb6c8024e8446bd1b2030e	rejected	2026-12-25 10:19:49.697553+00	2026-12-25 10:19:49.944871+00	contributor-4	1	\N	1	{"unused":{"n":1}}	\N	\N	\N	bd9670a1097bcc5f7e6186d5ed0f4e9b	sha256:d94d0425c5ca168e87799ef1ead687723192958adc04acc11855e4b865a6c2eb	309	2026-12-25 10:19:49.705506+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:c262888b1139714dd56fca471ac98fdbf25c09e6f1217b831f9216b6632dad74	\N	\N
att_1a2acb6ce11a433e45dfba5765	5	task_1a2acb6ce06f017340a54a597b	admitted	2026-12-25 10:19:51.184981+00	2026-12-25 10:19:51.367445+00	contributor-4	1	\N	2	{}	\N	\N	\N	99bff1efb1c04b0dd0580bb39b4874c5	sha256:2bfd99d2fa756d8f9c4a73629f0e681bd7caa78cbbc61c5694d764746e16ed65	221	2026-12-25 10:19:51.228032+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2acb6c951010d71a228baba7	3	task_1a2acb6c8024e8446bd1b2030e	admitted	2026-12-25 10:19:49.969069+00	2026-12-25 10:19:50.203578+00	contributor-4	1	\N	1	{"unused":{"n":1}}	First	Mine	\N	5fbe17bb68709ba5aa39bc0423f6b4c8	sha256:c9600eeaa58b18c3ab9299cc125a0353bd21badfc090cc5c6c2562d9cd6d2553	221	2026-12-25 10:19:49.990557+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2acb6cbdeb7290e7139fd7c2	4	task_1a2acb6c8024e8446bd1b2030e	admitted	2026-12-25 10:19:50.622004+00	2026-12-25 10:19:50.706949+00	contributor-4	1	sub_1a2acb6ca3d2b0ce1f53ec397c	2	{"unused":{"n":1}}	\N	\N	\N	32fad543925381dd2a604ebe5e998b26	sha256:0e1356ef768c864621ce298fd49a8e0ec61dd94f2901ecde8b8aac2ef039fd1f	309	2026-12-25 10:19:50.638024+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	\N	\N
att_1a2acb6d070823c776d4a30c60	6	task_1a2acb6d049d51162a2b1c898a	admitted	2026-12-25 10:19:51.79159+00	2026-12-25 10:19:52.049425+00	contributor-4	1	\N	2	{}	\N	\N	\N	0b4922b3d1f0fdb9ac179f6eeec146c0	sha256:5a3523e8d18c30af225b0e8cd49dc2f4a519200ce2ec02a93ad2c1e744aeca87	311	2026-12-25 10:19:51.855869+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	\N	\N
att_1a2acb6d2cdd560056b53cef5c	7	task_1a2acb6d2ac6907545849ffeac	cancelled	2026-12-25 10:19:52.397101+00	2026-12-25 10:19:52.427637+00	contributor-4	1	\N	2	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	The task was cancelled.
att_1a2acb6dbbc76762ba54aa8d8d	12	task_1a2acb6db657d49ed0fb3a9d56	awaiting_upload	2026-12-25 10:19:54.678753+00	2026-12-25 10:19:54.678753+00	contributor-4	1	\N	2	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
att_1a2acb6d53cc80594b464d6464	9	task_1a2acb6d50b632f8c7cd8939bc	admitted	2026-12-25 10:19:53.016904+00	2026-12-25 10:19:53.362692+00	contributor-4	1	\N	2	{}	\N	\N	\N	14ef78252603279e4242fcdf53a6d538	sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259	221	2026-12-25 10:19:53.071335+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	\N	\N
att_1a2acb6d98b317a62e77892bec	11	task_1a2acb6d96fb75b6e8a16265c3	stalled	2026-12-25 10:19:54.123531+00	2026-12-25 10:19:54.465165+00	contributor-4	1	\N	2	{}	\N	\N	\N	04b5267c4cc44da7099447998f8dd56d	sha256:679561e42a1162671a4d0ae92bec162f6b8afd97d04677984a965d3e06395b78	311	2026-12-25 10:19:54.177042+00	1	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	{"code":"checker_crashed","checker":"script-7@1","message":"script-7@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb6da152cb8d210d97c3e2"}	\N
att_1a2acb6e3be3d5a3dd2a822d25	13	task_1a2acb6e3af7398370a0a8f29c	checking	2026-12-25 10:19:56.734504+00	2026-12-25 10:19:56.752847+00	contributor-4	1	\N	2	{}	\N	\N	\N	86c6b4784d4cb2d91ddd45e1ee244526	sha256:04fa1234c4a63666a372d77f4a9aff680a0cd447022c4b76b273a20db2530f46	221	2026-12-25 10:19:56.752847+00	\N	\N	\N	\N	\N	\N
\.

COPY public.audit_log (seq, "time", actor, action, project, subject, detail) FROM stdin;
1	2026-12-25 10:19:49.235054+00	\N	actor.created	\N	admin	{}
2	2026-12-25 10:19:49.235054+00	\N	role.granted	\N	admin	{"role":"admin"}
3	2026-12-25 10:19:49.235054+00	\N	token.issued	\N	admin	{"token_id":"tok_1a2acb6c6769a9672032d1d720"}
4	2026-12-25 10:19:49.374306+00	admin	sign_in_link.issued	\N	admin	{"token_id":"tok_1a2acb6c6769a9672032d1d720"}
5	2026-12-25 10:19:49.483419+00	admin	actor.created	\N	engineer-1	{}
6	2026-12-25 10:19:49.483419+00	admin	role.granted	\N	engineer-1	{"role":"engineer"}
7	2026-12-25 10:19:49.483419+00	admin	token.issued	\N	engineer-1	{"token_id":"tok_1a2acb6c76e0eb8918e7aa6ecf"}
8	2026-12-25 10:19:49.53436+00	admin	project.created	project-2	project-2	{}
9	2026-12-25 10:19:49.543284+00	admin	actor.created	\N	manager-3	{}
10	2026-12-25 10:19:49.543284+00	admin	role.granted	project-2	manager-3	{"role":"manager"}
11	2026-12-25 10:19:49.543284+00	admin	token.issued	\N	manager-3	{"token_id":"tok_1a2acb6c7a8380af1aaa491b5c"}
12	2026-12-25 10:19:49.552849+00	admin	actor.created	\N	contributor-4	{}
13	2026-12-25 10:19:49.552849+00	admin	role.granted	project-2	contributor-4	{"role":"contributor"}
14	2026-12-25 10:19:49.552849+00	admin	token.issued	\N	contributor-4	{"token_id":"tok_1a2acb6c7b2e41d01844f8aae4"}
15	2026-12-25 10:19:49.565129+00	engineer-1	checker.registered	\N	script-5@1	{"checker":"script-5@1","digest":"sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
16	2026-12-25 10:19:49.58043+00	engineer-1	checker.registered	\N	script-6@1	{"checker":"script-6@1","digest":"sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
17	2026-12-25 10:19:49.592743+00	manager-3	generation.proposed	project-2	project-2/1	{"restored_from":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
18	2026-12-25 10:19:49.603328+00	manager-3	generation.approved	project-2	project-2/1	{"preview_id":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
19	2026-12-25 10:19:49.611328+00	manager-3	generation.activated	project-2	project-2/1	{"superseded":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
20	2026-12-25 10:19:49.62478+00	admin	webhook.added	\N	hook_1a2acb6c7f8bb3a844ba51a0cc	{}
21	2026-12-25 10:19:49.633952+00	manager-3	task.created	project-2	task_1a2acb6c8024e8446bd1b2030e	{"external_id":"T-1","assignee":"contributor-4","generation":1,"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
22	2026-12-25 10:19:49.643083+00	contributor-4	attempt.opened	project-2	att_1a2acb6c80b5e301f063697638	{"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
23	2026-12-25 10:19:49.653994+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6c80b5e301f063697638	{"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
24	2026-12-25 10:19:49.68443+00	\N	attempt.rejected	project-2	att_1a2acb6c80b5e301f063697638	{"attempt_id":"att_1a2acb6c80b5e301f063697638","task_id":"task_1a2acb6c8024e8446bd1b2030e","actor":"contributor-4"}
25	2026-12-25 10:19:49.697553+00	contributor-4	attempt.opened	project-2	att_1a2acb6c84183bde6ecb431268	{"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
26	2026-12-25 10:19:49.705506+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6c84183bde6ecb431268	{"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
27	2026-12-25 10:19:49.944871+00	\N	attempt.rejected	project-2	att_1a2acb6c84183bde6ecb431268	{"attempt_id":"att_1a2acb6c84183bde6ecb431268","task_id":"task_1a2acb6c8024e8446bd1b2030e","actor":"contributor-4"}
28	2026-12-25 10:19:49.969069+00	contributor-4	attempt.opened	project-2	att_1a2acb6c951010d71a228baba7	{"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
29	2026-12-25 10:19:49.990557+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6c951010d71a228baba7	{"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
30	2026-12-25 10:19:50.203578+00	\N	submission.created	project-2	sub_1a2acb6ca3d2b0ce1f53ec397c	{"submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e","attempt_id":"att_1a2acb6c951010d71a228baba7","archive_digest":"sha256:c9600eeaa58b18c3ab9299cc125a0353bd21badfc090cc5c6c2562d9cd6d2553","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
31	2026-12-25 10:19:50.203578+00	\N	task.evaluation_pending	project-2	task_1a2acb6c8024e8446bd1b2030e	{"previous_status":"in_progress","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
32	2026-12-25 10:19:50.203578+00	\N	attempt.admitted	project-2	att_1a2acb6c951010d71a228baba7	{"attempt_id":"att_1a2acb6c951010d71a228baba7","task_id":"task_1a2acb6c8024e8446bd1b2030e","actor":"contributor-4","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c"}
33	2026-12-25 10:19:50.426586+00	\N	evaluation.completed	project-2	eval_1a2acb6ca431056cdf40329ae3	{"evaluation_id":"eval_1a2acb6ca431056cdf40329ae3","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
34	2026-12-25 10:19:50.426586+00	\N	task.review_pending	project-2	task_1a2acb6c8024e8446bd1b2030e	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
35	2026-12-25 10:19:50.454228+00	manager-3	submission.reviewed	project-2	sub_1a2acb6ca3d2b0ce1f53ec397c	{"submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e","decision":"needs_revision"}
36	2026-12-25 10:19:50.454228+00	manager-3	task.needs_revision	project-2	task_1a2acb6c8024e8446bd1b2030e	{"previous_status":"review_pending","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
37	2026-12-25 10:19:50.469902+00	engineer-1	checker.registered	\N	script-7@1	{"checker":"script-7@1","digest":"sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
38	2026-12-25 10:19:50.498062+00	engineer-1	checker.registered	\N	script-8@1	{"checker":"script-8@1","digest":"sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
39	2026-12-25 10:19:50.509575+00	engineer-1	checker.registered	\N	script-9@1	{"checker":"script-9@1","digest":"sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
40	2026-12-25 10:19:50.544138+00	manager-3	generation.proposed	project-2	project-2/2	{"restored_from":null,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
41	2026-12-25 10:19:50.568693+00	manager-3	generation.approved	project-2	project-2/2	{"preview_id":null,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
42	2026-12-25 10:19:50.597307+00	manager-3	generation.activated	project-2	project-2/2	{"superseded":1,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
43	2026-12-25 10:19:50.61217+00	manager-3	task.rebased	project-2	task_1a2acb6c8024e8446bd1b2030e	{"previous_generation":1,"generation":2,"reason":"The new rules","input_replaced":false,"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
44	2026-12-25 10:19:50.622004+00	contributor-4	attempt.opened	project-2	att_1a2acb6cbdeb7290e7139fd7c2	{"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
45	2026-12-25 10:19:50.638024+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6cbdeb7290e7139fd7c2	{"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
51	2026-12-25 10:19:51.155815+00	manager-3	submission.reviewed	project-2	sub_1a2acb6cc342617d627b1e025e	{"submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e","decision":"accepted"}
52	2026-12-25 10:19:51.155815+00	manager-3	task.accepted	project-2	task_1a2acb6c8024e8446bd1b2030e	{"previous_status":"review_pending","submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
53	2026-12-25 10:19:51.174708+00	manager-3	task.created	project-2	task_1a2acb6ce06f017340a54a597b	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6ce06f017340a54a597b"}
54	2026-12-25 10:19:51.184981+00	contributor-4	attempt.opened	project-2	att_1a2acb6ce11a433e45dfba5765	{"task_id":"task_1a2acb6ce06f017340a54a597b"}
55	2026-12-25 10:19:51.228032+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6ce11a433e45dfba5765	{"task_id":"task_1a2acb6ce06f017340a54a597b"}
66	2026-12-25 10:19:52.049425+00	\N	submission.created	project-2	sub_1a2acb6d175b42dfa3ce97c77e	{"submission_id":"sub_1a2acb6d175b42dfa3ce97c77e","task_id":"task_1a2acb6d049d51162a2b1c898a","attempt_id":"att_1a2acb6d070823c776d4a30c60","archive_digest":"sha256:5a3523e8d18c30af225b0e8cd49dc2f4a519200ce2ec02a93ad2c1e744aeca87","manifest_digest":"sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21"}
67	2026-12-25 10:19:52.049425+00	\N	task.evaluation_pending	project-2	task_1a2acb6d049d51162a2b1c898a	{"previous_status":"in_progress","submission_id":"sub_1a2acb6d175b42dfa3ce97c77e","task_id":"task_1a2acb6d049d51162a2b1c898a"}
68	2026-12-25 10:19:52.049425+00	\N	attempt.admitted	project-2	att_1a2acb6d070823c776d4a30c60	{"attempt_id":"att_1a2acb6d070823c776d4a30c60","task_id":"task_1a2acb6d049d51162a2b1c898a","actor":"contributor-4","submission_id":"sub_1a2acb6d175b42dfa3ce97c77e"}
70	2026-12-25 10:19:52.363106+00	manager-3	task.created	project-2	task_1a2acb6d2ac6907545849ffeac	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d2ac6907545849ffeac"}
71	2026-12-25 10:19:52.397101+00	contributor-4	attempt.opened	project-2	att_1a2acb6d2cdd560056b53cef5c	{"task_id":"task_1a2acb6d2ac6907545849ffeac"}
72	2026-12-25 10:19:52.427637+00	manager-3	attempt.cancelled	project-2	att_1a2acb6d2cdd560056b53cef5c	{"attempt_id":"att_1a2acb6d2cdd560056b53cef5c","task_id":"task_1a2acb6d2ac6907545849ffeac","actor":"contributor-4","reason":"The task was cancelled."}
73	2026-12-25 10:19:52.427637+00	manager-3	task.cancelled	project-2	task_1a2acb6d2ac6907545849ffeac	{"previous_status":"in_progress","submission_id":null,"reason":"Not needed","task_id":"task_1a2acb6d2ac6907545849ffeac"}
75	2026-12-25 10:19:52.551459+00	manager-3	task.created	project-2	task_1a2acb6d3689611f112156e96c	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d3689611f112156e96c"}
76	2026-12-25 10:19:52.578673+00	contributor-4	attempt.opened	project-2	att_1a2acb6d38366ab3a62ef5652c	{"task_id":"task_1a2acb6d3689611f112156e96c"}
77	2026-12-25 10:19:52.605395+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6d38366ab3a62ef5652c	{"task_id":"task_1a2acb6d3689611f112156e96c"}
81	2026-12-25 10:19:52.919535+00	\N	evaluation.completed	project-2	eval_1a2acb6d44c9156efe1db7ca92	{"evaluation_id":"eval_1a2acb6d44c9156efe1db7ca92","submission_id":"sub_1a2acb6d445a5c41ad9e067654","task_id":"task_1a2acb6d3689611f112156e96c"}
82	2026-12-25 10:19:52.919535+00	\N	task.needs_revision	project-2	task_1a2acb6d3689611f112156e96c	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6d445a5c41ad9e067654","task_id":"task_1a2acb6d3689611f112156e96c"}
46	2026-12-25 10:19:50.706949+00	\N	submission.created	project-2	sub_1a2acb6cc342617d627b1e025e	{"submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e","attempt_id":"att_1a2acb6cbdeb7290e7139fd7c2","archive_digest":"sha256:0e1356ef768c864621ce298fd49a8e0ec61dd94f2901ecde8b8aac2ef039fd1f","manifest_digest":"sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536"}
47	2026-12-25 10:19:50.706949+00	\N	task.evaluation_pending	project-2	task_1a2acb6c8024e8446bd1b2030e	{"previous_status":"needs_revision","submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
48	2026-12-25 10:19:50.706949+00	\N	attempt.admitted	project-2	att_1a2acb6cbdeb7290e7139fd7c2	{"attempt_id":"att_1a2acb6cbdeb7290e7139fd7c2","task_id":"task_1a2acb6c8024e8446bd1b2030e","actor":"contributor-4","submission_id":"sub_1a2acb6cc342617d627b1e025e"}
49	2026-12-25 10:19:51.120881+00	\N	evaluation.completed	project-2	eval_1a2acb6cc3ab3d208d11053e7c	{"evaluation_id":"eval_1a2acb6cc3ab3d208d11053e7c","submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
50	2026-12-25 10:19:51.120881+00	\N	task.review_pending	project-2	task_1a2acb6c8024e8446bd1b2030e	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
74	2026-12-25 10:19:52.484737+00	manager-3	task.created	project-2	task_1a2acb6d325f7ef570bde7d2c9	{"external_id":null,"assignee":null,"generation":2,"task_id":"task_1a2acb6d325f7ef570bde7d2c9"}
83	2026-12-25 10:19:52.965468+00	manager-3	task.created	project-2	task_1a2acb6d50b632f8c7cd8939bc	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
84	2026-12-25 10:19:53.016904+00	contributor-4	attempt.opened	project-2	att_1a2acb6d53cc80594b464d6464	{"task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
85	2026-12-25 10:19:53.071335+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6d53cc80594b464d6464	{"task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
91	2026-12-25 10:19:53.606889+00	manager-3	task.created	project-2	task_1a2acb6d787f487f1ff8554202	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d787f487f1ff8554202"}
92	2026-12-25 10:19:53.632344+00	contributor-4	attempt.opened	project-2	att_1a2acb6d7a02c6697687ad37d5	{"task_id":"task_1a2acb6d787f487f1ff8554202"}
93	2026-12-25 10:19:53.657471+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6d7a02c6697687ad37d5	{"task_id":"task_1a2acb6d787f487f1ff8554202"}
94	2026-12-25 10:19:53.933601+00	\N	submission.created	project-2	sub_1a2acb6d8ce554509bbd3d15de	{"submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202","attempt_id":"att_1a2acb6d7a02c6697687ad37d5","archive_digest":"sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
95	2026-12-25 10:19:53.933601+00	\N	task.evaluation_pending	project-2	task_1a2acb6d787f487f1ff8554202	{"previous_status":"in_progress","submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202"}
96	2026-12-25 10:19:53.933601+00	\N	attempt.admitted	project-2	att_1a2acb6d7a02c6697687ad37d5	{"attempt_id":"att_1a2acb6d7a02c6697687ad37d5","task_id":"task_1a2acb6d787f487f1ff8554202","actor":"contributor-4","submission_id":"sub_1a2acb6d8ce554509bbd3d15de"}
103	2026-12-25 10:19:54.594494+00	manager-3	task.created	project-2	task_1a2acb6db657d49ed0fb3a9d56	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6db657d49ed0fb3a9d56"}
104	2026-12-25 10:19:54.678753+00	contributor-4	attempt.opened	project-2	att_1a2acb6dbbc76762ba54aa8d8d	{"task_id":"task_1a2acb6db657d49ed0fb3a9d56"}
105	2026-12-25 10:19:54.730927+00	engineer-1	checker.registered	\N	script-10@1	{"checker":"script-10@1","digest":"sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
106	2026-12-25 10:19:54.802754+00	manager-3	generation.proposed	project-2	project-2/3	{"restored_from":null,"project":"project-2","generation":3,"digest":"sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28"}
107	2026-12-25 10:19:54.829035+00	manager-3	preview.requested	project-2	preview_1a2acb6dc4d76cd4f63a288fdf	{"generation":3}
109	2026-12-25 10:19:55.563194+00	manager-3	generation.approved	project-2	project-2/3	{"preview_id":"preview_1a2acb6dc4d76cd4f63a288fdf","project":"project-2","generation":3,"digest":"sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28"}
110	2026-12-25 10:19:55.597561+00	manager-3	generation.proposed	project-2	project-2/4	{"restored_from":1,"project":"project-2","generation":4,"digest":"sha256:e2b37f0a443e04500e21d7cfed6235071059d7d3df041c3657c072d5f3ab6228"}
111	2026-12-25 10:19:55.638863+00	admin	actor.created	\N	proposer-11	{}
112	2026-12-25 10:19:55.638863+00	admin	role.granted	project-2	proposer-11	{"role":"proposer"}
113	2026-12-25 10:19:55.638863+00	admin	token.issued	\N	proposer-11	{"token_id":"tok_1a2acb6df7bb05baf440774075"}
56	2026-12-25 10:19:51.367445+00	\N	submission.created	project-2	sub_1a2acb6cec9f2839fe37e7a380	{"submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b","attempt_id":"att_1a2acb6ce11a433e45dfba5765","archive_digest":"sha256:2bfd99d2fa756d8f9c4a73629f0e681bd7caa78cbbc61c5694d764746e16ed65","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
57	2026-12-25 10:19:51.367445+00	\N	task.evaluation_pending	project-2	task_1a2acb6ce06f017340a54a597b	{"previous_status":"in_progress","submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b"}
58	2026-12-25 10:19:51.367445+00	\N	attempt.admitted	project-2	att_1a2acb6ce11a433e45dfba5765	{"attempt_id":"att_1a2acb6ce11a433e45dfba5765","task_id":"task_1a2acb6ce06f017340a54a597b","actor":"contributor-4","submission_id":"sub_1a2acb6cec9f2839fe37e7a380"}
59	2026-12-25 10:19:51.6293+00	\N	evaluation.completed	project-2	eval_1a2acb6ced1f95e27f4df418ff	{"evaluation_id":"eval_1a2acb6ced1f95e27f4df418ff","submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b"}
60	2026-12-25 10:19:51.6293+00	\N	task.review_pending	project-2	task_1a2acb6ce06f017340a54a597b	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b"}
61	2026-12-25 10:19:51.681231+00	manager-3	submission.reviewed	project-2	sub_1a2acb6cec9f2839fe37e7a380	{"submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b","decision":"rejected"}
62	2026-12-25 10:19:51.681231+00	manager-3	task.rejected	project-2	task_1a2acb6ce06f017340a54a597b	{"previous_status":"review_pending","submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b"}
63	2026-12-25 10:19:51.749491+00	manager-3	task.created	project-2	task_1a2acb6d049d51162a2b1c898a	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d049d51162a2b1c898a"}
64	2026-12-25 10:19:51.79159+00	contributor-4	attempt.opened	project-2	att_1a2acb6d070823c776d4a30c60	{"task_id":"task_1a2acb6d049d51162a2b1c898a"}
65	2026-12-25 10:19:51.855869+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6d070823c776d4a30c60	{"task_id":"task_1a2acb6d049d51162a2b1c898a"}
69	2026-12-25 10:19:52.29124+00	\N	evaluation.stalled	project-2	eval_1a2acb6d187a871108d44f7421	{"evaluation_id":"eval_1a2acb6d187a871108d44f7421","submission_id":"sub_1a2acb6d175b42dfa3ce97c77e","task_id":"task_1a2acb6d049d51162a2b1c898a","failure":{"code":"checker_crashed","checker":"script-9@1","message":"script-9@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb6d1b390a9c564ac2b5c7"}}
78	2026-12-25 10:19:52.770715+00	\N	submission.created	project-2	sub_1a2acb6d445a5c41ad9e067654	{"submission_id":"sub_1a2acb6d445a5c41ad9e067654","task_id":"task_1a2acb6d3689611f112156e96c","attempt_id":"att_1a2acb6d38366ab3a62ef5652c","archive_digest":"sha256:5bc3f86461732e38780ddd44766708be1b2a14e5cfb73fcfc904ebf525007e87","manifest_digest":"sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793"}
79	2026-12-25 10:19:52.770715+00	\N	task.evaluation_pending	project-2	task_1a2acb6d3689611f112156e96c	{"previous_status":"in_progress","submission_id":"sub_1a2acb6d445a5c41ad9e067654","task_id":"task_1a2acb6d3689611f112156e96c"}
80	2026-12-25 10:19:52.770715+00	\N	attempt.admitted	project-2	att_1a2acb6d38366ab3a62ef5652c	{"attempt_id":"att_1a2acb6d38366ab3a62ef5652c","task_id":"task_1a2acb6d3689611f112156e96c","actor":"contributor-4","submission_id":"sub_1a2acb6d445a5c41ad9e067654"}
86	2026-12-25 10:19:53.362692+00	\N	submission.created	project-2	sub_1a2acb6d69c054596a0aa6461f	{"submission_id":"sub_1a2acb6d69c054596a0aa6461f","task_id":"task_1a2acb6d50b632f8c7cd8939bc","attempt_id":"att_1a2acb6d53cc80594b464d6464","archive_digest":"sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
87	2026-12-25 10:19:53.362692+00	\N	task.evaluation_pending	project-2	task_1a2acb6d50b632f8c7cd8939bc	{"previous_status":"in_progress","submission_id":"sub_1a2acb6d69c054596a0aa6461f","task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
88	2026-12-25 10:19:53.362692+00	\N	attempt.admitted	project-2	att_1a2acb6d53cc80594b464d6464	{"attempt_id":"att_1a2acb6d53cc80594b464d6464","task_id":"task_1a2acb6d50b632f8c7cd8939bc","actor":"contributor-4","submission_id":"sub_1a2acb6d69c054596a0aa6461f"}
89	2026-12-25 10:19:53.538282+00	\N	evaluation.completed	project-2	eval_1a2acb6d6a961bac857e4920b0	{"evaluation_id":"eval_1a2acb6d6a961bac857e4920b0","submission_id":"sub_1a2acb6d69c054596a0aa6461f","task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
90	2026-12-25 10:19:53.538282+00	\N	task.review_pending	project-2	task_1a2acb6d50b632f8c7cd8939bc	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6d69c054596a0aa6461f","task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
97	2026-12-25 10:19:54.043781+00	\N	evaluation.completed	project-2	eval_1a2acb6d8d4551d57a1586ac08	{"evaluation_id":"eval_1a2acb6d8d4551d57a1586ac08","submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202"}
98	2026-12-25 10:19:54.043781+00	\N	task.review_pending	project-2	task_1a2acb6d787f487f1ff8554202	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202"}
99	2026-12-25 10:19:54.086588+00	manager-3	task.created	project-2	task_1a2acb6d96fb75b6e8a16265c3	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d96fb75b6e8a16265c3"}
100	2026-12-25 10:19:54.123531+00	contributor-4	attempt.opened	project-2	att_1a2acb6d98b317a62e77892bec	{"task_id":"task_1a2acb6d96fb75b6e8a16265c3"}
101	2026-12-25 10:19:54.177042+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6d98b317a62e77892bec	{"task_id":"task_1a2acb6d96fb75b6e8a16265c3"}
102	2026-12-25 10:19:54.465165+00	\N	attempt.stalled	project-2	att_1a2acb6d98b317a62e77892bec	{"attempt_id":"att_1a2acb6d98b317a62e77892bec","task_id":"task_1a2acb6d96fb75b6e8a16265c3","actor":"contributor-4","failure":{"code":"checker_crashed","checker":"script-7@1","message":"script-7@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb6da152cb8d210d97c3e2"}}
108	2026-12-25 10:19:55.018006+00	manager-3	replay.requested	project-2	replay_1a2acb6dd0ab6ac01e84184d60	{"generation":2,"submission_id":"sub_1a2acb6cc342617d627b1e025e"}
114	2026-12-25 10:19:55.670253+00	proposer-11	generation.proposed	project-2	project-2/5	{"restored_from":null,"project":"project-2","generation":5,"digest":"sha256:61d6eaa7eff97fcb7017ba007ae6d9a097c4d263380a837a3dad9b2f0e33d96d"}
115	2026-12-25 10:19:55.704432+00	engineer-1	checker.retired	\N	script-5@1	{"checker":"script-5@1","reason":"Replaced"}
116	2026-12-25 10:19:55.718246+00	engineer-1	checker.suspended	\N	script-6@1	{"checker":"script-6@1","reason":"Replaced"}
117	2026-12-25 10:19:56.351515+00	admin	sign_in_link.issued	\N	admin	{"token_id":"tok_1a2acb6c6769a9672032d1d720"}
118	2026-12-25 10:19:56.641156+00	manager-3	evaluation.requested	project-2	eval_1a2acb6e36210e98608fa1e22d	{"evaluation_id":"eval_1a2acb6e36210e98608fa1e22d","submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202"}
119	2026-12-25 10:19:56.662356+00	manager-3	preview.requested	project-2	preview_1a2acb6e37605a5991084cc0d7	{"generation":3}
120	2026-12-25 10:19:56.689478+00	manager-3	preview.cancelled	project-2	preview_1a2acb6e37605a5991084cc0d7	{}
121	2026-12-25 10:19:56.702137+00	manager-3	preview.requested	project-2	preview_1a2acb6e39eaf4d4705b94dc2d	{"generation":3}
122	2026-12-25 10:19:56.719263+00	manager-3	task.created	project-2	task_1a2acb6e3af7398370a0a8f29c	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6e3af7398370a0a8f29c"}
123	2026-12-25 10:19:56.734504+00	contributor-4	attempt.opened	project-2	att_1a2acb6e3be3d5a3dd2a822d25	{"task_id":"task_1a2acb6e3af7398370a0a8f29c"}
124	2026-12-25 10:19:56.752847+00	contributor-4	attempt.uploaded	project-2	att_1a2acb6e3be3d5a3dd2a822d25	{"task_id":"task_1a2acb6e3af7398370a0a8f29c"}
125	2026-12-25 10:19:56.767096+00	admin	token.issued	\N	contributor-4	{"token_id":"tok_1a2acb6e3df62b578cc5c0d67e"}
126	2026-12-25 10:19:56.776103+00	admin	token.revoked	\N	contributor-4	{"token_id":"tok_1a2acb6e3df62b578cc5c0d67e"}
127	2026-12-25 10:19:56.779943+00	admin	session.started	\N	admin	{"token_id":"tok_1a2acb6c6769a9672032d1d720"}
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
4cad459fd2eee78b608e84970c7a8d3e	live	sha256:88cfb337a49a37a6cb033934839cbc8a8310fbc3fa0669c325ea53cdeff6ae71	19	f	2026-12-25 10:19:49.521364+00	2026-12-26 10:19:49.523964+00
0b4922b3d1f0fdb9ac179f6eeec146c0	live	sha256:5a3523e8d18c30af225b0e8cd49dc2f4a519200ce2ec02a93ad2c1e744aeca87	311	t	2026-12-25 10:19:51.833837+00	\N
bd9670a1097bcc5f7e6186d5ed0f4e9b	live	sha256:d94d0425c5ca168e87799ef1ead687723192958adc04acc11855e4b865a6c2eb	309	f	2026-12-25 10:19:49.702854+00	2027-01-24 10:19:49.944871+00
5fbe17bb68709ba5aa39bc0423f6b4c8	live	sha256:c9600eeaa58b18c3ab9299cc125a0353bd21badfc090cc5c6c2562d9cd6d2553	221	t	2026-12-25 10:19:49.987811+00	\N
db5725c71fee48df70ceb692c8a2ebda	live	sha256:5bc3f86461732e38780ddd44766708be1b2a14e5cfb73fcfc904ebf525007e87	309	t	2026-12-25 10:19:52.598182+00	\N
14ef78252603279e4242fcdf53a6d538	live	sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259	221	t	2026-12-25 10:19:53.050164+00	\N
32fad543925381dd2a604ebe5e998b26	live	sha256:0e1356ef768c864621ce298fd49a8e0ec61dd94f2901ecde8b8aac2ef039fd1f	309	t	2026-12-25 10:19:50.633476+00	\N
99bff1efb1c04b0dd0580bb39b4874c5	live	sha256:2bfd99d2fa756d8f9c4a73629f0e681bd7caa78cbbc61c5694d764746e16ed65	221	t	2026-12-25 10:19:51.213489+00	\N
356a017058eec79bf045dae16cc6b08e	live	sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259	221	t	2026-12-25 10:19:53.651676+00	\N
04b5267c4cc44da7099447998f8dd56d	live	sha256:679561e42a1162671a4d0ae92bec162f6b8afd97d04677984a965d3e06395b78	311	f	2026-12-25 10:19:54.154196+00	\N
78800738cc58b026b3532dbb40a6b29e	live	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	418	t	2026-12-25 10:19:49.506276+00	\N
7afcf3aa11a6bf452d090ef4ded4914e	live	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	860	t	2026-12-25 10:19:49.514083+00	\N
f08adc60d69510ab49f0cae39f95b50b	live	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	199	t	2026-12-25 10:19:49.496518+00	\N
86c6b4784d4cb2d91ddd45e1ee244526	live	sha256:04fa1234c4a63666a372d77f4a9aff680a0cd447022c4b76b273a20db2530f46	221	f	2026-12-25 10:19:56.74639+00	\N
\.

COPY public.checker_entries (digest, seq, name, document, image_digest, origin, source, registered_by, registered_at) FROM stdin;
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	1	script-5@1	{"capability":"script-5","version":"1","phase":"pre_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 10:19:49.565129+00
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	2	script-6@1	{"capability":"script-6","version":"1","phase":"post_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 10:19:49.58043+00
sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	3	script-7@1	{"capability":"script-7","version":"1","phase":"pre_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 10:19:50.469902+00
sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	4	script-8@1	{"capability":"script-8","version":"1","phase":"pre_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 10:19:50.498062+00
sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	5	script-9@1	{"capability":"script-9","version":"1","phase":"post_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 10:19:50.509575+00
sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	6	script-10@1	{"capability":"script-10","version":"1","phase":"pre_submit","image":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config_schema":{"type":"object"},"input_schema":{"type":"object"},"output_schema":{"type":"object"},"limits":{"cpu_millicores":1000,"memory_bytes":134217728,"deadline_ms":120000,"output_bytes":262144},"needs":{"scratch_bytes":67108864,"processes":64,"egress":[]},"executes_material":false}	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	upload	\N	engineer-1	2026-12-25 10:19:54.730927+00
\.

COPY public.checker_retirements (entry_digest) FROM stdin;
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9
\.

COPY public.checker_suspensions (entry_digest) FROM stdin;
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d
\.

COPY public.entry_blobs (entry_digest, digest, blob_key) FROM stdin;
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	f08adc60d69510ab49f0cae39f95b50b
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	78800738cc58b026b3532dbb40a6b29e
sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	7afcf3aa11a6bf452d090ef4ded4914e
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	f08adc60d69510ab49f0cae39f95b50b
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	78800738cc58b026b3532dbb40a6b29e
sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	7afcf3aa11a6bf452d090ef4ded4914e
sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	f08adc60d69510ab49f0cae39f95b50b
sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	78800738cc58b026b3532dbb40a6b29e
sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	7afcf3aa11a6bf452d090ef4ded4914e
sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	f08adc60d69510ab49f0cae39f95b50b
sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	78800738cc58b026b3532dbb40a6b29e
sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	7afcf3aa11a6bf452d090ef4ded4914e
sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	f08adc60d69510ab49f0cae39f95b50b
sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	78800738cc58b026b3532dbb40a6b29e
sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	7afcf3aa11a6bf452d090ef4ded4914e
sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	f08adc60d69510ab49f0cae39f95b50b
sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	78800738cc58b026b3532dbb40a6b29e
sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	7afcf3aa11a6bf452d090ef4ded4914e
\.

COPY public.evaluations (id, seq, submission_id, status, failure, created_at) FROM stdin;
eval_1a2acb6ca431056cdf40329ae3	1	sub_1a2acb6ca3d2b0ce1f53ec397c	completed	\N	2026-12-25 10:19:50.203578+00
eval_1a2acb6cc3ab3d208d11053e7c	2	sub_1a2acb6cc342617d627b1e025e	completed	\N	2026-12-25 10:19:50.706949+00
eval_1a2acb6ced1f95e27f4df418ff	3	sub_1a2acb6cec9f2839fe37e7a380	completed	\N	2026-12-25 10:19:51.367445+00
eval_1a2acb6d187a871108d44f7421	4	sub_1a2acb6d175b42dfa3ce97c77e	stalled	{"code":"checker_crashed","checker":"script-9@1","message":"script-9@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb6d1b390a9c564ac2b5c7"}	2026-12-25 10:19:52.049425+00
eval_1a2acb6d44c9156efe1db7ca92	5	sub_1a2acb6d445a5c41ad9e067654	completed	\N	2026-12-25 10:19:52.770715+00
eval_1a2acb6d6a961bac857e4920b0	6	sub_1a2acb6d69c054596a0aa6461f	completed	\N	2026-12-25 10:19:53.362692+00
eval_1a2acb6d8d4551d57a1586ac08	7	sub_1a2acb6d8ce554509bbd3d15de	completed	\N	2026-12-25 10:19:53.933601+00
eval_1a2acb6e36210e98608fa1e22d	8	sub_1a2acb6d8ce554509bbd3d15de	checking	\N	2026-12-25 10:19:56.641156+00
\.

COPY public.events (seq, "position", id, type, "time", project, data) FROM stdin;
1	1	evt_1a2acb6c7c03d2c106059ebb91	checker.registered	2026-12-25 10:19:49.565129+00	\N	{"checker":"script-5@1","digest":"sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
2	2	evt_1a2acb6c7cd1a669eddc35bfcb	checker.registered	2026-12-25 10:19:49.58043+00	\N	{"checker":"script-6@1","digest":"sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
3	3	evt_1a2acb6c7dcb73d38eedaf4beb	generation.proposed	2026-12-25 10:19:49.592743+00	project-2	{"restored_from":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
4	4	evt_1a2acb6c7e633ed1a64638ff96	generation.approved	2026-12-25 10:19:49.603328+00	project-2	{"preview_id":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
5	5	evt_1a2acb6c7edc70eb4484dea6e7	generation.activated	2026-12-25 10:19:49.611328+00	project-2	{"superseded":null,"project":"project-2","generation":1,"digest":"sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c"}
6	6	evt_1a2acb6c806aa993b90f76b9d1	task.created	2026-12-25 10:19:49.633952+00	project-2	{"external_id":"T-1","assignee":"contributor-4","generation":1,"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
7	7	evt_1a2acb6c83a5b6243f0d01b7cc	attempt.rejected	2026-12-25 10:19:49.68443+00	project-2	{"attempt_id":"att_1a2acb6c80b5e301f063697638","task_id":"task_1a2acb6c8024e8446bd1b2030e","actor":"contributor-4"}
8	8	evt_1a2acb6c941d013a2dfe0b1ef0	attempt.rejected	2026-12-25 10:19:49.944871+00	project-2	{"attempt_id":"att_1a2acb6c84183bde6ecb431268","task_id":"task_1a2acb6c8024e8446bd1b2030e","actor":"contributor-4"}
9	9	evt_1a2acb6ca426d60bf2a844a158	submission.created	2026-12-25 10:19:50.203578+00	project-2	{"submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e","attempt_id":"att_1a2acb6c951010d71a228baba7","archive_digest":"sha256:c9600eeaa58b18c3ab9299cc125a0353bd21badfc090cc5c6c2562d9cd6d2553","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
10	10	evt_1a2acb6ca4310c4cfae2c48f4a	task.evaluation_pending	2026-12-25 10:19:50.203578+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
11	11	evt_1a2acb6ca45aba5f8a020ca7be	attempt.admitted	2026-12-25 10:19:50.203578+00	project-2	{"attempt_id":"att_1a2acb6c951010d71a228baba7","task_id":"task_1a2acb6c8024e8446bd1b2030e","actor":"contributor-4","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c"}
12	12	evt_1a2acb6cb1f8436e080f16e062	evaluation.completed	2026-12-25 10:19:50.426586+00	project-2	{"evaluation_id":"eval_1a2acb6ca431056cdf40329ae3","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
13	13	evt_1a2acb6cb20779ec0ac97504b3	task.review_pending	2026-12-25 10:19:50.426586+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
14	14	evt_1a2acb6cb3964f6c1c494e2a89	submission.reviewed	2026-12-25 10:19:50.454228+00	project-2	{"submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e","decision":"needs_revision"}
15	15	evt_1a2acb6cb39c70cdcb2c7eae6a	task.needs_revision	2026-12-25 10:19:50.454228+00	project-2	{"previous_status":"review_pending","submission_id":"sub_1a2acb6ca3d2b0ce1f53ec397c","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
16	16	evt_1a2acb6cb4a9aab19492a16c00	checker.registered	2026-12-25 10:19:50.469902+00	\N	{"checker":"script-7@1","digest":"sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
17	17	evt_1a2acb6cb63216b18bb79df7cc	checker.registered	2026-12-25 10:19:50.498062+00	\N	{"checker":"script-8@1","digest":"sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
18	18	evt_1a2acb6cb6edc3fb34c5a6f1c0	checker.registered	2026-12-25 10:19:50.509575+00	\N	{"checker":"script-9@1","digest":"sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
32	32	evt_1a2acb6ced00921fee1e6ea257	task.evaluation_pending	2026-12-25 10:19:51.367445+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b"}
58	58	evt_1a2acb6d74a1ca206a4dac4319	task.review_pending	2026-12-25 10:19:53.538282+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6d69c054596a0aa6461f","task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
63	63	evt_1a2acb6d93d5160ecc0f59e92e	evaluation.completed	2026-12-25 10:19:54.043781+00	project-2	{"evaluation_id":"eval_1a2acb6d8d4551d57a1586ac08","submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202"}
64	64	evt_1a2acb6d93d36a513f9a087173	task.review_pending	2026-12-25 10:19:54.043781+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202"}
66	66	evt_1a2acb6daf07669ad37e559016	attempt.stalled	2026-12-25 10:19:54.465165+00	project-2	{"attempt_id":"att_1a2acb6d98b317a62e77892bec","task_id":"task_1a2acb6d96fb75b6e8a16265c3","actor":"contributor-4","failure":{"code":"checker_crashed","checker":"script-7@1","message":"script-7@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb6da152cb8d210d97c3e2"}}
19	19	evt_1a2acb6cb97633315655baa601	generation.proposed	2026-12-25 10:19:50.544138+00	project-2	{"restored_from":null,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
20	20	evt_1a2acb6cbab022293b712f1d0d	generation.approved	2026-12-25 10:19:50.568693+00	project-2	{"preview_id":null,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
21	21	evt_1a2acb6cbc7674f8c95d60deca	generation.activated	2026-12-25 10:19:50.597307+00	project-2	{"superseded":1,"project":"project-2","generation":2,"digest":"sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1"}
22	22	evt_1a2acb6cbd67d8180b4390c482	task.rebased	2026-12-25 10:19:50.61217+00	project-2	{"previous_generation":1,"generation":2,"reason":"The new rules","input_replaced":false,"task_id":"task_1a2acb6c8024e8446bd1b2030e"}
28	28	evt_1a2acb6cdf5e363d10a00b3a1e	submission.reviewed	2026-12-25 10:19:51.155815+00	project-2	{"submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e","decision":"accepted"}
29	29	evt_1a2acb6cdf55362ba4e6315789	task.accepted	2026-12-25 10:19:51.155815+00	project-2	{"previous_status":"review_pending","submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
30	30	evt_1a2acb6ce08bc93e3e2caab79f	task.created	2026-12-25 10:19:51.174708+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6ce06f017340a54a597b"}
39	39	evt_1a2acb6d1849800884f7c45600	submission.created	2026-12-25 10:19:52.049425+00	project-2	{"submission_id":"sub_1a2acb6d175b42dfa3ce97c77e","task_id":"task_1a2acb6d049d51162a2b1c898a","attempt_id":"att_1a2acb6d070823c776d4a30c60","archive_digest":"sha256:5a3523e8d18c30af225b0e8cd49dc2f4a519200ce2ec02a93ad2c1e744aeca87","manifest_digest":"sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21"}
40	40	evt_1a2acb6d1875e232304d2f915f	task.evaluation_pending	2026-12-25 10:19:52.049425+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb6d175b42dfa3ce97c77e","task_id":"task_1a2acb6d049d51162a2b1c898a"}
41	41	evt_1a2acb6d18cc8369fdaf4f9892	attempt.admitted	2026-12-25 10:19:52.049425+00	project-2	{"attempt_id":"att_1a2acb6d070823c776d4a30c60","task_id":"task_1a2acb6d049d51162a2b1c898a","actor":"contributor-4","submission_id":"sub_1a2acb6d175b42dfa3ce97c77e"}
43	43	evt_1a2acb6d2c09b7d4f2a4ee22fc	task.created	2026-12-25 10:19:52.363106+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d2ac6907545849ffeac"}
44	44	evt_1a2acb6d2f145e9d2fea4b8501	attempt.cancelled	2026-12-25 10:19:52.427637+00	project-2	{"attempt_id":"att_1a2acb6d2cdd560056b53cef5c","task_id":"task_1a2acb6d2ac6907545849ffeac","actor":"contributor-4","reason":"The task was cancelled."}
45	45	evt_1a2acb6d2f303a73786f1067ee	task.cancelled	2026-12-25 10:19:52.427637+00	project-2	{"previous_status":"in_progress","submission_id":null,"reason":"Not needed","task_id":"task_1a2acb6d2ac6907545849ffeac"}
47	47	evt_1a2acb6d36cfe4f76ea1b8dd9c	task.created	2026-12-25 10:19:52.551459+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d3689611f112156e96c"}
51	51	evt_1a2acb6d4d9ce1ce37676fb19f	evaluation.completed	2026-12-25 10:19:52.919535+00	project-2	{"evaluation_id":"eval_1a2acb6d44c9156efe1db7ca92","submission_id":"sub_1a2acb6d445a5c41ad9e067654","task_id":"task_1a2acb6d3689611f112156e96c"}
52	52	evt_1a2acb6d4da57ecd1d9656d729	task.needs_revision	2026-12-25 10:19:52.919535+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6d445a5c41ad9e067654","task_id":"task_1a2acb6d3689611f112156e96c"}
23	23	evt_1a2acb6cc398ef9fdea66d9ca9	submission.created	2026-12-25 10:19:50.706949+00	project-2	{"submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e","attempt_id":"att_1a2acb6cbdeb7290e7139fd7c2","archive_digest":"sha256:0e1356ef768c864621ce298fd49a8e0ec61dd94f2901ecde8b8aac2ef039fd1f","manifest_digest":"sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536"}
24	24	evt_1a2acb6cc3a0af06e300b47208	task.evaluation_pending	2026-12-25 10:19:50.706949+00	project-2	{"previous_status":"needs_revision","submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
25	25	evt_1a2acb6cc3cbb96d6048238574	attempt.admitted	2026-12-25 10:19:50.706949+00	project-2	{"attempt_id":"att_1a2acb6cbdeb7290e7139fd7c2","task_id":"task_1a2acb6c8024e8446bd1b2030e","actor":"contributor-4","submission_id":"sub_1a2acb6cc342617d627b1e025e"}
26	26	evt_1a2acb6cdd3fbafc49a437f9a9	evaluation.completed	2026-12-25 10:19:51.120881+00	project-2	{"evaluation_id":"eval_1a2acb6cc3ab3d208d11053e7c","submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
27	27	evt_1a2acb6cdd37eee891b29b38b4	task.review_pending	2026-12-25 10:19:51.120881+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6cc342617d627b1e025e","task_id":"task_1a2acb6c8024e8446bd1b2030e"}
46	46	evt_1a2acb6d32a277fe0c377cbd3a	task.created	2026-12-25 10:19:52.484737+00	project-2	{"external_id":null,"assignee":null,"generation":2,"task_id":"task_1a2acb6d325f7ef570bde7d2c9"}
53	53	evt_1a2acb6d51a8c3bcbbacceb5ce	task.created	2026-12-25 10:19:52.965468+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
59	59	evt_1a2acb6d78e9bdae779acd8549	task.created	2026-12-25 10:19:53.606889+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d787f487f1ff8554202"}
60	60	evt_1a2acb6d8d4cd6fd247d037c15	submission.created	2026-12-25 10:19:53.933601+00	project-2	{"submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202","attempt_id":"att_1a2acb6d7a02c6697687ad37d5","archive_digest":"sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
61	61	evt_1a2acb6d8d421f2b3ff880a9d7	task.evaluation_pending	2026-12-25 10:19:53.933601+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202"}
62	62	evt_1a2acb6d8d60dca01fc5af43f5	attempt.admitted	2026-12-25 10:19:53.933601+00	project-2	{"attempt_id":"att_1a2acb6d7a02c6697687ad37d5","task_id":"task_1a2acb6d787f487f1ff8554202","actor":"contributor-4","submission_id":"sub_1a2acb6d8ce554509bbd3d15de"}
67	67	evt_1a2acb6db699a54d17dea3fad7	task.created	2026-12-25 10:19:54.594494+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6db657d49ed0fb3a9d56"}
68	68	evt_1a2acb6dbf4ef5bba058c19a35	checker.registered	2026-12-25 10:19:54.730927+00	\N	{"checker":"script-10@1","digest":"sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","source":null}
69	69	evt_1a2acb6dc3b5b739b115dd9f2e	generation.proposed	2026-12-25 10:19:54.802754+00	project-2	{"restored_from":null,"project":"project-2","generation":3,"digest":"sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28"}
70	70	evt_1a2acb6df3d34f99f28cb95939	generation.approved	2026-12-25 10:19:55.563194+00	project-2	{"preview_id":"preview_1a2acb6dc4d76cd4f63a288fdf","project":"project-2","generation":3,"digest":"sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28"}
71	71	evt_1a2acb6df53833afbebd2746b9	generation.proposed	2026-12-25 10:19:55.597561+00	project-2	{"restored_from":1,"project":"project-2","generation":4,"digest":"sha256:e2b37f0a443e04500e21d7cfed6235071059d7d3df041c3657c072d5f3ab6228"}
31	31	evt_1a2acb6ced0c4b589d01cb990d	submission.created	2026-12-25 10:19:51.367445+00	project-2	{"submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b","attempt_id":"att_1a2acb6ce11a433e45dfba5765","archive_digest":"sha256:2bfd99d2fa756d8f9c4a73629f0e681bd7caa78cbbc61c5694d764746e16ed65","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
33	33	evt_1a2acb6ced351945cb0cf11da8	attempt.admitted	2026-12-25 10:19:51.367445+00	project-2	{"attempt_id":"att_1a2acb6ce11a433e45dfba5765","task_id":"task_1a2acb6ce06f017340a54a597b","actor":"contributor-4","submission_id":"sub_1a2acb6cec9f2839fe37e7a380"}
34	34	evt_1a2acb6cfd8fc42150b075b92d	evaluation.completed	2026-12-25 10:19:51.6293+00	project-2	{"evaluation_id":"eval_1a2acb6ced1f95e27f4df418ff","submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b"}
35	35	evt_1a2acb6cfd90237ca22c7d91e3	task.review_pending	2026-12-25 10:19:51.6293+00	project-2	{"previous_status":"evaluation_pending","submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b"}
36	36	evt_1a2acb6d00ee3ed85761376097	submission.reviewed	2026-12-25 10:19:51.681231+00	project-2	{"submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b","decision":"rejected"}
37	37	evt_1a2acb6d012157edd2c1fdcd08	task.rejected	2026-12-25 10:19:51.681231+00	project-2	{"previous_status":"review_pending","submission_id":"sub_1a2acb6cec9f2839fe37e7a380","task_id":"task_1a2acb6ce06f017340a54a597b"}
38	38	evt_1a2acb6d0562e8eeaadaa00b16	task.created	2026-12-25 10:19:51.749491+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d049d51162a2b1c898a"}
42	42	evt_1a2acb6d26b67a0f51a7fea27a	evaluation.stalled	2026-12-25 10:19:52.29124+00	project-2	{"evaluation_id":"eval_1a2acb6d187a871108d44f7421","submission_id":"sub_1a2acb6d175b42dfa3ce97c77e","task_id":"task_1a2acb6d049d51162a2b1c898a","failure":{"code":"checker_crashed","checker":"script-9@1","message":"script-9@1 crashed before it gave a result. This is no verdict on the work, and no round was spent. Retry it, and tell the project's manager if it keeps happening.","retry_at":null,"run_id":"run_1a2acb6d1b390a9c564ac2b5c7"}}
48	48	evt_1a2acb6d44b0d3629de08cdef0	submission.created	2026-12-25 10:19:52.770715+00	project-2	{"submission_id":"sub_1a2acb6d445a5c41ad9e067654","task_id":"task_1a2acb6d3689611f112156e96c","attempt_id":"att_1a2acb6d38366ab3a62ef5652c","archive_digest":"sha256:5bc3f86461732e38780ddd44766708be1b2a14e5cfb73fcfc904ebf525007e87","manifest_digest":"sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793"}
49	49	evt_1a2acb6d44ccc61c90b9c2c123	task.evaluation_pending	2026-12-25 10:19:52.770715+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb6d445a5c41ad9e067654","task_id":"task_1a2acb6d3689611f112156e96c"}
50	50	evt_1a2acb6d44e20eee1a6fb21429	attempt.admitted	2026-12-25 10:19:52.770715+00	project-2	{"attempt_id":"att_1a2acb6d38366ab3a62ef5652c","task_id":"task_1a2acb6d3689611f112156e96c","actor":"contributor-4","submission_id":"sub_1a2acb6d445a5c41ad9e067654"}
54	54	evt_1a2acb6d6a5d0ccef38f22ca60	submission.created	2026-12-25 10:19:53.362692+00	project-2	{"submission_id":"sub_1a2acb6d69c054596a0aa6461f","task_id":"task_1a2acb6d50b632f8c7cd8939bc","attempt_id":"att_1a2acb6d53cc80594b464d6464","archive_digest":"sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259","manifest_digest":"sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b"}
55	55	evt_1a2acb6d6a77f5df7bac4caa7b	task.evaluation_pending	2026-12-25 10:19:53.362692+00	project-2	{"previous_status":"in_progress","submission_id":"sub_1a2acb6d69c054596a0aa6461f","task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
56	56	evt_1a2acb6d6ab901c4b5696c9774	attempt.admitted	2026-12-25 10:19:53.362692+00	project-2	{"attempt_id":"att_1a2acb6d53cc80594b464d6464","task_id":"task_1a2acb6d50b632f8c7cd8939bc","actor":"contributor-4","submission_id":"sub_1a2acb6d69c054596a0aa6461f"}
57	57	evt_1a2acb6d7451925ae14fcd29bc	evaluation.completed	2026-12-25 10:19:53.538282+00	project-2	{"evaluation_id":"eval_1a2acb6d6a961bac857e4920b0","submission_id":"sub_1a2acb6d69c054596a0aa6461f","task_id":"task_1a2acb6d50b632f8c7cd8939bc"}
65	65	evt_1a2acb6d97181781b63eed0a16	task.created	2026-12-25 10:19:54.086588+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6d96fb75b6e8a16265c3"}
72	72	evt_1a2acb6df9e84769438b2b5849	generation.proposed	2026-12-25 10:19:55.670253+00	project-2	{"restored_from":null,"project":"project-2","generation":5,"digest":"sha256:61d6eaa7eff97fcb7017ba007ae6d9a097c4d263380a837a3dad9b2f0e33d96d"}
73	73	evt_1a2acb6dfba78d256633b305bc	checker.retired	2026-12-25 10:19:55.704432+00	\N	{"checker":"script-5@1","reason":"Replaced"}
74	74	evt_1a2acb6dfccc517f8e5394a64b	checker.suspended	2026-12-25 10:19:55.718246+00	\N	{"checker":"script-6@1","reason":"Replaced"}
75	75	evt_1a2acb6e365254dadf4dc4e7ff	evaluation.requested	2026-12-25 10:19:56.641156+00	project-2	{"evaluation_id":"eval_1a2acb6e36210e98608fa1e22d","submission_id":"sub_1a2acb6d8ce554509bbd3d15de","task_id":"task_1a2acb6d787f487f1ff8554202"}
76	76	evt_1a2acb6e3b11561335c2f9bec7	task.created	2026-12-25 10:19:56.719263+00	project-2	{"external_id":null,"assignee":"contributor-4","generation":2,"task_id":"task_1a2acb6e3af7398370a0a8f29c"}
\.

COPY public.generations (project, number, digest, document, status, restored_from, proposed_by, proposed_at) FROM stdin;
project-2	1	sha256:049b60a898777db332a5f5910b0bb9eedda3f154e3d0ec49b85340a5ca4a325c	{"project":"project-2","number":1,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"post_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-5@1","entry_digest":"sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[{"requirement_ids":["r1"],"checker":"script-6@1","entry_digest":"sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"c"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"capability_suggestions":[],"findings":[],"human_review_required":true}	superseded	\N	manager-3	2026-12-25 10:19:49.592743+00
project-2	2	sha256:b4830520ec05cc6b0b2fa94798220671adfba178ffe7de2c689ffaa5d81f5ac1	{"project":"project-2","number":2,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"pre_submit","title":"A rule","required":false},{"id":"r2","stage":"post_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-7@1","entry_digest":"sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"codes"},{"requirement_ids":["r1"],"checker":"script-8@1","entry_digest":"sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"b"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[{"requirement_ids":["r2"],"checker":"script-9@1","entry_digest":"sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"c"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full","on_failure":"needs_revision"}],"capability_suggestions":[],"findings":[],"human_review_required":true}	active	\N	manager-3	2026-12-25 10:19:50.544138+00
project-2	3	sha256:3942f28de3ba2a2387d81cedaa2e1b8f4592bef2507f52fbaedb313c0090af28	{"project":"project-2","number":3,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"pre_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-7@1","entry_digest":"sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"codes"},{"requirement_ids":["r1"],"checker":"script-10@1","entry_digest":"sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"d"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[],"capability_suggestions":[],"findings":[],"human_review_required":true}	approved	\N	manager-3	2026-12-25 10:19:54.802754+00
project-2	4	sha256:e2b37f0a443e04500e21d7cfed6235071059d7d3df041c3657c072d5f3ab6228	{"project":"project-2","number":4,"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"post_submit","title":"A rule","required":true}],"pre_submit_bindings":[{"requirement_ids":["r0"],"checker":"script-5@1","entry_digest":"sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"a"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"post_submit_bindings":[{"requirement_ids":["r1"],"checker":"script-6@1","entry_digest":"sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d","image_digest":"sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26","config":{"run":"c"},"grants":{"scratch_bytes":67108864,"processes":64,"egress":[]},"feedback":"full"}],"capability_suggestions":[],"findings":[],"human_review_required":true}	proposed	1	manager-3	2026-12-25 10:19:55.597561+00
project-2	5	sha256:61d6eaa7eff97fcb7017ba007ae6d9a097c4d263380a837a3dad9b2f0e33d96d	{"project":"project-2","number":5,"requirements":[{"id":"tone","stage":"pre_submit","title":"Reads well","required":true}],"pre_submit_bindings":[],"post_submit_bindings":[],"capability_suggestions":[{"requirement_id":"tone","stage":"pre_submit","title":"Reads well","capability":"tone"}],"findings":[],"human_review_required":true}	proposed	\N	proposer-11	2026-12-25 10:19:55.670253+00
\.

COPY public.image_blobs (digest, blob_key) FROM stdin;
sha256:805ddf949568b3d27b504befa4e1aa4aecfc7b751a56f3a57fa1023e488348e5	f08adc60d69510ab49f0cae39f95b50b
sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	78800738cc58b026b3532dbb40a6b29e
sha256:a28e4892fbacf68baa2ffe8a0e0e379f584321fcc6778b4ba6194071d3a9f7c0	7afcf3aa11a6bf452d090ef4ded4914e
sha256:88cfb337a49a37a6cb033934839cbc8a8310fbc3fa0669c325ea53cdeff6ae71	4cad459fd2eee78b608e84970c7a8d3e
\.

COPY public.inquiries (id, seq, purpose, project, generation, submission_id, requested_by, created_at, cancelled) FROM stdin;
preview_1a2acb6dc4d76cd4f63a288fdf	1	preview	project-2	3	\N	manager-3	2026-12-25 10:19:54.829035+00	f
replay_1a2acb6dd0ab6ac01e84184d60	2	replay	project-2	2	sub_1a2acb6cc342617d627b1e025e	manager-3	2026-12-25 10:19:55.018006+00	f
preview_1a2acb6e37605a5991084cc0d7	3	preview	project-2	3	\N	manager-3	2026-12-25 10:19:56.662356+00	t
preview_1a2acb6e39eaf4d4705b94dc2d	4	preview	project-2	3	\N	manager-3	2026-12-25 10:19:56.702137+00	f
\.

COPY public.jobs (id, kind, subject, project, actor, priority, run_at, waits_for, fence, holder, node, leased_at, interrupted, stalls, crashes, created_at) FROM stdin;
2	intake	att_1a2acb6c80b5e301f063697638	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:19:49.658752+00	0	0	0	2026-12-25 10:19:49.653994+00
3	intake	att_1a2acb6c84183bde6ecb431268	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:19:49.707885+00	0	0	0	2026-12-25 10:19:49.705506+00
4	intake	att_1a2acb6c951010d71a228baba7	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:19:49.992999+00	0	0	0	2026-12-25 10:19:49.990557+00
5	evaluation	eval_1a2acb6ca431056cdf40329ae3	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:19:50.218015+00	0	0	0	2026-12-25 10:19:50.203578+00
11	evaluation	eval_1a2acb6d187a871108d44f7421	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:19:52.096112+00	0	0	1	2026-12-25 10:19:52.049425+00
6	intake	att_1a2acb6cbdeb7290e7139fd7c2	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 10:19:50.643523+00	0	0	0	2026-12-25 10:19:50.638024+00
7	evaluation	eval_1a2acb6cc3ab3d208d11053e7c	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:19:50.726994+00	0	0	0	2026-12-25 10:19:50.706949+00
8	intake	att_1a2acb6ce11a433e45dfba5765	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 10:19:51.232666+00	0	0	0	2026-12-25 10:19:51.228032+00
9	evaluation	eval_1a2acb6ced1f95e27f4df418ff	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:19:51.391458+00	0	0	0	2026-12-25 10:19:51.367445+00
10	intake	att_1a2acb6d070823c776d4a30c60	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 10:19:51.871489+00	0	0	0	2026-12-25 10:19:51.855869+00
12	intake	att_1a2acb6d38366ab3a62ef5652c	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:19:52.625398+00	0	0	0	2026-12-25 10:19:52.605395+00
13	evaluation	eval_1a2acb6d44c9156efe1db7ca92	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:19:52.790408+00	0	0	0	2026-12-25 10:19:52.770715+00
14	intake	att_1a2acb6d53cc80594b464d6464	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 10:19:53.115599+00	0	0	0	2026-12-25 10:19:53.071335+00
15	evaluation	eval_1a2acb6d6a961bac857e4920b0	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:19:53.400798+00	0	0	0	2026-12-25 10:19:53.362692+00
18	intake	att_1a2acb6d98b317a62e77892bec	project-2	contributor-4	0	\N	\N	2	\N	recorded	2026-12-25 10:19:54.19899+00	0	0	1	2026-12-25 10:19:54.177042+00
16	intake	att_1a2acb6d7a02c6697687ad37d5	project-2	contributor-4	1	\N	\N	3	\N	recorded	2026-12-25 10:19:53.670692+00	0	0	0	2026-12-25 10:19:53.657471+00
17	evaluation	eval_1a2acb6d8d4551d57a1586ac08	project-2	contributor-4	1	\N	\N	2	\N	recorded	2026-12-25 10:19:53.946736+00	0	0	0	2026-12-25 10:19:53.933601+00
19	rerun	rerun_1a2acb6dc5a351dbe2255e86b9	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 10:19:54.87765+00	0	0	0	2026-12-25 10:19:54.829035+00
20	rerun	rerun_1a2acb6dc5ffc4c993574c78b9	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 10:19:54.884722+00	0	0	0	2026-12-25 10:19:54.829035+00
22	rerun	rerun_1a2acb6dd1651d00e9ea34a641	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 10:19:55.048056+00	0	0	0	2026-12-25 10:19:55.018006+00
21	rerun	rerun_1a2acb6dd145ec9719d0b84cf2	project-2	manager-3	2	\N	\N	2	\N	recorded	2026-12-25 10:19:55.041958+00	0	0	0	2026-12-25 10:19:55.018006+00
1	webhook	hook_1a2acb6c7f8bb3a844ba51a0cc		hook_1a2acb6c7f8bb3a844ba51a0cc	2	2026-12-25 10:19:56.356392+00	\N	14	\N	recorded	2026-12-25 10:19:55.616187+00	0	0	0	2026-12-25 10:19:49.62478+00
23	evaluation	eval_1a2acb6e36210e98608fa1e22d	project-2	contributor-4	1	2026-12-25 10:19:56.641156+00	\N	0	\N	\N	\N	0	0	0	2026-12-25 10:19:56.641156+00
24	rerun	rerun_1a2acb6e3817c01a5728d82d31	project-2	manager-3	2	\N	\N	1	\N	\N	\N	0	0	0	2026-12-25 10:19:56.662356+00
25	rerun	rerun_1a2acb6e3a3ce3de17e540f780	project-2	manager-3	2	2026-12-25 10:19:56.702137+00	\N	0	\N	\N	\N	0	0	0	2026-12-25 10:19:56.702137+00
26	intake	att_1a2acb6e3be3d5a3dd2a822d25	project-2	contributor-4	0	2026-12-25 10:19:56.752847+00	\N	0	\N	\N	\N	0	0	0	2026-12-25 10:19:56.752847+00
\.

COPY public.nodes (name, role, version, workers, ready, launcher_ready, started_at, seen_at) FROM stdin;
recorded	api	0.1.0	0	t	\N	2026-12-25 10:19:56.265239+00	2026-12-25 10:19:56.333239+00
\.

COPY public.projects (slug, seq, title, created_at) FROM stdin;
project-2	1	A project	2026-12-25 10:19:49.53436+00
\.

COPY public.receipts (submission_id, key_id, envelope, signed_at) FROM stdin;
sub_1a2acb6ca3d2b0ce1f53ec397c	sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE5OjUwLjIwM1oiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjZjOTUxMDEwZDcxYTIyOGJhYmE3IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6MDQ5YjYwYTg5ODc3N2RiMzMyYTVmNTkxMGIwYmI5ZWVkZGEzZjE1NGUzZDBlYzQ5Yjg1MzQwYTVjYTRhMzI1YyIsIm51bWJlciI6MX0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC01QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6ZjFhMjBlMDQwMDVmMGE0ZDQzY2I5MDRmNjYyNTBlNzJkNDZiNDFjNDZmMDUxNzgyMWViZTIwNDUwOGVmOWNjOSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmM5OTBiYTM3ZDM4MzNlNjRmN2IiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjpmZjAxZDdiNTJmOGQ2NTYxMmIyOTA2YjIzODk0OWM0OGM0Zjg1YzRjM2VhMDQyNjJiNDg4ZDJlY2FlYmM2MDQ0IiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9XSwic3VibWlzc2lvbl9pZCI6InN1Yl8xYTJhY2I2Y2EzZDJiMGNlMWY1M2VjMzk3YyIsInRhc2tfaWQiOiJ0YXNrXzFhMmFjYjZjODAyNGU4NDQ2YmQxYjIwMzBlIn0sInByZWRpY2F0ZVR5cGUiOiJ1cm46Y2hlY2twb3N0OmFkbWlzc2lvbjp2MSIsInN1YmplY3QiOlt7ImRpZ2VzdCI6eyJzaGEyNTYiOiJjOTYwMGVlYWE1OGIxOGMzYWI5Mjk5Y2MxMjVhMDM1M2JkMjFiYWRmYzA5MGNjNWM2YzI1NjJkOWNkNmQyNTUzIn0sIm5hbWUiOiJhcmNoaXZlIn0seyJkaWdlc3QiOnsic2hhMjU2IjoiZTg1ZDU0YTBjNTgzNDRkNDY3NmIwN2NlMDg1ZWY0MTRhMDAyZWM4OWViMzMzNmJlNDZhNjk5OTIyMjc2Zjk1YiJ9LCJuYW1lIjoibWFuaWZlc3QifV19","signatures":[{"keyid":"sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9","sig":"1Cu7JNnP3sIkPvhPtkdMdESmroVf5+zUmDZy8qyv3cLV/WmEdIucdhb6HaP+x4v/Koe6H3YWK3L23PdrzAAOBA=="}]}	2026-12-25 10:19:50.257157+00
sub_1a2acb6cc342617d627b1e025e	sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE5OjUwLjcwNloiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjZjYmRlYjcyOTBlNzEzOWZkN2MyIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjoic3ViXzFhMmFjYjZjYTNkMmIwY2UxZjUzZWMzOTdjIiwicHJvamVjdCI6InByb2plY3QtMiIsInJ1bnMiOlt7ImNoZWNrZXIiOiJzY3JpcHQtN0AxIiwiY29uZmlnX2RpZ2VzdCI6InNoYTI1Njo2NTNhMTVjN2I1NTIyN2JlMjliZTJiMTE1NmNlOWI3ZDFhZTU3M2FjNjE5YjI2ZDcwODBmMGJhNGE0ZmJhYzllIiwiZW50cnlfZGlnZXN0Ijoic2hhMjU2OmIyN2FhMjU1NzI1NTExNDdiYjgxYzBlNmU2ZDVkYzBjMzgzODkwZTAwMWNiYTcxODljNjEwNjZhNzQ5OTgxMjEiLCJmYWlsdXJlX2NvZGUiOm51bGwsImlkIjoicnVuXzFhMmFjYjZjYzBmZjUwZDc5NWUxNjY3Y2JiIiwiaW1hZ2VfZGlnZXN0Ijoic2hhMjU2OmE2ZjgxNzY2ZWRkYzY1MmJlM2UyZmU1OThlNmNlZWVjMDJkOWNhOTc0MDYzZmI5MjRkZmU5YmNhYmQ3ODFiMjYiLCJpbnB1dF9kaWdlc3QiOiJzaGEyNTY6NDQxMzZmYTM1NWIzNjc4YTExNDZhZDE2ZjdlODY0OWU5NGZiNGZjMjFmZTc3ZTgzMTBjMDYwZjYxY2FhZmY4YSIsImlzb2xhdGlvbiI6Imd2aXNvciIsIm5ldHdvcmsiOiJub25lIiwib3V0Y29tZSI6InBhc3NlZCIsInBhY2tldF9kaWdlc3QiOiJzaGEyNTY6YTdjNTQzNTllNGVkNWQ5M2VjZjA5M2JjMmVkZjllZTgwNDI4ZTI5NGM2Zjg0ZTFkZjRmMDRhZDFiNjNkMTRmZCIsInJlcXVpcmVkIjp0cnVlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifSx7ImNoZWNrZXIiOiJzY3JpcHQtOEAxIiwiY29uZmlnX2RpZ2VzdCI6InNoYTI1NjplNjhlYTQzODVhNTJiYThiZDI2MmFiZjg2ZWI5YjliZjBhNTExZWQwYmQ3OGNmMGY2ZDQ5NzQyNTIxMDJkYjE3IiwiZW50cnlfZGlnZXN0Ijoic2hhMjU2OmMzMzJhNzc5MDc4N2FjOTQ5ZDM1YzY2MjdkNTAyYjZkMDYxMGNmMDBiYmZiNzQ3Yjk1NGZmN2E0MWQzYzVmNzIiLCJmYWlsdXJlX2NvZGUiOm51bGwsImlkIjoicnVuXzFhMmFjYjZjYzBmMmM1MTg0OGExYjkxNGNhIiwiaW1hZ2VfZGlnZXN0Ijoic2hhMjU2OmE2ZjgxNzY2ZWRkYzY1MmJlM2UyZmU1OThlNmNlZWVjMDJkOWNhOTc0MDYzZmI5MjRkZmU5YmNhYmQ3ODFiMjYiLCJpbnB1dF9kaWdlc3QiOiJzaGEyNTY6NDQxMzZmYTM1NWIzNjc4YTExNDZhZDE2ZjdlODY0OWU5NGZiNGZjMjFmZTc3ZTgzMTBjMDYwZjYxY2FhZmY4YSIsImlzb2xhdGlvbiI6Imd2aXNvciIsIm5ldHdvcmsiOiJub25lIiwib3V0Y29tZSI6ImZhaWxlZCIsInBhY2tldF9kaWdlc3QiOiJzaGEyNTY6YTdjNTQzNTllNGVkNWQ5M2VjZjA5M2JjMmVkZjllZTgwNDI4ZTI5NGM2Zjg0ZTFkZjRmMDRhZDFiNjNkMTRmZCIsInJlcXVpcmVkIjpmYWxzZSwicmVzdWx0X2RpZ2VzdCI6InNoYTI1Njo4ZmJhNDE5NWE3M2M5NzkyMzI3NmJjM2Q1ZWEzMzY1NDczOWI2NTA2M2MyODI5MTk0NWMxMjY2M2FjYzk2MjZkIn1dLCJzdWJtaXNzaW9uX2lkIjoic3ViXzFhMmFjYjZjYzM0MjYxN2Q2MjdiMWUwMjVlIiwidGFza19pZCI6InRhc2tfMWEyYWNiNmM4MDI0ZTg0NDZiZDFiMjAzMGUifSwicHJlZGljYXRlVHlwZSI6InVybjpjaGVja3Bvc3Q6YWRtaXNzaW9uOnYxIiwic3ViamVjdCI6W3siZGlnZXN0Ijp7InNoYTI1NiI6IjBlMTM1NmVmNzY4Yzg2NDYyMWNlMjk4ZmQ0OWE4ZTBlYzYxZGQ5NGYyOTAxZWNkZThiOGFhYzJlZjAzOWZkMWYifSwibmFtZSI6ImFyY2hpdmUifSx7ImRpZ2VzdCI6eyJzaGEyNTYiOiJkOWQ4OWYyYWRhNjI5NmI2MjcyZGIxZTAyNThmODNkZGI3YTAwMzU4YTMyMDNlZjc4YjM0NzMzZjA5Mzc0NTM2In0sIm5hbWUiOiJtYW5pZmVzdCJ9XX0=","signatures":[{"keyid":"sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9","sig":"I3n8YpGEMAGc5W7mJZ4TtL3jGv78pz6mrxsRh3eAhoRjdhImVA/VwcyTgKcOSANNob2xTB51hxs/+YH8VLc6DA=="}]}	2026-12-25 10:19:51.108683+00
sub_1a2acb6cec9f2839fe37e7a380	sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE5OjUxLjM2N1oiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjZjZTExYTQzM2U0NWRmYmE1NzY1IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmNlNjczN2ZiMTA0NmI3NTE0MGEiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmNlNjdmN2IwNTQ1N2FkMDE5ZjIiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiNmNlYzlmMjgzOWZlMzdlN2EzODAiLCJ0YXNrX2lkIjoidGFza18xYTJhY2I2Y2UwNmYwMTczNDBhNTRhNTk3YiJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiMmJmZDk5ZDJmYTc1NmQ4ZjljNGE3MzYyOWYwZTY4MWJkN2NhYTc4Y2JiYzYxYzU2OTRkNzY0NzQ2ZTE2ZWQ2NSJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6ImU4NWQ1NGEwYzU4MzQ0ZDQ2NzZiMDdjZTA4NWVmNDE0YTAwMmVjODllYjMzMzZiZTQ2YTY5OTkyMjI3NmY5NWIifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9","sig":"BhHFkAeMTbRoMO12DA8kxhCMBkf43GL/wCXTT7enqZPjmXZ3Q5PLrkHL9hhysV210gTEEgUeydjzIV0SE3x6Dg=="}]}	2026-12-25 10:19:51.599492+00
sub_1a2acb6d175b42dfa3ce97c77e	sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE5OjUyLjA0OVoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjZkMDcwODIzYzc3NmQ0YTMwYzYwIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmQwZWFmMDM3YTNkODkyMWE0MWYiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmQwZWE2Zjg1YjI2OGI2Y2FiZTciLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiNmQxNzViNDJkZmEzY2U5N2M3N2UiLCJ0YXNrX2lkIjoidGFza18xYTJhY2I2ZDA0OWQ1MTE2MmEyYjFjODk4YSJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiNWEzNTIzZThkMThjMzBhZjIyNWIwZThjZDQ5ZGMyZjRhNTE5MjAwY2UyZWMwMmE5M2FkMmMxZTc0NGFlY2E4NyJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6IjQ0MWFlMmVlMDFlOTJhNzEyODU0NWMxN2FhNmVjNzI5YTM2NmRlMTE4Njg5ZjEyMWEyODAxNTJiODgzMDFjMjEifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9","sig":"B9+Pv0H+89KB3BIgrCV2osPP+AhIksvcaZoEtakLrZOHjbLvq4JQf3vr35PlK3BDBcoouCZmjMFU9QsIzAffAQ=="}]}	2026-12-25 10:19:52.210249+00
sub_1a2acb6d445a5c41ad9e067654	sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE5OjUyLjc3MFoiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjZkMzgzNjZhYjNhNjJlZjU2NTJjIiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmQzZTVhYThiMGRiYWExZDUwOTEiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmQzZTU1YjcyMjFhYTY2YWMxZTQiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiNmQ0NDVhNWM0MWFkOWUwNjc2NTQiLCJ0YXNrX2lkIjoidGFza18xYTJhY2I2ZDM2ODk2MTFmMTEyMTU2ZTk2YyJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiNWJjM2Y4NjQ2MTczMmUzODc4MGRkZDQ0NzY2NzA4YmUxYjJhMTRlNWNmYjczZmNmYzkwNGViZjUyNTAwN2U4NyJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6IjRjYTBhODFhYjEyMDM3MzE2NmUxZDc3ZmQyMzcyMmM4MmNjMzlhMTA1ZGU2ZjlhNjZjNzQyODQ2N2U3ZmM3OTMifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9","sig":"6nqT+J7SqBkH4HIkaasMGrZFDCvEwvTWg9gHaBPfFqeAMXJyKD9Ox82hNQTvOr/o/KwkXGlxO3ir0WLhI2q3CQ=="}]}	2026-12-25 10:19:52.869594+00
sub_1a2acb6d69c054596a0aa6461f	sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE5OjUzLjM2MloiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjZkNTNjYzgwNTk0YjQ2NGQ2NDY0IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmQ1ZTE5YjRlMjRkY2VkZjEwMDMiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmQ1ZTE3YTM3ODU2MGZkMjYxODciLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiNmQ2OWMwNTQ1OTZhMGFhNjQ2MWYiLCJ0YXNrX2lkIjoidGFza18xYTJhY2I2ZDUwYjYzMmY4YzdjZDg5MzliYyJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiZjc4YjlmN2ZlNjA2MTVhZDMzNDkxZTE2MjM1NGIwMDYyZjdhMmJiZjkxY2ZjN2E0NjE4OWRmOGE2NWQ3NTI1OSJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6ImU4NWQ1NGEwYzU4MzQ0ZDQ2NzZiMDdjZTA4NWVmNDE0YTAwMmVjODllYjMzMzZiZTQ2YTY5OTkyMjI3NmY5NWIifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9","sig":"pGDW9v5Tax1eOXpxe54NfPhZ9YWfp8qnpdaQUafdBaXYnBlKvDBeS1oQhSpOW9seSbMkub/1ZY83Dihcx3alDg=="}]}	2026-12-25 10:19:53.473646+00
sub_1a2acb6d8ce554509bbd3d15de	sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9	{"payloadType":"application/vnd.in-toto+json","payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJwcmVkaWNhdGUiOnsiYWN0b3IiOiJjb250cmlidXRvci00IiwiYWRtaXR0ZWRfYXQiOiIyMDI2LTEyLTI1VDEwOjE5OjUzLjkzM1oiLCJhdHRlbXB0X2lkIjoiYXR0XzFhMmFjYjZkN2EwMmM2Njk3Njg3YWQzN2Q1IiwiZGVmYXVsdF9jaGVja2VyIjp7ImJ1aWxkIjoic2hhMjU2OjgzMTE1ZDAyN2QzMzVlZGRjNDExZTZhY2Q5NDRjYjRmMzc1ZmNlMWZkZWQwY2JhYjdkZGJlYjc3OGVhZGM3OGQiLCJydWxlcyI6InNoYTI1Njo4Y2E2NWM3MjNjZGQ2M2MwMmI3MjA4YmUxZjg5YmFmZjIxZjVkMGU3OTgzZjA5OGRkYmMzM2ViM2IyY2Y1ZTJmIiwidmVyc2lvbiI6IjEifSwiZ2VuZXJhdGlvbiI6eyJkaWdlc3QiOiJzaGEyNTY6YjQ4MzA1MjBlYzA1Y2M2YjBiMmZhOTQ3OTgyMjA2NzFhZGZiYTE3OGZmZTdkZTJjNjg5ZmZhYTVkODFmNWFjMSIsIm51bWJlciI6Mn0sInByZWRlY2Vzc29yX2lkIjpudWxsLCJwcm9qZWN0IjoicHJvamVjdC0yIiwicnVucyI6W3siY2hlY2tlciI6InNjcmlwdC03QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OjY1M2ExNWM3YjU1MjI3YmUyOWJlMmIxMTU2Y2U5YjdkMWFlNTczYWM2MTliMjZkNzA4MGYwYmE0YTRmYmFjOWUiLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YjI3YWEyNTU3MjU1MTE0N2JiODFjMGU2ZTZkNWRjMGMzODM4OTBlMDAxY2JhNzE4OWM2MTA2NmE3NDk5ODEyMSIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmQ4MDhiODNlY2YxMmI0YTYyMGMiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOnRydWUsInJlc3VsdF9kaWdlc3QiOiJzaGEyNTY6MTM5Y2QwZTAxMGI2MDFmMDRhZWUyNDhkMDdhNWM3OWNkOTUxMzVhNGI3M2Y0N2U0NDgzYTNmYmMwOTRmZGFmZiJ9LHsiY2hlY2tlciI6InNjcmlwdC04QDEiLCJjb25maWdfZGlnZXN0Ijoic2hhMjU2OmU2OGVhNDM4NWE1MmJhOGJkMjYyYWJmODZlYjliOWJmMGE1MTFlZDBiZDc4Y2YwZjZkNDk3NDI1MjEwMmRiMTciLCJlbnRyeV9kaWdlc3QiOiJzaGEyNTY6YzMzMmE3NzkwNzg3YWM5NDlkMzVjNjYyN2Q1MDJiNmQwNjEwY2YwMGJiZmI3NDdiOTU0ZmY3YTQxZDNjNWY3MiIsImZhaWx1cmVfY29kZSI6bnVsbCwiaWQiOiJydW5fMWEyYWNiNmQ4MDgwMjQ1YzMyYmMwZWFiMjMiLCJpbWFnZV9kaWdlc3QiOiJzaGEyNTY6YTZmODE3NjZlZGRjNjUyYmUzZTJmZTU5OGU2Y2VlZWMwMmQ5Y2E5NzQwNjNmYjkyNGRmZTliY2FiZDc4MWIyNiIsImlucHV0X2RpZ2VzdCI6InNoYTI1Njo0NDEzNmZhMzU1YjM2NzhhMTE0NmFkMTZmN2U4NjQ5ZTk0ZmI0ZmMyMWZlNzdlODMxMGMwNjBmNjFjYWFmZjhhIiwiaXNvbGF0aW9uIjoiZ3Zpc29yIiwibmV0d29yayI6Im5vbmUiLCJvdXRjb21lIjoicGFzc2VkIiwicGFja2V0X2RpZ2VzdCI6InNoYTI1NjphN2M1NDM1OWU0ZWQ1ZDkzZWNmMDkzYmMyZWRmOWVlODA0MjhlMjk0YzZmODRlMWRmNGYwNGFkMWI2M2QxNGZkIiwicmVxdWlyZWQiOmZhbHNlLCJyZXN1bHRfZGlnZXN0Ijoic2hhMjU2OjEzOWNkMGUwMTBiNjAxZjA0YWVlMjQ4ZDA3YTVjNzljZDk1MTM1YTRiNzNmNDdlNDQ4M2EzZmJjMDk0ZmRhZmYifV0sInN1Ym1pc3Npb25faWQiOiJzdWJfMWEyYWNiNmQ4Y2U1NTQ1MDliYmQzZDE1ZGUiLCJ0YXNrX2lkIjoidGFza18xYTJhY2I2ZDc4N2Y0ODdmMWZmODU1NDIwMiJ9LCJwcmVkaWNhdGVUeXBlIjoidXJuOmNoZWNrcG9zdDphZG1pc3Npb246djEiLCJzdWJqZWN0IjpbeyJkaWdlc3QiOnsic2hhMjU2IjoiZjc4YjlmN2ZlNjA2MTVhZDMzNDkxZTE2MjM1NGIwMDYyZjdhMmJiZjkxY2ZjN2E0NjE4OWRmOGE2NWQ3NTI1OSJ9LCJuYW1lIjoiYXJjaGl2ZSJ9LHsiZGlnZXN0Ijp7InNoYTI1NiI6ImU4NWQ1NGEwYzU4MzQ0ZDQ2NzZiMDdjZTA4NWVmNDE0YTAwMmVjODllYjMzMzZiZTQ2YTY5OTkyMjI3NmY5NWIifSwibmFtZSI6Im1hbmlmZXN0In1dfQ==","signatures":[{"keyid":"sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9","sig":"1q122e5cv6zfrsnIDWRwh+pJPHKK/xkEByEDuOgWaszDUqnsPz3PWCtJGGJzjASxLrq1Zin3OqT/ps6YdLK6AQ=="}]}	2026-12-25 10:19:54.01421+00
\.

COPY public.replies (fingerprint, status, body, created_at) FROM stdin;
sha256:72400f1fcd1a16f5dd79322e63ae9be8584ebf53347564e7f765be352907b8e4	201	{"id":"task_1a2acb6d325f7ef570bde7d2c9","project":"project-2","title":"Asked for twice","description":null,"external_id":null,"assignee":null,"status":"in_progress","generation":2,"rounds_spent":0,"retries_spent":0,"latest_attempt_id":null,"latest_submission_id":null,"created_at":"2026-12-25T10:19:52.484Z","updated_at":"2026-12-25T10:19:52.484Z","input":{},"requirements":[{"id":"r0","stage":"pre_submit","title":"A rule","required":true},{"id":"r1","stage":"pre_submit","title":"A rule","required":false},{"id":"r2","stage":"post_submit","title":"A rule","required":true}],"unused_input":[]}	2026-12-25 10:19:52.484737+00
\.

COPY public.reruns (id, inquiry_id, attempt_id, phase, had_failed, finished) FROM stdin;
rerun_1a2acb6dc5f92c29b511ba8945	preview_1a2acb6dc4d76cd4f63a288fdf	att_1a2acb6d7a02c6697687ad37d5	post_submit	f	t
rerun_1a2acb6dc60d0b3b3b03ca7d81	preview_1a2acb6dc4d76cd4f63a288fdf	att_1a2acb6d53cc80594b464d6464	post_submit	f	t
rerun_1a2acb6dc5a351dbe2255e86b9	preview_1a2acb6dc4d76cd4f63a288fdf	att_1a2acb6d7a02c6697687ad37d5	pre_submit	f	t
rerun_1a2acb6dc5ffc4c993574c78b9	preview_1a2acb6dc4d76cd4f63a288fdf	att_1a2acb6d53cc80594b464d6464	pre_submit	f	t
rerun_1a2acb6dd1651d00e9ea34a641	replay_1a2acb6dd0ab6ac01e84184d60	att_1a2acb6cbdeb7290e7139fd7c2	post_submit	f	t
rerun_1a2acb6dd145ec9719d0b84cf2	replay_1a2acb6dd0ab6ac01e84184d60	att_1a2acb6cbdeb7290e7139fd7c2	pre_submit	f	t
rerun_1a2acb6e3817c01a5728d82d31	preview_1a2acb6e37605a5991084cc0d7	att_1a2acb6d7a02c6697687ad37d5	pre_submit	f	f
rerun_1a2acb6e382ebf2313c84b7b1b	preview_1a2acb6e37605a5991084cc0d7	att_1a2acb6d7a02c6697687ad37d5	post_submit	f	t
rerun_1a2acb6e3a3ce3de17e540f780	preview_1a2acb6e39eaf4d4705b94dc2d	att_1a2acb6d7a02c6697687ad37d5	pre_submit	f	f
rerun_1a2acb6e3a37259d10e8f28605	preview_1a2acb6e39eaf4d4705b94dc2d	att_1a2acb6d7a02c6697687ad37d5	post_submit	f	t
\.

COPY public.reviews (submission_id, decision, note, reviewer, created_at) FROM stdin;
sub_1a2acb6ca3d2b0ce1f53ec397c	needs_revision	\N	manager-3	2026-12-25 10:19:50.454228+00
sub_1a2acb6cc342617d627b1e025e	accepted	Good.	manager-3	2026-12-25 10:19:51.155815+00
sub_1a2acb6cec9f2839fe37e7a380	rejected	\N	manager-3	2026-12-25 10:19:51.681231+00
\.

COPY public.roles (seq, actor, role, project, granted_at) FROM stdin;
1	admin	admin	\N	2026-12-25 10:19:49.235054+00
2	engineer-1	engineer	\N	2026-12-25 10:19:49.483419+00
3	manager-3	manager	project-2	2026-12-25 10:19:49.543284+00
4	contributor-4	contributor	project-2	2026-12-25 10:19:49.552849+00
5	proposer-11	proposer	project-2	2026-12-25 10:19:55.638863+00
\.

COPY public.run_logs (run_id, log, created_at) FROM stdin;
run_1a2acb6c8634cfe0e4056ed2d0	checking\n	2026-12-25 10:19:49.944871+00
run_1a2acb6c990ba37d3833e64f7b	checking\n	2026-12-25 10:19:50.203578+00
run_1a2acb6ca61ea44439f1f27791	checking\n	2026-12-25 10:19:50.426586+00
run_1a2acb6cc0ff50d795e1667cbb	checking\n	2026-12-25 10:19:50.706949+00
run_1a2acb6cc0f2c51848a1b914ca	checking\n	2026-12-25 10:19:51.080564+00
run_1a2acb6cc5750b2b801933e432	checking\n	2026-12-25 10:19:51.120881+00
run_1a2acb6ce6737fb1046b75140a	checking\n	2026-12-25 10:19:51.367445+00
run_1a2acb6ce67f7b05457ad019f2	checking\n	2026-12-25 10:19:51.546849+00
run_1a2acb6ceef9499781104de292	checking\n	2026-12-25 10:19:51.6293+00
run_1a2acb6d0eaf037a3d8921a41f	checking\n	2026-12-25 10:19:52.049425+00
run_1a2acb6d0ea6f85b268b6cabe7	checking\n	2026-12-25 10:19:52.132596+00
run_1a2acb6d1b390a9c564ac2b5c7	checking\n	2026-12-25 10:19:52.29124+00
run_1a2acb6d3e55b7221aa66ac1e4	checking\n	2026-12-25 10:19:52.727399+00
run_1a2acb6d3e5aa8b0dbaa1d5091	checking\n	2026-12-25 10:19:52.770715+00
run_1a2acb6d46a7d2206c084de971	checking\n	2026-12-25 10:19:52.919535+00
run_1a2acb6d5e19b4e24dcedf1003	checking\n	2026-12-25 10:19:53.362692+00
run_1a2acb6d5e17a378560fd26187	checking\n	2026-12-25 10:19:53.412615+00
run_1a2acb6d6c58e8e59b702f7575	checking\n	2026-12-25 10:19:53.538282+00
run_1a2acb6d808b83ecf12b4a620c	checking\n	2026-12-25 10:19:53.933601+00
run_1a2acb6d8080245c32bc0eab23	checking\n	2026-12-25 10:19:53.957995+00
run_1a2acb6d8e48cc68c1d7168c04	checking\n	2026-12-25 10:19:54.043781+00
run_1a2acb6da152cb8d210d97c3e2	checking\n	2026-12-25 10:19:54.465165+00
run_1a2acb6dca34c29a015bd8e40b	checking\n	2026-12-25 10:19:54.988298+00
run_1a2acb6dc9a91d7d0bfec1d631	checking\n	2026-12-25 10:19:54.987793+00
run_1a2acb6dd433e3f999c10eafa7	checking\n	2026-12-25 10:19:55.13633+00
run_1a2acb6dd42ac85aa57a55832d	checking\n	2026-12-25 10:19:55.471811+00
run_1a2acb6dd43400180015acd9cd	checking\n	2026-12-25 10:19:55.497324+00
\.

COPY public.runs (id, seq, job_id, purpose, subject, task_id, project, generation, binding, checker, entry_digest, image_digest, config_digest, input_digest, packet_digest, manifest_digest, started_at, finished_at, outcome, failure_code, failure_detail, result, result_digest, isolation, network, egress, wall_ms, cpu_ms, peak_memory_bytes) FROM stdin;
run_1a2acb6c837d00acb9adbff45a	1	2	intake	att_1a2acb6c80b5e301f063697638	task_1a2acb6c8024e8446bd1b2030e	project-2	1	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	\N	2026-12-25 10:19:49.68443+00	2026-12-25 10:19:49.68443+00	failed	\N	\N	{"verdict":"failed","findings":[{"code":"archive.invalid","level":"error","message":"The file is not a ZIP: it has no ZIP directory","fix":"Zip the folder again with an ordinary ZIP tool, and use that file."},{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:60c6a53ab1b0951c0492c7623c0fad6ae197faf14c9c2fcbfa21d7e53982719c	confined	none	\N	15	0	0
run_1a2acb6c8611d2748f53758169	2	3	intake	att_1a2acb6c84183bde6ecb431268	task_1a2acb6c8024e8446bd1b2030e	project-2	1	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:c262888b1139714dd56fca471ac98fdbf25c09e6f1217b831f9216b6632dad74	2026-12-25 10:19:49.728783+00	2026-12-25 10:19:49.728783+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	11	0	0
run_1a2acb6c8634cfe0e4056ed2d0	3	3	intake	att_1a2acb6c84183bde6ecb431268	task_1a2acb6c8024e8446bd1b2030e	project-2	1	0	script-5@1	sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:c262888b1139714dd56fca471ac98fdbf25c09e6f1217b831f9216b6632dad74	2026-12-25 10:19:49.730426+00	2026-12-25 10:19:49.944871+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"error"}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	18	19	2101248
run_1a2acb6c98983b001358c38bdb	4	4	intake	att_1a2acb6c951010d71a228baba7	task_1a2acb6c8024e8446bd1b2030e	project-2	1	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:ff01d7b52f8d65612b2906b238949c48c4f85c4c3ea04262b488d2ecaebc6044	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:50.024873+00	2026-12-25 10:19:50.024873+00	passed	\N	\N	{"verdict":"passed","findings":[]}	sha256:5bfc3110ad37bca10b0798c18f6c503cade6e3c8bf9be9f019fe6f2d735704db	confined	none	\N	21	0	0
run_1a2acb6c990ba37d3833e64f7b	5	4	intake	att_1a2acb6c951010d71a228baba7	task_1a2acb6c8024e8446bd1b2030e	project-2	1	0	script-5@1	sha256:f1a20e04005f0a4d43cb904f66250e72d46b41c46f0517821ebe204508ef9cc9	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:ff01d7b52f8d65612b2906b238949c48c4f85c4c3ea04262b488d2ecaebc6044	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:50.031634+00	2026-12-25 10:19:50.203578+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	25	25	2084864
run_1a2acb6ca61ea44439f1f27791	6	5	evaluation	eval_1a2acb6ca431056cdf40329ae3	task_1a2acb6c8024e8446bd1b2030e	project-2	1	1	script-6@1	sha256:d920178911586b7641ebd2d5066fb9b2ac935fab378b9db793c31df351e9c55d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:ff01d7b52f8d65612b2906b238949c48c4f85c4c3ea04262b488d2ecaebc6044	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:50.240248+00	2026-12-25 10:19:50.426586+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	20	20	2813952
run_1a2acb6cc0c35de116bbacb9e2	7	6	intake	att_1a2acb6cbdeb7290e7139fd7c2	task_1a2acb6c8024e8446bd1b2030e	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:19:50.668275+00	2026-12-25 10:19:50.668275+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	14	0	0
run_1a2acb6cc0ff50d795e1667cbb	8	6	intake	att_1a2acb6cbdeb7290e7139fd7c2	task_1a2acb6c8024e8446bd1b2030e	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:19:50.670324+00	2026-12-25 10:19:50.706949+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	30	25	2633728
run_1a2acb6cc0f2c51848a1b914ca	9	6	intake	att_1a2acb6cbdeb7290e7139fd7c2	task_1a2acb6c8024e8446bd1b2030e	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:19:50.670324+00	2026-12-25 10:19:51.080564+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"error"}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	89	23	2052096
run_1a2acb6cc5750b2b801933e432	10	7	evaluation	eval_1a2acb6cc3ab3d208d11053e7c	task_1a2acb6c8024e8446bd1b2030e	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:19:50.738461+00	2026-12-25 10:19:51.120881+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	53	27	2347008
run_1a2acb6ce63434a900fbd2d66d	11	8	intake	att_1a2acb6ce11a433e45dfba5765	task_1a2acb6ce06f017340a54a597b	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:51.26694+00	2026-12-25 10:19:51.26694+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	28	0	0
run_1a2acb6ce6737fb1046b75140a	12	8	intake	att_1a2acb6ce11a433e45dfba5765	task_1a2acb6ce06f017340a54a597b	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:51.271415+00	2026-12-25 10:19:51.367445+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	93	29	1818624
run_1a2acb6ce67f7b05457ad019f2	13	8	intake	att_1a2acb6ce11a433e45dfba5765	task_1a2acb6ce06f017340a54a597b	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:51.271415+00	2026-12-25 10:19:51.546849+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	72	31	2334720
run_1a2acb6ceef9499781104de292	14	9	evaluation	eval_1a2acb6ced1f95e27f4df418ff	task_1a2acb6ce06f017340a54a597b	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:51.404616+00	2026-12-25 10:19:51.6293+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	85	35	1626112
run_1a2acb6d0e155e3b936c9925e4	15	10	intake	att_1a2acb6d070823c776d4a30c60	task_1a2acb6d049d51162a2b1c898a	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:19:51.904686+00	2026-12-25 10:19:51.904686+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	27	0	0
run_1a2acb6d0ea6f85b268b6cabe7	17	10	intake	att_1a2acb6d070823c776d4a30c60	task_1a2acb6d049d51162a2b1c898a	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:19:51.912042+00	2026-12-25 10:19:52.132596+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	70	25	2625536
run_1a2acb6dd43400180015acd9cd	38	21	replay	rerun_1a2acb6dd145ec9719d0b84cf2	task_1a2acb6c8024e8446bd1b2030e	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:19:55.075456+00	2026-12-25 10:19:55.497324+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	50	19	2883584
run_1a2acb6d0eaf037a3d8921a41f	16	10	intake	att_1a2acb6d070823c776d4a30c60	task_1a2acb6d049d51162a2b1c898a	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:19:51.912042+00	2026-12-25 10:19:52.049425+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	81	29	2564096
run_1a2acb6d1b390a9c564ac2b5c7	18	11	evaluation	eval_1a2acb6d187a871108d44f7421	task_1a2acb6d049d51162a2b1c898a	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:19:52.115433+00	2026-12-25 10:19:52.29124+00	infrastructure_failed	checker_crashed	the checker exited with status 3	\N	\N	gvisor	none	\N	129	38	2666496
run_1a2acb6d46a7d2206c084de971	22	13	evaluation	eval_1a2acb6d44c9156efe1db7ca92	task_1a2acb6d3689611f112156e96c	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:19:52.809762+00	2026-12-25 10:19:52.919535+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"error"}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	86	35	1826816
run_1a2acb6dc9a91d7d0bfec1d631	34	20	preview	rerun_1a2acb6dc5ffc4c993574c78b9	task_1a2acb6d50b632f8c7cd8939bc	project-2	3	1	script-10@1	sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:7a992135c3bc719ac3b3357c53a110375161ce651759e86aecbbe5bd96542461	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:54.905117+00	2026-12-25 10:19:54.987793+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	52	27	2752512
run_1a2acb6dd42ac85aa57a55832d	37	22	replay	rerun_1a2acb6dd1651d00e9ea34a641	task_1a2acb6c8024e8446bd1b2030e	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:19:55.074208+00	2026-12-25 10:19:55.471811+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	77	22	2367488
run_1a2acb6d3e086b8bea0ffbf066	19	12	intake	att_1a2acb6d38366ab3a62ef5652c	task_1a2acb6d3689611f112156e96c	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:19:52.671219+00	2026-12-25 10:19:52.671219+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	25	0	0
run_1a2acb6d3e55b7221aa66ac1e4	21	12	intake	att_1a2acb6d38366ab3a62ef5652c	task_1a2acb6d3689611f112156e96c	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:19:52.676511+00	2026-12-25 10:19:52.727399+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	34	27	2351104
run_1a2acb6d3e5aa8b0dbaa1d5091	20	12	intake	att_1a2acb6d38366ab3a62ef5652c	task_1a2acb6d3689611f112156e96c	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:19:52.676511+00	2026-12-25 10:19:52.770715+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	48	31	2080768
run_1a2acb6d5d16391551fff8a972	23	14	intake	att_1a2acb6d53cc80594b464d6464	task_1a2acb6d50b632f8c7cd8939bc	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.168769+00	2026-12-25 10:19:53.168769+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	38	0	0
run_1a2acb6d5e19b4e24dcedf1003	24	14	intake	att_1a2acb6d53cc80594b464d6464	task_1a2acb6d50b632f8c7cd8939bc	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.179399+00	2026-12-25 10:19:53.362692+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	67	29	1302528
run_1a2acb6d5e17a378560fd26187	25	14	intake	att_1a2acb6d53cc80594b464d6464	task_1a2acb6d50b632f8c7cd8939bc	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.179399+00	2026-12-25 10:19:53.412615+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	36	28	2002944
run_1a2acb6dd433e3f999c10eafa7	39	21	replay	rerun_1a2acb6dd145ec9719d0b84cf2	task_1a2acb6c8024e8446bd1b2030e	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:19:55.075456+00	2026-12-25 10:19:55.13633+00	failed	\N	\N	{"verdict":"failed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"error"}]}	sha256:8fba4195a73c97923276bc3d5ea33654739b65063c28291945c12663acc9626d	gvisor	none	\N	40	18	1589248
run_1a2acb6d6c58e8e59b702f7575	26	15	evaluation	eval_1a2acb6d6a961bac857e4920b0	task_1a2acb6d50b632f8c7cd8939bc	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.412695+00	2026-12-25 10:19:53.538282+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	66	31	1843200
run_1a2acb6d8e48cc68c1d7168c04	30	17	evaluation	eval_1a2acb6d8d4551d57a1586ac08	task_1a2acb6d787f487f1ff8554202	project-2	2	2	script-9@1	sha256:15d533d51aab88a069a9dfcf7face7450db8a6d65a2dd52ddaf8d3a135348b8d	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:ba956271c48cc24aab66744c11dd46e4c5072b9ffc077cb1f6438c3789a8e5bb	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.956399+00	2026-12-25 10:19:54.043781+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	70	35	1822720
run_1a2acb6d804e9b488398f953c0	27	16	intake	att_1a2acb6d7a02c6697687ad37d5	task_1a2acb6d787f487f1ff8554202	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.726708+00	2026-12-25 10:19:53.726708+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	31	0	0
run_1a2acb6d808b83ecf12b4a620c	28	16	intake	att_1a2acb6d7a02c6697687ad37d5	task_1a2acb6d787f487f1ff8554202	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.735181+00	2026-12-25 10:19:53.933601+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	56	28	2355200
run_1a2acb6d8080245c32bc0eab23	29	16	intake	att_1a2acb6d7a02c6697687ad37d5	task_1a2acb6d787f487f1ff8554202	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.735181+00	2026-12-25 10:19:53.957995+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	114	38	2625536
run_1a2acb6da126bde833b846901c	31	18	intake	att_1a2acb6d98b317a62e77892bec	task_1a2acb6d96fb75b6e8a16265c3	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	2026-12-25 10:19:54.251523+00	2026-12-25 10:19:54.251523+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	42	0	0
run_1a2acb6da152cb8d210d97c3e2	32	18	intake	att_1a2acb6d98b317a62e77892bec	task_1a2acb6d96fb75b6e8a16265c3	project-2	2	0	script-7@1	sha256:b27aa25572551147bb81c0e6e6d5dc0c383890e001cba7189c61066a74998121	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:653a15c7b55227be29be2b1156ce9b7d1ae573ac619b26d7080f0ba4a4fbac9e	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	2026-12-25 10:19:54.261127+00	2026-12-25 10:19:54.465165+00	infrastructure_failed	checker_crashed	the checker exited with status 3	\N	\N	gvisor	none	\N	43	25	2265088
run_1a2acb6da152d022f81691c3db	33	18	intake	att_1a2acb6d98b317a62e77892bec	task_1a2acb6d96fb75b6e8a16265c3	project-2	2	1	script-8@1	sha256:c332a7790787ac949d35c6627d502b6d0610cf00bbfb747b954ff7a41d3c5f72	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:e68ea4385a52ba8bd262abf86eb9b9bf0a511ed0bd78cf0f6d4974252102db17	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:5e8938996d25fc75527ec558290961a63e2a5c59b151ba62683652837233d035	2026-12-25 10:19:54.261127+00	2026-12-25 10:19:54.465165+00	infrastructure_failed	cancelled	it was stopped because its result was no longer needed	\N	\N	\N	\N	\N	\N	\N	\N
run_1a2acb6dca34c29a015bd8e40b	35	19	preview	rerun_1a2acb6dc5a351dbe2255e86b9	task_1a2acb6d787f487f1ff8554202	project-2	3	1	script-10@1	sha256:53dd18b14e2373108c941f3017fa2ccac4bfa16c84f607eca4291f283a605460	sha256:a6f81766eddc652be3e2fe598e6ceeec02d9ca974063fb924dfe9bcabd781b26	sha256:7a992135c3bc719ac3b3357c53a110375161ce651759e86aecbbe5bd96542461	sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:54.906361+00	2026-12-25 10:19:54.988298+00	passed	\N	\N	{"verdict":"passed","data":{"ratio":0.5},"findings":[{"code":"tiny.note","message":"Voilà.","path":"a.txt","line":1,"level":"warning"}]}	sha256:139cd0e010b601f04aee248d07a5c79cd95135a4b73f47e4483a3fbc094fdaff	gvisor	none	\N	39	25	2555904
run_1a2acb6dd414819e69234f708a	36	21	replay	rerun_1a2acb6dd145ec9719d0b84cf2	task_1a2acb6c8024e8446bd1b2030e	project-2	2	\N	default	sha256:8ca65c723cdd63c02b7208be1f89baff21f5d0e7983f098ddbc33eb3b2cf5e2f	sha256:83115d027d335eddc411e6acd944cb4f375fce1fded0cbab7ddbeb778eadc78d	\N	\N	sha256:a7c54359e4ed5d93ecf093bc2edf9ee80428e294c6f84e1df4f04ad1b63d14fd	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:19:55.073009+00	2026-12-25 10:19:55.073009+00	passed	\N	\N	{"verdict":"passed","findings":[{"code":"packet.summary_missing","level":"warning","message":"The attempt has no summary","fix":"Say what you did with --summary."},{"code":"packet.attestation_missing","level":"warning","message":"The attempt has no attestation","fix":"Give one with --attestation."}]}	sha256:b863b6bb2d65697886f12a8fc4160bce5d6cb83c53019d8c25c0df71250a7bce	confined	none	\N	14	0	0
\.

COPY public.schema_versions (version, applied_at) FROM stdin;
1	2026-12-25 10:19:48.548377+00
2	2026-12-25 10:19:48.548377+00
3	2026-12-25 10:19:48.548377+00
4	2026-12-25 10:19:48.548377+00
5	2026-12-25 10:19:48.548377+00
6	2026-12-25 10:19:48.548377+00
7	2026-12-25 10:19:48.548377+00
8	2026-12-25 10:19:48.548377+00
\.

COPY public.sessions (hash, token_id, expires_at) FROM stdin;
sha256:6ddffe9d66537764e6ccf0aa2ec80ec44ffc8f8afc6f577383de8f541dab9654	tok_1a2acb6c6769a9672032d1d720	2026-12-25 22:19:56.779943+00
\.

COPY public.sign_in_links (hash, token_id, expires_at) FROM stdin;
sha256:74ec527fe7199ebde96dbb4b83360fe6cd0ae786f3b7e61802bb9ead93dbad52	tok_1a2acb6c6769a9672032d1d720	2026-12-25 10:34:56.351515+00
sha256:f086d21ee544247b73988bb5680f85fc648f913d3ae385a5889cf0bd1e4b6398	tok_1a2acb6c6769a9672032d1d720	2026-12-25 10:34:49.374306+00
\.

COPY public.signing_keys (id, seq, public_key, first_used_at) FROM stdin;
sha256:b7209ab6540616ff3bc9e4f9d9b655466f89398bc3dd1212b3fbe9e6765e9ae9	1	-----BEGIN PUBLIC KEY-----\nMCowBQYDK2VwAyEALdq+7fCyKpFG+WPQ0AXrih/RUZtPHqv86Nf8wTLtgW8=\n-----END PUBLIC KEY-----\n	2026-12-25 10:19:50.257157+00
\.

COPY public.spared_checks (rerun_id, binding, run_id, refusal) FROM stdin;
rerun_1a2acb6dc5ffc4c993574c78b9	0	run_1a2acb6d808b83ecf12b4a620c	\N
rerun_1a2acb6dc5a351dbe2255e86b9	0	run_1a2acb6d808b83ecf12b4a620c	\N
\.

COPY public.submissions (id, seq, task_id, attempt_id, predecessor_id, generation, archive_key, archive_digest, manifest_digest, created_at) FROM stdin;
sub_1a2acb6ca3d2b0ce1f53ec397c	1	task_1a2acb6c8024e8446bd1b2030e	att_1a2acb6c951010d71a228baba7	\N	1	5fbe17bb68709ba5aa39bc0423f6b4c8	sha256:c9600eeaa58b18c3ab9299cc125a0353bd21badfc090cc5c6c2562d9cd6d2553	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:50.203578+00
sub_1a2acb6cc342617d627b1e025e	2	task_1a2acb6c8024e8446bd1b2030e	att_1a2acb6cbdeb7290e7139fd7c2	sub_1a2acb6ca3d2b0ce1f53ec397c	2	32fad543925381dd2a604ebe5e998b26	sha256:0e1356ef768c864621ce298fd49a8e0ec61dd94f2901ecde8b8aac2ef039fd1f	sha256:d9d89f2ada6296b6272db1e0258f83ddb7a00358a3203ef78b34733f09374536	2026-12-25 10:19:50.706949+00
sub_1a2acb6cec9f2839fe37e7a380	3	task_1a2acb6ce06f017340a54a597b	att_1a2acb6ce11a433e45dfba5765	\N	2	99bff1efb1c04b0dd0580bb39b4874c5	sha256:2bfd99d2fa756d8f9c4a73629f0e681bd7caa78cbbc61c5694d764746e16ed65	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:51.367445+00
sub_1a2acb6d175b42dfa3ce97c77e	4	task_1a2acb6d049d51162a2b1c898a	att_1a2acb6d070823c776d4a30c60	\N	2	0b4922b3d1f0fdb9ac179f6eeec146c0	sha256:5a3523e8d18c30af225b0e8cd49dc2f4a519200ce2ec02a93ad2c1e744aeca87	sha256:441ae2ee01e92a7128545c17aa6ec729a366de118689f121a280152b88301c21	2026-12-25 10:19:52.049425+00
sub_1a2acb6d445a5c41ad9e067654	5	task_1a2acb6d3689611f112156e96c	att_1a2acb6d38366ab3a62ef5652c	\N	2	db5725c71fee48df70ceb692c8a2ebda	sha256:5bc3f86461732e38780ddd44766708be1b2a14e5cfb73fcfc904ebf525007e87	sha256:4ca0a81ab120373166e1d77fd23722c82cc39a105de6f9a66c7428467e7fc793	2026-12-25 10:19:52.770715+00
sub_1a2acb6d69c054596a0aa6461f	6	task_1a2acb6d50b632f8c7cd8939bc	att_1a2acb6d53cc80594b464d6464	\N	2	14ef78252603279e4242fcdf53a6d538	sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.362692+00
sub_1a2acb6d8ce554509bbd3d15de	7	task_1a2acb6d787f487f1ff8554202	att_1a2acb6d7a02c6697687ad37d5	\N	2	356a017058eec79bf045dae16cc6b08e	sha256:f78b9f7fe60615ad33491e162354b0062f7a2bbf91cfc7a46189df8a65d75259	sha256:e85d54a0c58344d4676b07ce085ef414a002ec89eb3336be46a699922276f95b	2026-12-25 10:19:53.933601+00
\.

COPY public.tasks (id, seq, project, title, description, external_id, origin_digest, assignee, assignment, status, generation, input, rounds_spent, retries_spent, latest_attempt_id, latest_submission_id, created_at, updated_at) FROM stdin;
task_1a2acb6d96fb75b6e8a16265c3	9	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	in_progress	2	{}	0	1	att_1a2acb6d98b317a62e77892bec	\N	2026-12-25 10:19:54.086588+00	2026-12-25 10:19:54.123531+00
task_1a2acb6d049d51162a2b1c898a	3	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	evaluation_pending	2	{}	0	0	att_1a2acb6d070823c776d4a30c60	sub_1a2acb6d175b42dfa3ce97c77e	2026-12-25 10:19:51.749491+00	2026-12-25 10:19:52.049425+00
task_1a2acb6d2ac6907545849ffeac	4	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	cancelled	2	{}	0	0	att_1a2acb6d2cdd560056b53cef5c	\N	2026-12-25 10:19:52.363106+00	2026-12-25 10:19:52.427637+00
task_1a2acb6d325f7ef570bde7d2c9	5	project-2	Asked for twice	\N	\N	sha256:150cd959f61b787c33c671c06d84281543f62e9aabb5e1c09e822f399d3cda92	\N	1	in_progress	2	{}	0	0	\N	\N	2026-12-25 10:19:52.484737+00	2026-12-25 10:19:52.484737+00
task_1a2acb6db657d49ed0fb3a9d56	10	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	in_progress	2	{}	0	0	att_1a2acb6dbbc76762ba54aa8d8d	\N	2026-12-25 10:19:54.594494+00	2026-12-25 10:19:54.678753+00
task_1a2acb6c8024e8446bd1b2030e	1	project-2	A task	Ünïcode,\n\t"quotes" and \\.	T-1	sha256:57539ff791d1a8bd99fbd2833f63a10c8e7ee53a4cea7b63b41e6b64a52f3a99	contributor-4	1	accepted	2	{"unused":{"n":1}}	2	0	att_1a2acb6cbdeb7290e7139fd7c2	sub_1a2acb6cc342617d627b1e025e	2026-12-25 10:19:49.633952+00	2026-12-25 10:19:51.155815+00
task_1a2acb6ce06f017340a54a597b	2	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	rejected	2	{}	0	0	att_1a2acb6ce11a433e45dfba5765	sub_1a2acb6cec9f2839fe37e7a380	2026-12-25 10:19:51.174708+00	2026-12-25 10:19:51.681231+00
task_1a2acb6e3af7398370a0a8f29c	11	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	in_progress	2	{}	0	0	att_1a2acb6e3be3d5a3dd2a822d25	\N	2026-12-25 10:19:56.719263+00	2026-12-25 10:19:56.734504+00
task_1a2acb6d3689611f112156e96c	6	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	needs_revision	2	{}	0	0	att_1a2acb6d38366ab3a62ef5652c	sub_1a2acb6d445a5c41ad9e067654	2026-12-25 10:19:52.551459+00	2026-12-25 10:19:52.919535+00
task_1a2acb6d50b632f8c7cd8939bc	7	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	review_pending	2	{}	0	0	att_1a2acb6d53cc80594b464d6464	sub_1a2acb6d69c054596a0aa6461f	2026-12-25 10:19:52.965468+00	2026-12-25 10:19:53.538282+00
task_1a2acb6d787f487f1ff8554202	8	project-2	A task	\N	\N	sha256:fb999ea158b46192084b6f65c22cfadd47602f6775d568591fa4412f0d5b762e	contributor-4	1	review_pending	2	{}	0	0	att_1a2acb6d7a02c6697687ad37d5	sub_1a2acb6d8ce554509bbd3d15de	2026-12-25 10:19:53.606889+00	2026-12-25 10:19:54.043781+00
\.

COPY public.time_used (project, actor, seconds, as_of) FROM stdin;
project-2	contributor-4	4.6460497690669555	2026-12-25 10:19:54.584282+00
project-2	manager-3	1.2466265236323328	2026-12-25 10:19:55.543452+00
	hook_1a2acb6c7f8bb3a844ba51a0cc	0.12439011875292491	2026-12-25 10:19:55.647118+00
\.

COPY public.tokens (id, seq, actor, hash, project, created_at, expires_at, revoked_at) FROM stdin;
tok_1a2acb6c6769a9672032d1d720	1	admin	sha256:7a8b39624a8b61f647c1c8fdfe8cb205f3d5f37f38cd6c1a7a6cbe8dfc24c17f	\N	2026-12-25 10:19:49.235054+00	\N	\N
tok_1a2acb6c7b2e41d01844f8aae4	4	contributor-4	sha256:4703881dc338a81f519776585a5c2275e9594d491ee97fc402d58ebf773292ee	\N	2026-12-25 10:19:49.552849+00	\N	\N
tok_1a2acb6c76e0eb8918e7aa6ecf	2	engineer-1	sha256:c59660886c8679ddd489e81cc0e72a785d375638b5c7e3d4d937ff07fdd63826	\N	2026-12-25 10:19:49.483419+00	\N	\N
tok_1a2acb6c7a8380af1aaa491b5c	3	manager-3	sha256:9a86d323174805e63ab4a30f061ba92310968d87355e2838b912df459ccbfe42	\N	2026-12-25 10:19:49.543284+00	\N	\N
tok_1a2acb6df7bb05baf440774075	5	proposer-11	sha256:5f01d6a49351f6752c942e7acec28805d0e3584ce4769a7f116b262ac43ebe2d	\N	2026-12-25 10:19:55.638863+00	\N	\N
tok_1a2acb6e3df62b578cc5c0d67e	6	contributor-4	sha256:359572963360a77a299c9d9db6eea59d4692edd548ac7f1e700f3b8a65a83d83	\N	2026-12-25 10:19:56.767096+00	2026-12-25 11:19:56.767096+00	2026-12-25 10:19:56.776103+00
\.

COPY public.uncovered_suggestions (seq, project, generation, requirement_id, stage, title, required, capability) FROM stdin;
1	project-2	5	tone	pre_submit	Reads well	t	tone
\.

COPY public.webhooks (id, seq, url, project, types, "position", failed, last_error, last_delivered_at, created_at) FROM stdin;
hook_1a2acb6c7f8bb3a844ba51a0cc	1	http://127.0.0.1:41621/hook	project-2	["task.created"]	67	0	\N	2026-12-25 10:19:55.632739+00	2026-12-25 10:19:49.62478+00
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

