/* The files of runner/console/static, compiled into the runner. All of them are text. */
#pragma once

#include "base/embedded.h"

extern const struct embedded_file assets[]; /* their paths are as they are served, under /console/ */

const struct embedded_file *asset_find(const char *path);
const char *asset_media_type(const struct embedded_file *asset);
