/* Reads one layer of an image: a tar, plain or compressed with gzip or zstd. */
#pragma once

#include "base/error.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdint.h>

struct layer {
    struct archive *tar;

    /* The rest is its own. */
    struct archive *bytes; /* decompressed; NULL once they have ended */
    uint64_t size;         /* of those so far */
    uint64_t data_end;     /* of the latest entry */
};

/* Starts at the beginning of the file. The layer must stay where it is, and be closed whatever the result. */
bool layer_open(struct layer *layer, int file, struct error *err);

/* Lends the next entry, whose data comes from `layer->tar`, or sets it to NULL at the end. */
bool layer_next(struct layer *layer, struct archive_entry **entry, struct error *err);

void layer_close(struct layer *layer);
