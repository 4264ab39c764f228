/* file-report: tells a reviewer what a submission is made of. It reads only the manifest, and never fails work. */
#include <checkpost.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_TYPES = 50,
    MAX_EXTENSION = 12,
    MAX_LARGEST = 5,
    MAX_NOTES = 10, /* of each kind */
};

/* The extension in lower case, or "(none)". */
static const char *type_of(const char *path, char type[MAX_EXTENSION + 1])
{
    const char *slash = strrchr(path, '/');
    const char *dot = strrchr((slash ? slash + 1 : path) + 1, '.');
    size_t length = 0;

    for (; dot && length < MAX_EXTENSION && isalnum((unsigned char)dot[length + 1]); length++)
        type[length] = (char)tolower((unsigned char)dot[length + 1]);
    type[length] = '\0';
    return length > 0 && dot[length + 1] == '\0' ? type : "(none)";
}

static void add_to(json_t *object, const char *key, uint64_t amount)
{
    json_int_t sum = json_integer_value(json_object_get(object, key)) + (json_int_t)amount;

    json_object_set_new(object, key, json_integer(sum));
}

static void count(json_t *totals, const struct checkpost_file *file)
{
    add_to(totals, "files", 1);
    add_to(totals, "bytes", file->size);
}

static json_t *totals_of_type(json_t *types, const char *type)
{
    if (!json_object_get(types, type) && json_object_size(types) >= MAX_TYPES)
        type = "(other)";
    if (!json_object_get(types, type))
        json_object_set_new(types, type, json_object());
    return json_object_get(types, type);
}

/* Largest first, with equal contents side by side. */
static int compare_files(const void *left, const void *right)
{
    const struct checkpost_file *a = left;
    const struct checkpost_file *b = right;
    int by_digest = strcmp(a->digest, b->digest);

    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    return by_digest ? by_digest : strcmp(a->path, b->path);
}

static struct checkpost_file *files_by_size(struct checkpost *check)
{
    struct checkpost_file *files = calloc(checkpost_file_count(check) + 1, sizeof(*files));
    size_t size = 0;

    if (!files)
        checkpost_abort("it is out of memory.");
    for (const struct checkpost_file *file = checkpost_next(check, NULL); file; file = checkpost_next(check, file))
        files[size++] = *file;
    qsort(files, size, sizeof(*files), compare_files);
    return files;
}

/* Counts one more of a kind, and says whether it is among the first few, which get a note. */
static bool tally(json_t *data, const char *kind)
{
    add_to(data, kind, 1);
    return json_integer_value(json_object_get(data, kind)) <= MAX_NOTES;
}

static void take_notes(struct checkpost *check, const struct checkpost_file *file, const struct checkpost_file *before)
{
    json_t *data = checkpost_data(check);
    bool empty_by_custom = checkpost_match("**/{__init__.py,py.typed,.gitkeep,.keep}", file->path);

    if (file->size == 0 && !empty_by_custom && tally(data, "empty_files"))
        checkpost_info(check, "files.empty", file->path, "%s is empty.", file->name);
    if (file->size > 0 && before && strcmp(file->digest, before->digest) == 0 && tally(data, "duplicate_files"))
        checkpost_info(check, "files.duplicate", file->path, "%s has the same contents as %s.", file->name,
                       before->name);
    if (checkpost_match_any_case("**/*{~,.bak,.orig,.rej,.swp,.tmp}", file->path) && tally(data, "leftover_files"))
        checkpost_info(check, "files.leftover", file->path, "%s looks like a backup or temporary file.", file->name);
}

int main(void)
{
    struct checkpost *check = checkpost_start();
    struct checkpost_file *files = files_by_size(check);
    json_t *data = checkpost_data(check);
    json_t *types = json_object();
    json_t *largest = json_array();
    char type[MAX_EXTENSION + 1];

    json_object_update_new(data,
                           json_pack("{s:i, s:i, s:o, s:o, s:i, s:i, s:i}", "files", 0, "bytes", 0, "types", types,
                                     "largest", largest, "empty_files", 0, "duplicate_files", 0, "leftover_files", 0));
    for (const struct checkpost_file *file = files; file->path; file++) {
        count(data, file);
        count(totals_of_type(types, type_of(file->path, type)), file);
        if (json_array_size(largest) < MAX_LARGEST)
            json_array_append_new(largest,
                                  json_pack("{s:s, s:I}", "path", file->path, "bytes", (json_int_t)file->size));
        take_notes(check, file, file == files ? NULL : file - 1);
    }
    checkpost_info(check, "files.summary", NULL, "The submission has %zu %s, with %s in all.",
                   checkpost_file_count(check), checkpost_file_count(check) == 1 ? "file" : "files",
                   checkpost_size((uint64_t)json_integer_value(json_object_get(data, "bytes"))).text);
    free(files);
    return checkpost_finish(check);
}
