#include "db/replies.h"

bool reply_recall(struct tx *tx, const struct digest *fingerprint, int *status, json_t **body, struct error *err)
{
    AUTO_ROWS struct rows *rows =
        tx_query(tx, err, "SELECT status, body FROM replies WHERE fingerprint = $1", fingerprint->text);

    if (rows && rows_count(rows) > 0) {
        *status = (int)row_number(rows, 0, "status");
        *body = row_document(rows, 0, "body");
    }
    return rows != NULL;
}

bool reply_remember(struct tx *tx, const struct digest *fingerprint, int status, const json_t *body, struct error *err)
{
    AUTO_FREE char *text = document_compact(body);

    return tx_execute(tx, err, "INSERT INTO replies (fingerprint, status, body) VALUES ($1, $2, $3)", fingerprint->text,
                      SQL_NUMBER(status), text);
}

bool replies_expire(struct tx *tx, struct error *err)
{
    return tx_execute(tx, err,
                      "DELETE FROM replies WHERE fingerprint = ANY (ARRAY(SELECT fingerprint FROM replies"
                      " WHERE created_at < now() - interval '1 day' LIMIT 20000 FOR UPDATE SKIP LOCKED))");
}
