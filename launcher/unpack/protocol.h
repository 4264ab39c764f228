/*
 * checkpost-unpack IMAGE-DIGEST MOST-BYTES turns verified blobs into a root filesystem, confined. It exits with 0, or
 * says why not on standard error. The launcher itself parses nothing of an image.
 */
#pragma once

#include <stdint.h>

/* Its descriptors after the standard three. */
enum {
    UNPACK_BLOBS = 3, /* a directory of files named by their digests' hex digits */
    UNPACK_ROOT,      /* an empty directory, beside that one in a directory that holds nothing else */
};

enum { UNPACK_MAX_GROUPS = 32 };

/* Standard output holds this, and then the command as the gate takes it. */
struct unpacked {
    uint64_t size; /* each file, link and directory counts as at least one block */
    uint32_t uid;
    uint32_t gid;
    uint32_t group_count;
    uint32_t groups[UNPACK_MAX_GROUPS];
    uint32_t argument_count;
};
