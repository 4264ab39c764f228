/* The HTTP server: libmicrohttpd, with a thread for each connection. */
#pragma once

#include "base/node.h"

struct server;

struct server *server_start(const struct node *node, struct error *err);

/* Cuts off the connections that have spent too long on a request's head. Call it about once a second. */
void server_cut_slow(struct server *server);

/* Stops accepting, gives the requests in flight a few seconds, and closes the rest. Set `node->stopping` first. */
void server_stop(struct server *server);
DEFINE_POINTER_CLEANUP(struct server, server_stop)
