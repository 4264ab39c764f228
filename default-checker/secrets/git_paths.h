/* Recognises the files of a Git object store by their paths, whether under .git, in a submodule or in a bare clone. */
#pragma once

#include <stddef.h>

struct git_file {
    enum {
        GIT_OTHER,
        GIT_PACK,
        GIT_LOOSE_SHA1,
        GIT_LOOSE_SHA256,
    } type;
    size_t store_size; /* the length of the path's start that ends with "objects" */
};

struct git_file git_file_of(const char *path);
