/* Which of a folder's files Git would ignore. The folder need not be in a repository. */
#pragma once

#include "base/error.h"

struct ignore *ignore_open(const char *folder, struct error *err);
void ignore_free(struct ignore *ignore);
DEFINE_POINTER_CLEANUP(struct ignore, ignore_free)
#define AUTO_IGNORE AUTO(ignore_free_pointer)

/* Paths are relative to the folder, and a directory's ends with a slash. Walk depth first, and enter "" too. */
bool ignore_enter(struct ignore *ignore, const char *directory, struct error *err);

/* As in Git, what is tracked is never ignored, whether by the repository or by one inside it. */
bool ignore_matches(struct ignore *ignore, const char *path, bool *ignored, struct error *err);
