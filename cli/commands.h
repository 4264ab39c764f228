/* The groups of commands beyond those that command.h declares. */
#pragma once

#include "cli/command.h"

extern const struct command dev_commands[];
