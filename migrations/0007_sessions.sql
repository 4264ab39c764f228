-- Browser sessions, and the one-time links that start them. Each stands for a token, and is good only while that is.

CREATE TABLE sessions (
    hash       digest PRIMARY KEY,
    token_id   text NOT NULL REFERENCES tokens,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON sessions (expires_at);

CREATE TABLE sign_in_links (
    hash       digest PRIMARY KEY,
    token_id   text NOT NULL REFERENCES tokens,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON sign_in_links (expires_at);

CREATE VIEW valid_tokens AS
SELECT id, actor, hash, expires_at FROM tokens WHERE revoked_at IS NULL AND (expires_at IS NULL OR expires_at > now());
