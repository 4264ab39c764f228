-- What a backup and a restore call. Operators' scripts name hold_store and mark_restored, so those two stay.

-- Keeps the sweeper from removing any object that is live from now on, until this session ends.
CREATE FUNCTION hold_store() RETURNS void LANGUAGE sql
RETURN pg_advisory_lock(hashtextextended('checkpost backup', 0));

CREATE FUNCTION store_is_held() RETURNS boolean LANGUAGE sql
RETURN NOT pg_try_advisory_xact_lock_shared(hashtextextended('checkpost backup', 0));

-- Readers may hold cursors past the backup's last event, and would skip whatever got those positions again. The clock's
-- microseconds are beyond all of them, also where the same backup was restored before.
CREATE PROCEDURE mark_restored() LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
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
