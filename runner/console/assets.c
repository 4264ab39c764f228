#include "console/assets.h"

#include "base/text.h"

static const struct {
    const char *suffix;
    const char *type;
} media_types[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
};

const struct embedded_file *asset_find(const char *path)
{
    for (const struct embedded_file *asset = assets; asset->path; asset++)
        if (text_equal(asset->path, path))
            return asset;
    return NULL;
}

const char *asset_media_type(const struct embedded_file *asset)
{
    for (size_t i = 0; i < COUNT_OF(media_types); i++)
        if (text_has_suffix(asset->path, media_types[i].suffix))
            return media_types[i].type;
    return "text/plain; charset=utf-8";
}
