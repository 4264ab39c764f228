/* Reading rules, and matching them. The entry's schemas have already vouched for the shapes. */
#include "rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where in doubt, a rule that restricts covers more and a rule that permits covers less. */
static const struct {
    const char *key;
    bool any_depth; /* a glob without a slash applies in every folder */
    bool restricts; /* it ignores case, and covers a folder of that name too */
} kinds[RULE_KINDS] = {
    [RULE_REQUIRED] = {"required", .any_depth = false},
    [RULE_FORBIDDEN] = {"forbidden", .any_depth = true, .restricts = true},
    [RULE_ALLOWED] = {"allowed", .any_depth = true},
    [RULE_LIMIT] = {"limits", .any_depth = true, .restricts = true},
};

void *allocated(void *pointer)
{
    if (!pointer)
        checkpost_abort("it is out of memory.");
    return pointer;
}

bool is_literal(const char *glob)
{
    return !strpbrk(glob, "*?[{");
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

/* The length of a glob without the slash, or the slash and two stars, that make it a folder's. */
static size_t stem_length(const char *glob)
{
    size_t length = strlen(glob);

    if (length > 3 && strcmp(glob + length - 3, "/**") == 0)
        return length - 3;
    return length > 0 && glob[length - 1] == '/' ? length - 1 : length;
}

static bool names_folder(const char *glob)
{
    return glob[stem_length(glob)] != '\0';
}

/* Spells out where the glob starts, and puts `ending` after its stem. */
static char *expand(const char *written, bool any_depth, const char *ending)
{
    const char *slash = strchr(written, '/');
    const char *start = any_depth && (!slash || !slash[1]) ? "**/" : "";
    char *glob;

    written += strncmp(written, "./", 2) == 0;
    written += written[0] == '/';
    if (asprintf(&glob, "%s%.*s%s", start, (int)stem_length(written), written, ending) < 0)
        checkpost_abort("it is out of memory.");
    return glob;
}

static char *file_glob(const char *written, bool any_depth)
{
    if (!written)
        checkpost_abort("a glob must be a string.");
    return expand(written, any_depth, names_folder(written) ? "/**" : "");
}

static uint64_t number_or(const json_t *object, const char *key, uint64_t fallback)
{
    const json_t *value = json_object_get(object, key);

    return json_is_number(value) ? (uint64_t)json_number_value(value) : fallback;
}

static const char *text_or(const json_t *object, const char *key, const char *fallback)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text ? text : fallback;
}

static struct rule read_rule(enum rule_kind kind, const json_t *value)
{
    const json_t *exceptions = json_object_get(value, "except");
    const char *written = json_is_string(value) ? json_string_value(value) : text_or(value, "glob", "**");
    struct rule rule = {
        .kind = kind,
        .written = written,
        .glob = file_glob(written, kinds[kind].any_depth),
        .stem = expand(written, kinds[kind].any_depth, ""),
        .covers_folders = kinds[kind].restricts,
        .exceptions = allocated(calloc(json_array_size(exceptions) + 1, sizeof(char *))),
        .any_case = kinds[kind].restricts && !json_is_true(json_object_get(value, "match_case")),
        .level = strcmp(text_or(value, "level", "error"), "warning") == 0 ? CHECKPOST_WARNING : CHECKPOST_ERROR,
        .fix = text_or(value, "fix", NULL),
        .min_files = number_or(value, "min_files", 1),
        .min_file_bytes = number_or(value, "min_file_bytes", 0),
        .max_files = number_or(value, "max_files", NO_LIMIT),
        .max_file_bytes = number_or(value, "max_file_bytes", NO_LIMIT),
        .max_total_bytes = number_or(value, "max_total_bytes", NO_LIMIT),
    };

    for (size_t i = 0; i < json_array_size(exceptions); i++)
        rule.exceptions[i] = file_glob(json_string_value(json_array_get(exceptions, i)), true);
    return rule;
}

void rules_read(struct package *package, const json_t *document)
{
    for (enum rule_kind kind = 0; kind < RULE_KINDS; kind++) {
        const json_t *list = json_object_get(document, kinds[kind].key);
        size_t room = package->rule_count + json_array_size(list) + 1;

        package->rules = allocated(reallocarray(package->rules, room, sizeof(struct rule)));
        for (size_t i = 0; i < json_array_size(list); i++)
            package->rules[package->rule_count++] = read_rule(kind, json_array_get(list, i));
    }
}

void rules_free(struct package *package)
{
    FOR_EACH_RULE (rule, package) {
        for (char **exception = rule->exceptions; *exception; exception++)
            free(*exception);
        free(rule->exceptions);
        free(rule->stem);
        free(rule->glob);
    }
    free(package->rules);
}

static bool matches(const struct rule *rule, const char *glob, const char *name)
{
    return rule->any_case ? checkpost_match_any_case(glob, name) : checkpost_match(glob, name);
}

/* The length of the outermost folder of `name` that the rule covers, or 0. */
static size_t covered_folder(const struct rule *rule, const char *name)
{
    char *folder = allocated(strdup(name));
    size_t length = 0;

    for (char *slash = strchr(folder, '/'); slash && !length; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        length = matches(rule, rule->stem, folder) ? (size_t)(slash - folder) : 0;
        *slash = '/';
    }
    free(folder);
    return length;
}

static size_t covers_from(const struct rule *rule, const char *path, size_t start)
{
    size_t folder = rule->covers_folders ? covered_folder(rule, path + start) : 0;

    if (folder)
        return start + folder;
    return matches(rule, rule->glob, path + start) ? strlen(path) : 0;
}

size_t rule_covers(const struct package *package, const struct rule *rule, const struct checkpost_file *file)
{
    size_t length = covers_from(rule, file->path, package->top_length);

    if (!length && package->top_is_doubtful)
        length = covers_from(rule, file->path, 0);
    for (char **exception = rule->exceptions; length && *exception; exception++)
        if (checkpost_match(*exception, file->path + package->top_length)
            || (package->top_is_doubtful && checkpost_match(*exception, file->path)))
            return 0;
    return length;
}
