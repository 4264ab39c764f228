/* The runner's listening socket. dev holds it, so the port stays and requests wait while the runner restarts. */
#pragma once

#include "base/error.h"

struct listener {
    int fd;
    int port;
    char url[320]; /* by which this machine reaches it */
};

/* `address` is HOST:PORT or [IPV6]:PORT. Port 0 takes `usual_port` where that is free, and otherwise any. */
bool listener_open(struct listener *listener, const char *address, int usual_port, struct error *err);
