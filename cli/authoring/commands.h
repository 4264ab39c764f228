/* The commands for checkers' authors. None of them talks to a server. */
#pragma once

#include "cli/command.h"

bool run_checker_floor(struct invocation *call, struct error *err);
bool run_checker_pack(struct invocation *call, struct error *err);

/* Says in which of the author's files a refusal was found. Returns false. */
bool error_in_file(struct error *err, const char *path);
