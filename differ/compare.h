/* Walks two manifests side by side, and has libgit2 say how each changed text differs. */
#pragma once

#include "base/error.h"

#include <jansson.h>

/* Reads the descriptors that formats/differ.h names, and gives the output that it describes. */
json_t *compare_trees(struct error *err);
