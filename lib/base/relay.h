/* Carries bytes both ways between two stream sockets. It needs only the C library, so that the gate can link it. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

/*
 * Returns once both directions have ended, either socket has failed, or `stop` (a latch, or -1) is set. Every byte is
 * first taken from `budget`, which relays may share, or which is NULL. A relay that makes it negative ends.
 */
void relay_run(int near, int far, int stop, _Atomic int64_t *budget);
