-- Checker entries, their images, and each project's generations.

-- The stored copy of each manifest, configuration and layer. One that no entry comes to name expires with its blob.
CREATE TABLE image_blobs (
    digest   digest PRIMARY KEY,
    blob_key text NOT NULL UNIQUE REFERENCES blobs ON DELETE CASCADE,
    UNIQUE (digest, blob_key)
);

CREATE TABLE checker_entries (
    digest        digest PRIMARY KEY,
    seq           bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name          text NOT NULL UNIQUE, -- capability@version
    capability    text NOT NULL GENERATED ALWAYS AS (split_part(name, '@', 1)) STORED,
    phase         text NOT NULL GENERATED ALWAYS AS (document ->> 'phase') STORED,
    document      json NOT NULL,
    image_digest  digest NOT NULL,
    origin        text NOT NULL DEFAULT 'upload' CHECK (origin IN ('registry', 'upload')),
    source        text, -- the reference that the runner fetched, or that the engineer says they pulled
    registered_by text NOT NULL REFERENCES actors,
    registered_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON checker_entries (capability, seq);
CALL append_only('checker_entries');

-- What an entry's image consists of. The references keep those rows of image_blobs and of blobs as they are.
CREATE TABLE entry_blobs (
    entry_digest digest NOT NULL REFERENCES checker_entries,
    digest       digest NOT NULL,
    blob_key     text NOT NULL,
    PRIMARY KEY (entry_digest, digest),
    FOREIGN KEY (digest, blob_key) REFERENCES image_blobs (digest, blob_key)
);
CREATE INDEX ON entry_blobs (digest);
CALL append_only('entry_blobs');

CREATE TABLE checker_retirements (
    entry_digest digest PRIMARY KEY REFERENCES checker_entries
);
CALL append_only('checker_retirements');

CREATE TABLE checker_suspensions (
    entry_digest digest PRIMARY KEY REFERENCES checker_entries
);

CREATE VIEW checkers AS
SELECT e.*, r IS NOT NULL AS retired, s IS NOT NULL AS suspended,
       CASE WHEN s IS NOT NULL THEN 'suspended' WHEN r IS NOT NULL THEN 'retired' ELSE 'available' END AS state
FROM checker_entries e
LEFT JOIN checker_retirements r ON r.entry_digest = e.digest
LEFT JOIN checker_suspensions s ON s.entry_digest = e.digest;

CREATE TABLE generations (
    project       text NOT NULL REFERENCES projects,
    number        integer NOT NULL,
    digest        digest NOT NULL,
    document      json NOT NULL,
    status        text NOT NULL DEFAULT 'proposed' CHECK (status IN ('proposed', 'approved', 'active', 'superseded')),
    restored_from integer,
    proposed_by   text NOT NULL REFERENCES actors,
    proposed_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (project, number),
    UNIQUE (project, number, digest),
    FOREIGN KEY (project, restored_from) REFERENCES generations
);
CREATE UNIQUE INDEX one_active_generation ON generations (project) WHERE status = 'active';
CALL never_delete('generations');
CREATE TRIGGER frozen BEFORE UPDATE ON generations FOR EACH ROW EXECUTE FUNCTION refuse_change_except('status');

-- A generation's bindings as rows. Runs refer to them, and the guard on submissions reads them.
CREATE TABLE bindings (
    project        text NOT NULL,
    generation     integer NOT NULL,
    position       integer NOT NULL, -- from 0, across both phases
    phase          text NOT NULL CHECK (phase IN ('pre_submit', 'post_submit')),
    entry_digest   digest NOT NULL REFERENCES checker_entries,
    config         json NOT NULL,
    config_digest  digest NOT NULL,
    required       boolean NOT NULL, -- it serves at least one required requirement
    feedback       text NOT NULL CHECK (feedback IN ('full', 'codes', 'verdict')),
    needs_revision boolean NOT NULL, -- on_failure
    PRIMARY KEY (project, generation, position),
    FOREIGN KEY (project, generation) REFERENCES generations
);
CREATE INDEX ON bindings (entry_digest);
CALL append_only('bindings');

CREATE TABLE uncovered_suggestions (
    seq            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project        text NOT NULL,
    generation     integer NOT NULL,
    requirement_id text NOT NULL,
    stage          text NOT NULL,
    title          text NOT NULL,
    required       boolean NOT NULL,
    capability     text,
    FOREIGN KEY (project, generation) REFERENCES generations
);
CREATE INDEX ON uncovered_suggestions (project, generation);
CALL append_only('uncovered_suggestions');

-- The newest entries that a new proposal could bind. A suggestion that names no capability could take any.
CREATE FUNCTION candidates_for(suggestion uncovered_suggestions) RETURNS json LANGUAGE sql STABLE
RETURN to_json(ARRAY(
    SELECT name FROM checkers
    WHERE phase = suggestion.stage AND NOT retired AND capability = coalesce(suggestion.capability, capability)
    ORDER BY seq DESC LIMIT 50));

CREATE TABLE approvals (
    project      text NOT NULL,
    generation   integer NOT NULL,
    digest       digest NOT NULL,
    acknowledged json NOT NULL,
    approved_by  text NOT NULL REFERENCES actors,
    approved_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (project, generation),
    FOREIGN KEY (project, generation, digest) REFERENCES generations (project, number, digest)
);
CALL append_only('approvals');

-- The receipts. They form one chain in each project.
CREATE TABLE activations (
    id           text NOT NULL UNIQUE,
    project      text NOT NULL,
    generation   integer NOT NULL,
    superseded   integer CHECK (superseded < generation),
    activated_by text NOT NULL REFERENCES actors,
    activated_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (project, generation),
    UNIQUE NULLS NOT DISTINCT (project, superseded),
    FOREIGN KEY (project, generation) REFERENCES approvals,
    FOREIGN KEY (project, superseded) REFERENCES activations
);
CALL append_only('activations');

CREATE VIEW generation_summaries AS
SELECT g.project, g.number, g.digest, g.status, g.restored_from, g.proposed_by, g.proposed_at,
       (SELECT json_build_object('approved_by', approved_by, 'approved_at', rfc3339(approved_at),
                                 'acknowledged', acknowledged)
        FROM approvals WHERE project = g.project AND generation = g.number) AS approval,
       (SELECT json_build_object('id', id, 'activated_by', activated_by, 'activated_at', rfc3339(activated_at),
                                 'superseded', superseded)
        FROM activations WHERE project = g.project AND generation = g.number) AS receipt
FROM generations g;

-- A status says no more and no less than the append-only rows do, so it can neither skip a step nor go back.
CREATE FUNCTION require_recorded_status() RETURNS trigger LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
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
CREATE TRIGGER recorded BEFORE INSERT OR UPDATE ON generations FOR EACH ROW EXECUTE FUNCTION require_recorded_status();

-- Appending a binding would change a generation as much as editing one.
CREATE FUNCTION require_documented_binding() RETURNS trigger LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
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
CREATE TRIGGER documented BEFORE INSERT ON bindings FOR EACH ROW EXECUTE FUNCTION require_documented_binding();
