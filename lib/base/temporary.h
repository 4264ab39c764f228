/* Temporary files of programs that have no scratch_dir. */
#pragma once

#include "base/error.h"

/* Lends $TMPDIR, or "/tmp". */
const char *temporary_folder(void);

/* An empty file there that has no name, so that it goes away however the program ends; or -1. */
int temporary_file(struct error *err);
