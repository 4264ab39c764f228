-- The one queue. A job lives as long as its subject, and is queued again for each retry.

CREATE TABLE jobs (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind        text NOT NULL,
    subject     text NOT NULL UNIQUE,
    project     text NOT NULL,
    actor       text NOT NULL,
    priority    smallint NOT NULL, -- lowest first
    run_at      timestamptz,       -- when it can be taken; under a lease, its expiry; NULL with nothing to do
    waits_for   text,              -- what must come back before it is queued again
    fence       bigint NOT NULL DEFAULT 0,
    holder      text,              -- names the lease
    node        text,
    leased_at   timestamptz,
    interrupted integer NOT NULL DEFAULT 0, -- leases in a row that ran out
    stalls      integer NOT NULL DEFAULT 0, -- the platform's, since a person last queued it
    crashes     integer NOT NULL DEFAULT 0, -- the same of stalls that its own material may have caused
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON jobs (run_at) WHERE run_at IS NOT NULL;
CREATE INDEX ON jobs (waits_for) WHERE waits_for IS NOT NULL;

-- Worker time, which counts half as much every five minutes.
CREATE TABLE time_used (
    project text NOT NULL,
    actor   text NOT NULL,
    seconds double precision NOT NULL,
    as_of   timestamptz NOT NULL,
    PRIMARY KEY (project, actor)
);

CREATE FUNCTION faded(seconds double precision, as_of timestamptz) RETURNS double precision LANGUAGE sql STABLE
RETURN seconds * power(0.5::float8, least(date_part('epoch', now() - as_of) / 300, 100));

-- What is due, in the order of service: by priority, then what a dead node held, then the project and the actor that
-- used the least time, then the oldest.
CREATE VIEW waiting_jobs AS
WITH used AS (
    SELECT project, actor, faded(seconds, as_of) AS seconds FROM time_used WHERE as_of > now() - interval '1 hour'
    UNION ALL
    SELECT project, actor, 1 + date_part('epoch', now() - leased_at) FROM jobs WHERE run_at > now() AND holder IS NOT NULL
)
SELECT id, subject, kind, priority, run_at,
       row_number() OVER (
           ORDER BY priority, holder IS NULL, coalesce(by_project.seconds, 0), coalesce(by_actor.seconds, 0), id) AS place
FROM jobs
LEFT JOIN (SELECT project, sum(seconds) AS seconds FROM used GROUP BY project) by_project USING (project)
LEFT JOIN (SELECT project, actor, sum(seconds) AS seconds FROM used GROUP BY project, actor) by_actor
    USING (project, actor)
WHERE run_at <= now();

-- What each runner last said of itself.
CREATE TABLE nodes (
    name           text PRIMARY KEY,
    role           text NOT NULL,
    version        text NOT NULL,
    workers        integer NOT NULL,
    ready          boolean NOT NULL,
    launcher_ready boolean,
    started_at     timestamptz NOT NULL,
    seen_at        timestamptz NOT NULL
);

-- A broken node fails each job at once, and so would take most of them. It stands aside while another can do the work.
-- Alone it goes on, so that contributors are told why nothing is being checked.
CREATE FUNCTION stands_aside(node text) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (SELECT FROM nodes WHERE name = node AND NOT ready)
   AND EXISTS (SELECT FROM nodes WHERE ready AND workers > 0 AND seen_at > now() - interval '15 seconds');
