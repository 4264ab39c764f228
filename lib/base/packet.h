/* Fixed-size messages with descriptors, over Unix sockets that keep message boundaries. */
#pragma once

#include "base/error.h"

#include <sys/un.h>

enum { PACKET_MAX_DESCRIPTORS = 4 };

struct packet_descriptors {
    int fds[PACKET_MAX_DESCRIPTORS];
    size_t count;
};

void packet_descriptors_close(struct packet_descriptors *descriptors);
#define AUTO_DESCRIPTORS AUTO(packet_descriptors_close)

/* Never blocks: a peer that has stopped reading is an error. `descriptors` may be NULL, and stay the caller's. */
bool packet_send(int socket, const void *bytes, size_t size, const struct packet_descriptors *descriptors,
                 struct error *err);

/*
 * Takes one message of exactly `size` bytes. The end of the connection is ERROR_UNAVAILABLE, and a message of another
 * size is ERROR_MALFORMED. Close `descriptors`, which must start empty, whatever the result.
 */
bool packet_receive(int socket, void *bytes, size_t size, struct packet_descriptors *descriptors, struct error *err);

/* The address of the socket `name` in an open directory. It fits however long the directory's path is. */
struct sockaddr_un socket_address(int directory, const char *name);

/* Connects to a Unix socket of this type, at a path of any length. Or -1. */
int socket_connect(const char *path, int type, struct error *err);
