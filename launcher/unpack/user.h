/* Who an image's entrypoint runs as. */
#pragma once

#include "base/error.h"
#include "launcher/unpack/protocol.h"

/* Fills in the ids for an image's `User`, from the /etc/passwd and /etc/group under `root`. The uid is never 0. */
bool image_user_resolve(int root, const char *user, struct unpacked *ids, struct error *err);
