-- Checker entries, their images, and each project's generations.

-- The stored copy of each manifest, configuration and layer.
CREATE TABLE image_blobs (
    digest   digest PRIMARY KEY,
    blob_key text NOT NULL UNIQUE REFERENCES blobs ON DELETE CASCADE
);

CREATE TABLE checker_entries (
    digest        digest PRIMARY KEY,
    seq           bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name          text NOT NULL UNIQUE, -- capability@version
    document      json NOT NULL,
    image_digest  digest NOT NULL,
    registered_by text NOT NULL REFERENCES actors,
    registered_at timestamptz NOT NULL DEFAULT now()
);
CALL append_only('checker_entries');

CREATE TABLE checker_suspensions (
    entry_digest digest PRIMARY KEY REFERENCES checker_entries
);

CREATE TABLE generations (
    project  text NOT NULL REFERENCES projects,
    number   integer NOT NULL,
    digest   digest NOT NULL,
    document json NOT NULL,
    status   text NOT NULL CHECK (status IN ('proposed', 'approved', 'active', 'superseded')),
    PRIMARY KEY (project, number)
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
CALL append_only('bindings');
