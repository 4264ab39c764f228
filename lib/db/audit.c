#include "db/audit.h"

#define VISIBLE_TO_MANAGER_1 \
    "($1::text IS NULL OR project IN (SELECT project FROM roles WHERE actor = $1 AND role = 'manager'))"

static bool write_change(struct tx *tx, struct change change, const char *event_id, struct error *err)
{
    json_auto_t *detail = change.detail ? change.detail : json_object();
    AUTO_FREE char *text = document_compact(detail);

    return tx_execute(
        tx, err,
        "WITH published AS ("
        "    INSERT INTO events (id, type, project, data) SELECT $6, $1, $3, $5::json WHERE $6::text IS NOT NULL)"
        "INSERT INTO audit_log (action, actor, project, subject, detail) VALUES ($1, $2, $3, $4, $5::json)",
        change.action, change.actor, change.project, change.subject, text, event_id);
}

bool audit_record(struct tx *tx, struct change change, struct error *err)
{
    return write_change(tx, change, NULL, err);
}

bool audit_publish(struct tx *tx, struct change change, struct error *err)
{
    return write_change(tx, change, id_new("evt").text, err);
}

json_t *audit_list(struct tx *tx, const struct audit_filter *filter, const struct page *page, struct error *err)
{
    AUTO_ROWS struct rows *rows =
        tx_query_filtered(tx, err,
                          "SELECT seq, time, actor, action, project, subject, detail FROM audit_log"
                          " WHERE " VISIBLE_TO_MANAGER_1 " AND ($2::text IS NULL OR project = $2)"
                          " AND ($3::text IS NULL OR subject = $3) AND ($4::bigint IS NULL OR seq < $4)"
                          " ORDER BY seq DESC LIMIT $5 + 1",
                          filter->manager, filter->project, filter->subject, page->cursor, SQL_NUMBER(page->limit));

    return rows_page(rows, page);
}

bool events_place(struct db *db, struct error *err)
{
    AUTO_ROLLBACK struct tx *tx = db_begin(db, err);

    /* Placers take turns, and each commits before the next starts, so a later position is never seen first. */
    return tx
           && tx_execute(tx, err, "SELECT pg_advisory_xact_lock(hashtextextended('checkpost events', 0))")
           && tx_execute(tx, err,
                         "UPDATE events SET position = (SELECT coalesce(max(position), 0) FROM events) + fresh.rank"
                         " FROM (SELECT seq, row_number() OVER (ORDER BY seq) AS rank FROM events"
                         "       WHERE position IS NULL ORDER BY seq LIMIT 10000) fresh"
                         " WHERE events.seq = fresh.seq")
           && tx_commit(tx, err);
}

json_t *events_list(struct tx *tx, const struct audit_filter *filter, const struct page *page, struct error *err)
{
    const char *cursor = page->cursor ? page->cursor : "0";
    AUTO_ROWS struct rows *rows =
        tx_query_filtered(tx, err,
                          "SELECT position AS seq, id, type, time, project, data FROM events"
                          " WHERE " VISIBLE_TO_MANAGER_1 " AND ($2::text IS NULL OR project = $2) AND position > $3"
                          " ORDER BY position LIMIT $4",
                          filter->manager, filter->project, cursor, SQL_NUMBER(page->limit));

    if (!rows)
        return NULL;
    return json_pack("{s:o, s:s}", "items", rows_to_json(rows), "next",
                     rows_count(rows) ? row_text(rows, rows_count(rows) - 1, "seq") : cursor);
}
