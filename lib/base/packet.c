#include "base/packet.h"

#include "base/fd.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CONNECT_SECONDS = 5 };

union control {
    struct cmsghdr header;
    char space[CMSG_SPACE(sizeof(int) * PACKET_MAX_DESCRIPTORS)];
};

void packet_descriptors_close(struct packet_descriptors *descriptors)
{
    while (descriptors->count > 0)
        fd_close(&descriptors->fds[--descriptors->count]);
}

bool packet_send(int socket, const void *bytes, size_t size, const struct packet_descriptors *descriptors,
                 struct error *err)
{
    union control control = {.space = {0}};
    struct iovec body = {(void *)bytes, size};
    struct msghdr message = {.msg_iov = &body, .msg_iovlen = 1};

    if (descriptors && descriptors->count > 0) {
        size_t length = descriptors->count * sizeof(int);
        control.header.cmsg_len = CMSG_LEN(length);
        control.header.cmsg_level = SOL_SOCKET;
        control.header.cmsg_type = SCM_RIGHTS;
        memcpy(CMSG_DATA(&control.header), descriptors->fds, length);
        message.msg_control = &control;
        message.msg_controllen = CMSG_SPACE(length);
    }
    return sendmsg(socket, &message, MSG_NOSIGNAL | MSG_DONTWAIT) >= 0 || error_system(err, "send a message");
}

bool packet_receive(int socket, void *bytes, size_t size, struct packet_descriptors *descriptors, struct error *err)
{
    union control control;
    struct iovec body = {bytes, size};
    struct msghdr message = {.msg_iov = &body, .msg_iovlen = 1, .msg_control = &control};
    ssize_t count;

    /* A peer that closed with messages unread is reported once as a reset, ahead of its own last words. */
    do {
        message.msg_controllen = sizeof(control);
        count = recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
    } while (count < 0 && (errno == EINTR || errno == ECONNRESET));
    if (count < 0)
        return error_system(err, "receive a message");

    const struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    if (header && header->cmsg_level == SOL_SOCKET && header->cmsg_type == SCM_RIGHTS) {
        descriptors->count = (header->cmsg_len - CMSG_LEN(0)) / sizeof(int);
        memcpy(descriptors->fds, CMSG_DATA(header), descriptors->count * sizeof(int));
    }
    if (count == 0)
        return error_raise(err, ERROR_UNAVAILABLE, "unavailable", "the connection was closed");
    if ((size_t)count != size || message.msg_flags & (MSG_TRUNC | MSG_CTRUNC))
        return error_raise(err, ERROR_MALFORMED, "malformed_message",
                           "A message has the wrong size. Use programs of the same release.");
    return true;
}

struct sockaddr_un socket_address(int directory, const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};

    snprintf(address.sun_path, sizeof(address.sun_path), "/proc/self/fd/%d/%s", directory, name);
    return address;
}

int socket_connect(const char *path, int type, struct error *err)
{
    const struct timeval patience = {.tv_sec = CONNECT_SECONDS};
    AUTO_CLOSE int node = open(path, O_PATH | O_CLOEXEC);
    AUTO_CLOSE int fd = node < 0 ? -1 : socket(AF_UNIX, type | SOCK_CLOEXEC, 0);
    struct sockaddr_un address = {.sun_family = AF_UNIX};

    snprintf(address.sun_path, sizeof(address.sun_path), "/proc/self/fd/%d", node);
    if (fd >= 0
        && setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof(patience)) == 0
        && TEMP_FAILURE_RETRY(connect(fd, (struct sockaddr *)&address, sizeof(address))) == 0)
        return fd_take(&fd);
    error_system(err, "connect to %s", path);
    return -1;
}
