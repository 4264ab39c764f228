/* Bytes on their way in: hashed and written to a file without a name, so that no crash can leave it behind. */
#pragma once

#include "base/digest.h"

struct spool {
    int file;
    uint64_t size;
    struct digest digest; /* set by spool_finish */
    struct hasher hasher;
};

#define SPOOL_NONE ((struct spool){.file = -1})

bool spool_start(struct spool *spool, int directory, struct error *err);
bool spool_add(struct spool *spool, const void *bytes, size_t size, struct error *err);
void spool_finish(struct spool *spool);
void spool_close(struct spool *spool);
