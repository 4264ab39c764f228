-- What every other table builds on: append-only triggers, actors, the audit log, the outbox and the blobs' rows.

CREATE DOMAIN digest AS text COLLATE "C" CHECK (VALUE ~ '^sha256:[0-9a-f]+$' AND length(VALUE) = 71);

CREATE FUNCTION rfc3339(moment timestamptz) RETURNS text LANGUAGE sql STABLE STRICT
RETURN to_char(moment AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"');

CREATE FUNCTION milliseconds(count bigint) RETURNS interval LANGUAGE sql IMMUTABLE STRICT
RETURN count * interval '1 millisecond';

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE integrity_constraint_violation USING MESSAGE = format('%s on %s would rewrite history', TG_OP, TG_TABLE_NAME);
END $$;

-- Refuses an update of any column but those given as the trigger's arguments.
CREATE FUNCTION refuse_change_except() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF to_jsonb(NEW) - TG_ARGV <> to_jsonb(OLD) - TG_ARGV THEN
        RAISE integrity_constraint_violation USING MESSAGE = format('these columns of %s are frozen', TG_TABLE_NAME);
    END IF;
    RETURN NEW;
END $$;

CREATE PROCEDURE never_delete(target regclass) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON %s EXECUTE FUNCTION refuse_change()', target);
END $$;

CREATE PROCEDURE append_only(target regclass) LANGUAGE plpgsql AS $$
BEGIN
    CALL never_delete(target);
    EXECUTE format('CREATE TRIGGER never_updated BEFORE UPDATE ON %s EXECUTE FUNCTION refuse_change()', target);
END $$;

-- In every table, `seq` orders the rows for paging.
CREATE TABLE projects (
    slug       text PRIMARY KEY,
    seq        bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    title      text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE actors (
    name       text PRIMARY KEY,
    seq        bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE roles (
    seq        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    actor      text NOT NULL REFERENCES actors,
    role       text NOT NULL CHECK (role IN ('admin', 'engineer', 'manager', 'proposer', 'contributor')),
    project    text REFERENCES projects,
    granted_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE NULLS NOT DISTINCT (actor, role, project),
    CHECK ((project IS NULL) = (role IN ('admin', 'engineer')))
);
CREATE INDEX ON roles (project, role, seq);

CREATE TABLE tokens (
    id         text PRIMARY KEY,
    seq        bigint GENERATED ALWAYS AS IDENTITY,
    actor      text NOT NULL REFERENCES actors,
    hash       digest NOT NULL UNIQUE,
    project    text REFERENCES projects, -- set where that project's manager, not an admin, was handed it
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz,
    revoked_at timestamptz
);
CREATE INDEX ON tokens (actor, seq);

-- The first successful reply to a POST with an Idempotency-Key, written in that request's own transaction.
CREATE TABLE replies (
    fingerprint digest PRIMARY KEY, -- of the actor, route, body and key
    status      integer NOT NULL,
    body        json NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON replies (created_at);

CREATE TABLE audit_log (
    seq     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    time    timestamptz NOT NULL DEFAULT now(),
    actor   text, -- NULL where the runner acted by itself
    action  text NOT NULL,
    project text,
    subject text NOT NULL,
    detail  json NOT NULL
);
CREATE INDEX ON audit_log (project, seq);
CREATE INDEX ON audit_log (subject, seq);
CALL append_only('audit_log');

-- The outbox. Transactions commit out of `seq` order, so `position` is given only after the commit.
CREATE TABLE events (
    seq      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    position bigint UNIQUE,
    id       text NOT NULL,
    type     text NOT NULL,
    time     timestamptz NOT NULL DEFAULT now(),
    project  text,
    data     json NOT NULL
);
CREATE INDEX ON events (seq) WHERE position IS NULL;
CREATE INDEX ON events (project, position);
CALL never_delete('events');
CREATE TRIGGER placed_once BEFORE UPDATE ON events FOR EACH ROW WHEN (OLD.position IS NOT NULL)
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE ON events FOR EACH ROW EXECUTE FUNCTION refuse_change_except('position');

CREATE TABLE blobs (
    key        text PRIMARY KEY,
    state      text NOT NULL DEFAULT 'writing' CHECK (state IN ('writing', 'live', 'deleting')),
    digest     digest NOT NULL,
    size       bigint NOT NULL CHECK (size >= 0),
    permanent  boolean NOT NULL DEFAULT false, -- a submission's archive, or part of a registered image
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz,
    CHECK (NOT permanent OR (state = 'live' AND expires_at IS NULL))
);
CREATE INDEX ON blobs (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX ON blobs (key) WHERE state = 'deleting';
CREATE TRIGGER one_way BEFORE UPDATE ON blobs FOR EACH ROW
    WHEN ((OLD.permanent AND NOT NEW.permanent) OR (OLD.state <> NEW.state AND (OLD.state = 'deleting' OR NEW.state = 'writing'))
          OR (OLD.key, OLD.digest, OLD.size) <> (NEW.key, NEW.digest, NEW.size))
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER marked_first BEFORE DELETE ON blobs FOR EACH ROW WHEN (OLD.state <> 'deleting')
    EXECUTE FUNCTION refuse_change();
