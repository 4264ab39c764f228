#include "http/server.h"

#include "base/clock.h"
#include "base/fd.h"
#include "base/thread.h"
#include "http/exchange.h"
#include "http/listener.h"

#include <microhttpd.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <sys/socket.h>

enum {
    CONNECTION_MEMORY = 128 * 1024, /* bounds a request's head, and is what a body is read through */
    REFUSAL_CONNECTIONS = 64,       /* accepted past the limit, only to be told 503 */
    REFUSAL_HEAD_MS = 2000,
    DRAIN_MS = 5000,
};

struct peer {
    int socket; /* libmicrohttpd closes it only after it has announced the end */
    bool crowded;
    _Atomic int64_t head_deadline; /* libmicrohttpd's own timeout restarts with every byte */
    LIST_ENTRY(peer)
    link;
};

struct server {
    const struct node *node;
    struct MHD_Daemon *daemon;
    struct throttle *throttle;
    atomic_int requests;
    pthread_mutex_t lock;
    LIST_HEAD(, peer)
    peers;
    int64_t peer_count; /* without the crowded ones */
};

static void on_connection(void *context, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode code)
{
    struct server *server = context;
    const struct settings *settings = server->node->settings;
    AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&server->lock);
    struct peer *peer = *state;

    if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
        LIST_REMOVE(peer, link);
        server->peer_count -= !peer->crowded;
        free(peer);
        return;
    }
    peer = *state = xcalloc(1, sizeof(*peer));
    peer->socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    peer->crowded = server->peer_count >= settings->max_connections;
    peer->head_deadline = clock_ms() + (peer->crowded ? REFUSAL_HEAD_MS : settings->idle_timeout);
    server->peer_count += !peer->crowded;
    LIST_INSERT_HEAD(&server->peers, peer, link);
}

static struct peer *peer_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *bytes, size_t *size,
                                  void **exchange)
{
    struct server *server = context;
    bool keep_open;

    (void)version;
    if (!*exchange) {
        server->requests++;
        peer_of(connection)->head_deadline = NO_DEADLINE;
        *exchange = exchange_new(server->node, server->throttle, connection, method, path);
        keep_open = exchange_head(*exchange, peer_of(connection)->crowded);
    } else {
        keep_open = *size ? exchange_body(*exchange, bytes, *size) : exchange_finish(*exchange);
        *size = 0;
    }
    return keep_open ? MHD_YES : MHD_NO;
}

static void on_request_end(void *context, struct MHD_Connection *connection, void **exchange,
                           enum MHD_RequestTerminationCode code)
{
    struct server *server = context;

    (void)code;
    if (!*exchange)
        return;
    exchange_free(TAKE(*exchange));
    peer_of(connection)->head_deadline = clock_ms() + server->node->settings->idle_timeout;
    server->requests--;
}

static struct MHD_Daemon *start_daemon(struct server *server, int listener)
{
    const struct settings *settings = server->node->settings;

    return MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
                            on_request, server,
                            MHD_OPTION_LISTEN_SOCKET, listener,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
                            MHD_OPTION_NOTIFY_COMPLETED, on_request_end, server,
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)settings->max_connections + REFUSAL_CONNECTIONS,
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)(settings->idle_timeout / 1000),
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
                            MHD_OPTION_END);
}

struct server *server_start(const struct node *node, struct error *err)
{
    AUTO_CLOSE int listener = listener_open(node->settings->listen, err);

    if (listener < 0)
        return NULL;

    AUTO_FREE char *address = listener_address(listener);
    AUTO(server_stop_pointer) struct server *server = xmalloc(sizeof(*server));
    *server = (struct server){.node = node, .throttle = throttle_new(node), .lock = PTHREAD_MUTEX_INITIALIZER};
    server->daemon = start_daemon(server, fd_take(&listener));
    if (!server->daemon) {
        error_system(err, "serve HTTP on %s", address);
        return NULL;
    }
    log_event(LOG_INFO, "listening", "address", address);
    return TAKE(server);
}

void server_cut_slow(struct server *server)
{
    AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&server->lock);

    for (struct peer *peer = LIST_FIRST(&server->peers); peer; peer = LIST_NEXT(peer, link))
        if (peer->head_deadline < clock_ms())
            shutdown(peer->socket, SHUT_RDWR);
}

void server_stop(struct server *server)
{
    if (!server)
        return;
    if (server->daemon) {
        int listener = MHD_quiesce_daemon(server->daemon);
        for (int64_t deadline = clock_ms() + DRAIN_MS; server->requests > 0 && clock_ms() < deadline;)
            clock_sleep(10);
        MHD_stop_daemon(server->daemon);
        fd_close(&listener);
    }
    throttle_free(server->throttle);
    free(server);
}
