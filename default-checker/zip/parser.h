/* What the steps of zip_read share. A step that returns false has either added a finding or failed to read. */
#pragma once

#include "default-checker/zip/records.h"
#include "default-checker/zip/zip.h"

/* A part of the file, kept in memory so that neighbouring records cost one read. */
struct file_cache {
    uint8_t *data;
    uint64_t offset;
    size_t size;
    size_t read_ahead;
};

struct parser {
    struct zip *zip;
    struct file_cache directory_cache;
    struct file_cache local_cache;
    struct error *err;
    bool has_failed;
    uint64_t local_header_bytes; /* read so far */

    /* From the end records. */
    uint64_t directory_offset;
    uint64_t directory_size;
    uint64_t declared_count;
    bool is_zip64;
};

/* Lends up to 256 KiB until the cache's next use. NULL if the file does not have them all. */
const uint8_t *parser_fetch(struct parser *parser, struct file_cache *cache, uint64_t offset, size_t size);

void parser_show_text(struct parser *parser, const char *path, const char *what, struct bytes text);

/* Finds the central directory. */
bool parse_end(struct parser *parser);

/* Refuses `size` bytes that come before the first record. */
bool refuse_leading_bytes(struct parser *parser, uint64_t size);

/* Makes an entry of a directory header, and holds it against its local header. */
void parse_entry(struct parser *parser, const struct zip_header *central, struct zip_entry *entry);

/* Sorts the paths and refuses those that clash, or that make too many folders. */
void parse_tree(struct parser *parser);
