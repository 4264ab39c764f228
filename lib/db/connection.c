#include "db/connection.h"

#include "base/clock.h"
#include "base/text.h"

#include <poll.h>
#include <stdio.h>

/*
 * A paused or cut-off runner must not keep its locks, a statement that it gave up must not go on, and an acknowledged
 * commit must be on disk.
 */
static const char session_settings[] =
    "SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET search_path = public; SET jit = off;"
    "SET idle_in_transaction_session_timeout = '10s'; SET client_min_messages = error;"
    "SET default_transaction_isolation = 'read committed'; SET client_connection_check_interval = '2s';"
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

static bool unavailable(struct error *err, const char *cause)
{
    AUTO_FREE char *copy = xstrdup(cause);

    return error_raise(err, ERROR_UNAVAILABLE, "database_unavailable", "PostgreSQL: %s", text_trim(copy));
}

static bool give_up(struct connection *connection, const char *cause, struct error *err)
{
    unavailable(err, cause ? cause : PQerrorMessage(connection->pq));
    connection_close(connection);
    return false;
}

/* libpq's own complaint would quote the URL, password and all. */
static bool check_url(const char *url, struct error *err)
{
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    bool parses = options != NULL;

    PQconninfoFree(options);
    return parses
           || error_raise(err, ERROR_INVALID, "bad_setting",
                          "the database's URL cannot be read. Write it as postgresql://USER:PASSWORD@HOST/NAME, "
                          "with special characters percent-encoded.");
}

bool connection_open(struct connection *connection, const char *url, int64_t timeout_ms, struct error *err)
{
    const char *const keys[] = {"connect_timeout", "keepalives_idle", "application_name",
                                "dbname", "client_encoding", NULL};
    const char *const values[] = {"5", "15", "checkpost", url, "UTF8", NULL};

    if (!check_url(url, err))
        return false;
    *connection = (struct connection){.pq = PQconnectdbParams(keys, values, 1), .timeout_ms = timeout_ms};
    if (PQstatus(connection->pq) != CONNECTION_OK || PQsetnonblocking(connection->pq, 1) < 0)
        return give_up(connection, NULL, err);
    if (connection_command(connection, session_settings, err))
        return true;
    connection_close(connection);
    return false;
}

void connection_close(struct connection *connection)
{
    PQfinish(TAKE(connection->pq));
}

bool connection_is_alive(struct connection *connection)
{
    /* An idle server speaks only to say goodbye. */
    struct pollfd watched = {.fd = PQsocket(connection->pq), .events = POLLIN};

    return connection->pq && poll(&watched, 1, 0) == 0;
}

static bool await_result(struct connection *connection, int64_t deadline, struct error *err)
{
    for (;;) {
        int unsent = PQflush(connection->pq);
        if (unsent == 0 && !PQisBusy(connection->pq))
            return true;

        struct pollfd watched = {.fd = PQsocket(connection->pq), .events = unsent ? POLLIN | POLLOUT : POLLIN};
        if (unsent >= 0 && poll(&watched, 1, clock_timeout(deadline)) == 0)
            return give_up(connection, "no answer in time", err);
        if (unsent < 0 || !PQconsumeInput(connection->pq))
            return give_up(connection, NULL, err);
    }
}

/* Only the primary message is kept: the detail can quote a whole row. */
static void explain(const PGresult *result, struct error *err)
{
    static const char *const passing_classes[] = {"08", "25", "40", "53", "55", "57", "58"};
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    bool passing = !state;

    for (size_t i = 0; state && i < COUNT_OF(passing_classes); i++)
        passing |= text_has_prefix(state, passing_classes[i]);
    if (passing)
        unavailable(err, message ? message : PQresultErrorMessage(result));
    else
        error_set(err, "PostgreSQL: %s (%s)", message, state);
}

static PGresult *collect(struct connection *connection, bool sent, struct error *err)
{
    int64_t deadline = connection->timeout_ms ? clock_ms() + connection->timeout_ms : NO_DEADLINE;
    PGresult *last = NULL;
    bool heard = sent || give_up(connection, NULL, err);

    for (PGresult *next;
         heard && (heard = await_result(connection, deadline, err)) && (next = PQgetResult(connection->pq));) {
        PQclear(last);
        last = next;
    }
    if (heard && (PQresultStatus(last) == PGRES_COMMAND_OK || PQresultStatus(last) == PGRES_TUPLES_OK))
        return last;
    if (heard)
        explain(last, err);
    PQclear(last);
    return NULL;
}

static bool discard(PGresult *result)
{
    bool succeeded = result != NULL;

    PQclear(result);
    return succeeded;
}

PGresult *connection_query_once(struct connection *connection, const char *sql, const char *const *parameters,
                                int count, struct error *err)
{
    return collect(connection, PQsendQueryParams(connection->pq, sql, count, NULL, parameters, NULL, NULL, 0), err);
}

PGresult *connection_query(struct connection *connection, const char *sql, const char *const *parameters, int count,
                           struct error *err)
{
    size_t slot = 0;
    char name[24];

    while (slot < connection->prepared_count && connection->prepared[slot] != sql)
        slot++;
    if (slot == MAX_PREPARED)
        return connection_query_once(connection, sql, parameters, count, err);

    snprintf(name, sizeof(name), "s%zu", slot);
    if (slot == connection->prepared_count) {
        if (!discard(collect(connection, PQsendPrepare(connection->pq, name, sql, count, NULL), err)))
            return NULL;
        connection->prepared[connection->prepared_count++] = sql;
    }
    return collect(connection, PQsendQueryPrepared(connection->pq, name, count, parameters, NULL, NULL, 0), err);
}

PGresult *connection_script(struct connection *connection, const char *sql, struct error *err)
{
    return collect(connection, PQsendQuery(connection->pq, sql), err);
}

bool connection_command(struct connection *connection, const char *sql, struct error *err)
{
    return discard(connection_script(connection, sql, err));
}
