#include "formats/manifest.h"

#include "base/text.h"

#include <inttypes.h>
#include <jansson.h>
#include <limits.h>
#include <string.h>

static bool is_plain_path(const char *path, size_t size)
{
    if (size >= PATH_MAX || !text_is_utf8(path, size))
        return false;
    for (size_t i = 0; i < size; i++)
        if ((unsigned char)path[i] < ' ' || path[i] == '\\')
            return false;
    for (const char *component = path;; component++) {
        size_t length = strcspn(component, "/");
        if (length <= 2 && strspn(component, ".") == length)
            return false;
        component += length;
        if (!*component)
            return true;
    }
}

/* For a text without control characters, jansson's form is the canonical one. */
static void append_string(struct buffer *out, const char *text)
{
    char quoted[2 * PATH_MAX + 2];
    json_auto_t *value = text ? json_string_nocheck(text) : json_null();

    buffer_append(out, quoted, json_dumpb(value, quoted, sizeof(quoted), JSON_ENCODE_ANY));
}

static void add_to_list(struct manifest_writer *writer, const char *bytes, size_t size)
{
    hasher_add(&writer->hasher, bytes, size);
    if (writer->text)
        buffer_append(writer->text, bytes, size);
}

void manifest_start(struct manifest_writer *writer, struct buffer *text)
{
    *writer = (struct manifest_writer){.text = text, .item = BUFFER(3 * PATH_MAX), .last_path = BUFFER(PATH_MAX)};
    hasher_start(&writer->hasher);
    if (text)
        buffer_append_text(text, "{\"files\":");
    add_to_list(writer, "[", 1);
}

static void follow_root(struct manifest_writer *writer, const char *path)
{
    size_t top = strcspn(path, "/");

    if (writer->last_path.size == 0)
        writer->root_size = path[top] ? top : 0;
    else if (strncmp(path, writer->last_path.data, writer->root_size + 1) != 0)
        writer->root_size = 0;
}

bool manifest_add(struct manifest_writer *writer, const struct manifest_file *file, struct error *err)
{
    struct buffer *item = &writer->item;
    size_t size = strlen(file->path);

    if (!is_plain_path(file->path, size) || strcmp(buffer_text(&writer->last_path), file->path) >= 0)
        return error_set(err, "a path of the manifest is unsafe or out of order");

    buffer_clear(item);
    buffer_append_text(item, writer->last_path.size ? ",{\"digest\":\"" : "{\"digest\":\"");
    buffer_append_text(item, file->digest.text);
    buffer_append_text(item, file->executable ? "\",\"executable\":true" : "\",\"executable\":false");
    buffer_append_text(item, ",\"path\":");
    append_string(item, file->path);
    buffer_printf(item, ",\"size\":%" PRIu64 "}", file->size);
    add_to_list(writer, item->data, item->size);

    follow_root(writer, file->path);
    buffer_clear(&writer->last_path);
    buffer_append(&writer->last_path, file->path, size);
    return true;
}

struct digest manifest_finish(struct manifest_writer *writer, char **common_root)
{
    AUTO_FREE char *root = writer->root_size ? xstrndup(writer->last_path.data, writer->root_size) : NULL;

    add_to_list(writer, "]", 1);

    struct digest digest = hasher_finish(&writer->hasher);
    if (writer->text) {
        buffer_append_text(writer->text, ",\"common_root\":");
        append_string(writer->text, root);
        buffer_printf(writer->text, ",\"digest\":\"%s\"}", digest.text);
    }
    if (common_root)
        *common_root = TAKE(root);
    return digest;
}

void manifest_writer_free(struct manifest_writer *writer)
{
    buffer_free(&writer->item);
    buffer_free(&writer->last_path);
}
