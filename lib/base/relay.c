#include "base/relay.h"

#include <errno.h>
#include <poll.h>
#include <stdbool.h>
#include <sys/socket.h>

struct direction {
    int from;
    int to;
    bool ended;
    size_t size;
    size_t sent;
    char bytes[32768];
};

/* A direction either holds bytes and waits to send them, or waits for more. */
static struct pollfd wanted_by(const struct direction *direction)
{
    if (direction->sent < direction->size)
        return (struct pollfd){.fd = direction->to, .events = POLLOUT};
    return (struct pollfd){.fd = direction->ended ? -1 : direction->from, .events = POLLIN};
}

static bool advance(struct direction *direction, _Atomic int64_t *budget)
{
    if (direction->sent < direction->size) {
        ssize_t sent = send(direction->to, direction->bytes + direction->sent, direction->size - direction->sent,
                            MSG_DONTWAIT | MSG_NOSIGNAL);
        direction->sent += sent > 0 ? (size_t)sent : 0;
        return sent >= 0 || errno == EAGAIN;
    }

    ssize_t count = recv(direction->from, direction->bytes, sizeof(direction->bytes), MSG_DONTWAIT);
    if (count < 0)
        return errno == EAGAIN;
    direction->size = (size_t)count;
    direction->sent = 0;
    direction->ended = count == 0;
    if (direction->ended)
        shutdown(direction->to, SHUT_WR);
    return !budget || atomic_fetch_sub(budget, count) >= count;
}

void relay_run(int near, int far, int stop, _Atomic int64_t *budget)
{
    struct direction out = {.from = near, .to = far};
    struct direction back = {.from = far, .to = near};

    while (!out.ended || !back.ended) {
        struct pollfd watched[] = {wanted_by(&out), wanted_by(&back), {.fd = stop, .events = POLLIN}};
        if (poll(watched, 3, -1) < 0 && errno != EINTR)
            return;
        if (watched[2].revents
            || (watched[0].revents && !advance(&out, budget))
            || (watched[1].revents && !advance(&back, budget)))
            return;
    }
}
