/*
 * The material's files. The manifest is parsed one file at a time, because as a single jansson tree the largest would
 * take most of a checker's default memory.
 */
#include "internal.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct cursor {
    const char *at;
    const char *end; /* holds a NUL */
};

static void require(bool holds)
{
    if (!holds)
        checkpost_abort("the manifest is malformed.");
}

static bool skip(struct cursor *cursor, char punctuation)
{
    cursor->at += strspn(cursor->at, " \t\r\n");
    if (*cursor->at != punctuation)
        return false;
    cursor->at++;
    return true;
}

static json_t *next_value(struct cursor *cursor)
{
    json_error_t where;
    json_t *value = json_loadb(cursor->at, (size_t)(cursor->end - cursor->at),
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &where);

    require(value);
    cursor->at += where.position;
    return value;
}

static size_t root_length(const struct checkpost *check)
{
    const char *root = checkpost_common_root(check);

    return root ? strlen(root) + 1 : 0;
}

static struct checkpost_file read_file(const struct checkpost *check, struct cursor *cursor)
{
    json_t *value = next_value(cursor);
    const char *path = "";
    const char *digest = "";
    json_int_t size = -1;
    int executable = 0;

    json_unpack(value, "{s:s, s:I, s:s, s:b}", "path", &path, "size", &size, "digest", &digest, "executable",
                &executable);
    require(size >= 0 && *digest && strlen(path) > root_length(check));

    char *texts = checkpost_format("%s%c%s", path, '\0', digest);
    json_decref(value);
    return (struct checkpost_file){
        .path = texts,
        .name = texts + root_length(check),
        .digest = texts + strlen(texts) + 1,
        .size = (uint64_t)size,
        .executable = executable,
    };
}

static void read_files(struct checkpost *check, struct cursor *cursor)
{
    size_t capacity = 0;

    require(!check->manifest_read && skip(cursor, '['));
    check->manifest_read = true;
    if (skip(cursor, ']'))
        return;
    do {
        if (check->file_count == capacity) {
            capacity = 2 * capacity + 64;
            check->files = checkpost_allocated(reallocarray(check->files, capacity, sizeof(*check->files)));
        }
        check->files[check->file_count++] = read_file(check, cursor);
    } while (skip(cursor, ','));
    require(skip(cursor, ']'));
}

static void read_members(struct checkpost *check, struct cursor *cursor)
{
    require(skip(cursor, '{'));
    do {
        json_t *key = next_value(cursor);

        require(json_is_string(key) && skip(cursor, ':'));
        if (strcmp(json_string_value(key), "files") == 0)
            read_files(check, cursor);
        else
            json_decref(next_value(cursor));
        json_decref(key);
    } while (skip(cursor, ','));
    require(skip(cursor, '}') && check->manifest_read);
}

static int open_in(const char *folder, const char *name)
{
    char *path = checkpost_format("%s/%s", folder, name);
    int fd = open(path, O_RDONLY | O_CLOEXEC);

    if (fd < 0)
        checkpost_abort("cannot open %s: %s.", path, strerror(errno));
    free(path);
    return fd;
}

size_t checkpost_file_count(struct checkpost *check)
{
    if (!check->manifest_read) {
        int fd = open_in(check->work_folder, "manifest.json");
        size_t size;
        char *text = checkpost_slurp(fd, INT_MAX, &size, "the manifest");

        read_members(check, &(struct cursor){text, text + size});
        free(text);
        close(fd);
    }
    return check->file_count;
}

const struct checkpost_file *checkpost_next(struct checkpost *check, const struct checkpost_file *previous)
{
    size_t index = previous ? (size_t)(previous - check->files) + 1 : 0;

    return index < checkpost_file_count(check) ? &check->files[index] : NULL;
}

static int compare_name(const void *name, const void *file)
{
    return strcmp(name, ((const struct checkpost_file *)file)->name);
}

static int compare_path(const void *path, const void *file)
{
    return strcmp(path, ((const struct checkpost_file *)file)->path);
}

const struct checkpost_file *checkpost_find(struct checkpost *check, const char *name)
{
    size_t count = checkpost_file_count(check);

    if (count == 0)
        return NULL;

    const struct checkpost_file *file = bsearch(name, check->files, count, sizeof(*file), compare_name);
    return file ? file : bsearch(name, check->files, count, sizeof(*file), compare_path);
}

int checkpost_open(const struct checkpost *check, const struct checkpost_file *file)
{
    return open_in(check->input_folder, file->path);
}

char *checkpost_read(const struct checkpost *check, const struct checkpost_file *file)
{
    int fd = checkpost_open(check, file);
    size_t size;
    char *bytes = checkpost_slurp(fd, file->size, &size, file->path);

    if (size != file->size)
        checkpost_abort("%s is shorter than the manifest says.", file->path);
    close(fd);
    return bytes;
}

void checkpost_free_files(struct checkpost *check)
{
    for (size_t i = 0; i < check->file_count; i++)
        free((char *)check->files[i].path);
    free(check->files);
}
