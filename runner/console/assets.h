/* The files of runner/console/static, compiled into the runner. All of them are text. */
#pragma once

struct asset {
    const char *path; /* as it is served, under /console/ */
    const char *text;
};

/* Written by scripts/embed-files. It ends with an empty row. */
extern const struct asset assets[];

const struct asset *asset_find(const char *path);
const char *asset_media_type(const struct asset *asset);
