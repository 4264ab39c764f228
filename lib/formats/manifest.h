/*
 * The manifest: the regular files of the material, sorted by the bytes of their paths. Its digest is that of the
 * list's RFC 8785 form. The list is written file by file, because as a JSON tree it would take ten times the memory.
 */
#pragma once

#include "base/buffer.h"
#include "base/digest.h"

struct manifest_file {
    const char *path;
    uint64_t size;
    struct digest digest;
    bool executable;
};

struct manifest_writer {
    struct buffer *text; /* receives manifest.json; NULL where only the digest is wanted */
    struct hasher hasher;
    struct buffer item;
    struct buffer last_path;
    size_t root_size; /* of the top folder that holds every file so far, or 0 */
};

void manifest_start(struct manifest_writer *writer, struct buffer *text);

/* Refuses a path that is not relative, plain and UTF-8, or that does not sort after the one before. */
bool manifest_add(struct manifest_writer *writer, const struct manifest_file *file, struct error *err);

/* Ends the text. `common_root`, unless NULL, receives the one top folder, which the caller frees, or NULL. */
struct digest manifest_finish(struct manifest_writer *writer, char **common_root);

void manifest_writer_free(struct manifest_writer *writer);
#define AUTO_MANIFEST_WRITER AUTO(manifest_writer_free)
