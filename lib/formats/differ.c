#include "formats/differ.h"

#include "formats/fields.h"

static bool check_side(const json_t *side, struct error *err)
{
    struct digest digest;
    int64_t size;
    bool executable;
    const struct field fields[] = {
        {"size", .integer = &size, .required = true},
        {"digest", .digest = &digest, .required = true},
        {"executable", .flag = &executable, .required = true},
        {0},
    };

    return !side || fields_read(side, "/files", fields, err);
}

static bool check_file(const json_t *file, struct error *err)
{
    static const char *const changes[] = {"added", "removed", "changed", NULL};
    static const char *const omissions[] = {"binary", "too_large", "diff_too_large", NULL};
    json_t *before = NULL;
    json_t *after = NULL;
    const char *text;
    int choice;
    bool truncated;
    const struct field fields[] = {
        {"path", .text = &text},
        {"change", .choice = &choice, .choices = changes, .required = true},
        {"before", .object = &before},
        {"after", .object = &after},
        {"patch", .text = &text, .max = DIFFER_MAX_PATCH},
        {"patch_omitted", .choice = &choice, .choices = omissions},
        {"patch_truncated", .flag = &truncated, .required = true},
        {0},
    };

    return fields_read(file, "/files", fields, err) && check_side(before, err) && check_side(after, err);
}

static bool check_output(const json_t *output, struct error *err)
{
    json_t *counts = NULL;
    json_t *files = NULL;
    int64_t count;
    const struct field fields[] = {
        {"counts", .object = &counts, .required = true},
        {"files_left_out", .integer = &count, .required = true},
        {"files", .array = &files, .required = true, .max = DIFFER_MAX_FILES},
        {0},
    };
    const struct field count_fields[] = {
        {"added", .integer = &count, .required = true},
        {"removed", .integer = &count, .required = true},
        {"changed", .integer = &count, .required = true},
        {"unchanged", .integer = &count, .required = true},
        {0},
    };

    if (!fields_read(output, "", fields, err) || !fields_read(counts, "/counts", count_fields, err))
        return false;
    for (size_t i = 0; i < json_array_size(files); i++)
        if (!check_file(json_array_get(files, i), err))
            return false;
    return true;
}

json_t *differ_parse_output(const char *text, size_t size, struct error *err)
{
    struct error why = {0};
    json_auto_t *output = document_parse(text, size, &why);

    if (output && check_output(output, &why))
        return TAKE(output);
    error_set(err, "the output of " DIFFER_PROGRAM " is invalid: %s", why.message);
    return NULL;
}
