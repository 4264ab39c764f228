/* A store in a local directory, for one node. The key "ab12…" is the file ab/ab12…. */
#pragma once

#include "store/store.h"

struct store *file_store_open(const char *path, struct error *err);
