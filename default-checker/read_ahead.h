/* Reads a stream on a thread of its own, so that making its bytes and using them take two cores. */
#pragma once

#include "default-checker/stream.h"

/* NULL if there is no thread to be had. Until read_ahead_finish, only that thread may touch the source. */
struct read_ahead *read_ahead_start(struct stream *source);

struct stream *read_ahead_stream(struct read_ahead *ahead);

/* Reads the source to its end, and frees the rest. Takes NULL. */
void read_ahead_finish(struct read_ahead *ahead);
