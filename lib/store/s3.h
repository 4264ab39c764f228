/* A store in an S3 bucket, which several nodes can share. The key "ab12…" is the object PREFIX/ab12…. */
#pragma once

#include "base/settings.h"
#include "store/store.h"

/*
 * Checks the settings and sends nothing, so a runner can start while the service is away. What is read is copied to
 * nameless files in scratch_dir. Once the latch `stopping` is set, nothing waits for long. Both are borrowed.
 */
struct store *s3_store_open(const struct settings *settings, int stopping, struct error *err);
