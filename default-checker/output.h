/* Creates the material's files, and the folders on the way to them. Several threads may fill one directory. */
#pragma once

#include "base/error.h"

#include <limits.h>

/* One thread's place in the directory. Files mostly come folder by folder, so it keeps the last one open. */
struct output {
    int root;
    int folder; /* or -1 */
    size_t folder_size;
    char folder_path[PATH_MAX];
};

void output_start(struct output *output, int root);
void output_finish(struct output *output);

/* A new file at a path that zip_read found safe, or -1. */
int output_create(struct output *output, const char *path, bool is_executable, struct error *err);
