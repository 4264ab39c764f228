/*
 * What the runner and checkpost-differ agree on.
 *
 * The differ is handed a directory with a folder for each side, and each side's manifest.json. It writes one JSON
 * object, {"counts", "files_left_out", "files"}, and exits with 0; or it explains itself on standard error.
 */
#pragma once

#include "formats/document.h"

#define DIFFER_PROGRAM "checkpost-differ"
#define DIFFER_BEFORE "before"
#define DIFFER_AFTER "after"

enum differ_descriptor {
    DIFFER_DIRECTORY = 3,
    DIFFER_MANIFEST_BEFORE, /* an empty file stands for no files at all */
    DIFFER_MANIFEST_AFTER,
};

enum {
    DIFFER_MAX_FILES = 2000,
    DIFFER_MAX_FILE_SIZE = 1024 * 1024,
    DIFFER_MAX_PATCH = 64 * 1024,
    DIFFER_MAX_PATCHES = 1024 * 1024,
    DIFFER_MAX_OUTPUT = 32 * 1024 * 1024,
    DIFFER_CPU_SECONDS = 60,
};

/* Reads the differ's output as hostile input. Every failure is a fault. */
json_t *differ_parse_output(const char *text, size_t size, struct error *err);
