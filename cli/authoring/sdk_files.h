/* The files of sdk/ that are compiled into the command: templates, libraries and the floor table. */
#pragma once

#include "base/embedded.h"

extern const struct embedded_file sdk_files[]; /* their paths are below sdk/ */
