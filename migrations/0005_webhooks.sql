-- Each webhook is a place in the outbox. Its secret is derived from the operator's key, and stored nowhere.

CREATE TABLE webhooks (
    id                text PRIMARY KEY,
    seq               bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    url               text NOT NULL,
    project           text REFERENCES projects, -- NULL for all
    types             jsonb NOT NULL,           -- [] for all
    position          bigint NOT NULL,          -- of the last event that it has no more need of
    failed            integer NOT NULL DEFAULT 0,
    last_error        text,
    last_delivered_at timestamptz,
    created_at        timestamptz NOT NULL DEFAULT now()
);

CREATE VIEW undelivered_events AS
SELECT w.id AS webhook, e.*
FROM webhooks w JOIN events e ON e.position > w.position
WHERE (w.project IS NULL OR e.project = w.project) AND (w.types = '[]' OR w.types ? e.type);
