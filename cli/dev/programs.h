/* Which launcher an installation runs, and what its programs are told. The caller frees each result. */
#pragma once

#include "cli/dev/site.h"

char *launcher_program(const struct settings *settings, struct error *err);

json_t *site_runner_environment(const struct site *site);
json_t *site_launcher_environment(const struct site *site);
