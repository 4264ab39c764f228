#include "cli/authoring/shared.h"

#include "base/text.h"
#include "formats/document.h"

#include <string.h>
#include <unistd.h>

bool error_in_file(struct error *err, const char *path)
{
    struct error found = *err;

    error_raise(err, found.kind, found.code, "%s: %s", path, found.message);
    TEXT_COPY(err->pointer, found.pointer);
    return false;
}

const char *texts_at(const json_t *texts, size_t index)
{
    return json_string_value(json_array_get(texts, index));
}

bool texts_hold(const json_t *texts, const char *text)
{
    for (size_t i = 0; i < json_array_size(texts); i++)
        if (text_equal(texts_at(texts, i), text))
            return true;
    return false;
}

void texts_add(json_t *texts, const char *text)
{
    AUTO_FREE char *clean = text_from_bytes(text, strlen(text));

    if (!texts_hold(texts, clean))
        json_array_append_new(texts, json_string(clean));
}

bool texts_require(const json_t *array, const char *pointer, struct error *err)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (!texts_at(array, i))
            return error_at(err, pointer_to_index(pointer, i).text, "must be a string.");
    return true;
}

char *replace_all(const char *text, const char *old, const char *replacement)
{
    AUTO_BUFFER struct buffer out = BUFFER(strlen(text) * (strlen(replacement) + 1));

    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        buffer_printf(&out, "%.*s%s", (int)(found - text), text, replacement);
    buffer_append_text(&out, text);
    return buffer_take(&out);
}

bool start_in_folder(const char *folder, const json_t *command, int input, struct process *process, struct error *err)
{
    const char *const prefix[] = {"env", "-C", folder, "--"};
    AUTO_FREE const char **arguments = xcalloc(COUNT_OF(prefix) + json_array_size(command) + 1, sizeof(*arguments));
    const int descriptors[] = {input, STDERR_FILENO, STDERR_FILENO};

    memcpy(arguments, prefix, sizeof(prefix));
    for (size_t i = 0; i < json_array_size(command); i++)
        arguments[COUNT_OF(prefix) + i] = texts_at(command, i);
    return process_start(&(struct process_spec){arguments, (const char *const *)environ, descriptors, 3}, process, err);
}
