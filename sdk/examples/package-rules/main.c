/* package-rules: required and forbidden files, and limits on sizes and counts. It reads only the manifest. */
#include "rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Unpacking a ZIP and zipping the result adds a folder, so there may be more than one. */
enum { MAX_WRAPPINGS = 3 };

static struct checkpost_finding finding_of(const struct rule *rule, const char *code, const char *path, const char *fix)
{
    return (struct checkpost_finding){code, rule->level, path, .fix = rule->fix ? rule->fix : fix};
}

struct tally {
    uint64_t files;
    uint64_t bytes;
    uint64_t large_enough;
    const struct checkpost_file *largest;
    const struct checkpost_file *too_small; /* the first */
};

static struct tally tally_of(const struct package *package, const struct rule *rule)
{
    struct tally tally = {0};

    FOR_EACH_FILE (file, package) {
        if (!rule_covers(package, rule, file))
            continue;
        tally.files++;
        tally.bytes += file->size;
        if (!tally.largest || file->size > tally.largest->size)
            tally.largest = file;
        if (file->size >= rule->min_file_bytes)
            tally.large_enough++;
        else if (!tally.too_small)
            tally.too_small = file;
    }
    return tally;
}

static size_t required_found(const struct package *package, size_t top_length)
{
    struct package view = *package;
    size_t found = 0;

    view.top_length = top_length;
    FOR_EACH_RULE (rule, package) {
        found += rule->kind == RULE_REQUIRED && tally_of(&view, rule).files > 0;
    }
    return found;
}

static bool holds_every_file(const struct package *package, const char *folder, size_t length)
{
    FOR_EACH_FILE (file, package) {
        if (strncmp(file->path, folder, length) != 0)
            return false;
    }
    return true;
}

/*
 * A folder that holds every file may be a wrapping, as in work/README.md, or part of the work, as in src/main.c. The
 * reading under which most required files are there wins.
 */
static void find_top(struct package *package)
{
    const struct checkpost_file *first = checkpost_next(package->check, NULL);
    size_t bare = required_found(package, 0);
    size_t best = bare;
    size_t length = 0;

    for (size_t depth = 1; depth <= MAX_WRAPPINGS; depth++) {
        length += strcspn(first->path + length, "/") + 1;
        if (first->path[length - 1] != '/' || !holds_every_file(package, first->path, length))
            break;

        size_t found = required_found(package, length);
        if (found > best || (found == best && depth == 1)) {
            package->top_length = length;
            best = found;
        }
    }
    package->top_is_doubtful = best == bare && package->top_length > 0;
}

static void check_top_folder(struct package *package)
{
    const char *wanted = checkpost_config_text(package->check, "top_folder", "optional");
    const char *root = checkpost_common_root(package->check);

    if (root)
        find_top(package);
    if (!package->top_length && strcmp(wanted, "required") == 0)
        checkpost_add(package->check,
                      &(struct checkpost_finding){"package.top_folder", .fix = "Zip the folder, not its contents."},
                      "All files must be inside one top folder.");
    if (package->top_length && !package->top_is_doubtful && strcmp(wanted, "forbidden") == 0)
        checkpost_add(package->check,
                      &(struct checkpost_finding){"package.top_folder", .path = root,
                                                  .fix = "Zip the folder's contents, not the folder."},
                      "The files must be at the top of the ZIP, and are inside %s/.", root);
}

static const char *addition(const struct rule *rule)
{
    if (!is_literal(rule->stem))
        return "a file that matches ";
    return is_literal(rule->glob) ? "" : "at least one file in the folder ";
}

static void report_missing(const struct package *package, const struct rule *rule)
{
    const struct checkpost_file *first = checkpost_next(package->check, NULL);
    bool zipped_twice = checkpost_file_count(package->check) == 1
                        && checkpost_match_any_case("**/*.{zip,tar,tgz,tar.*,7z,rar}", first->path);
    char fix[MAX_TEXT];

    if (zipped_twice)
        snprintf(fix, sizeof(fix), "The ZIP holds only another archive, %s. Zip the files themselves.", first->path);
    else
        snprintf(fix, sizeof(fix), "Add %s%s, then zip the folder again.", addition(rule), rule->written);

    struct checkpost_finding finding = finding_of(rule, "package.missing", NULL, fix);
    checkpost_add(package->check, &finding, "%s is required and missing.", rule->written);
}

static void check_required(const struct package *package, const struct rule *rule)
{
    struct tally tally = tally_of(package, rule);
    struct checkpost_finding finding;

    if (tally.large_enough >= rule->min_files)
        return;
    if (tally.files == 0) {
        if (!report_near_miss(package, rule))
            report_missing(package, rule);
    } else if (tally.files < rule->min_files) {
        finding = finding_of(rule, "package.too_few_files", NULL, "Add the rest, then zip the folder again.");
        checkpost_add(package->check, &finding,
                      "At least %" PRIu64 " files must match %s, and the ZIP has %" PRIu64 ".", rule->min_files,
                      rule->written, tally.files);
    } else {
        finding = finding_of(rule, "package.file_too_small", tally.too_small->path, "Check that it was saved in full.");
        checkpost_add(package->check, &finding, "%s has %s, and must have at least %s.",
                      tally.too_small->path + package->top_length, checkpost_size(tally.too_small->size).text,
                      checkpost_size(rule->min_file_bytes).text);
    }
}

/* Reports what the rule covers of `file`'s path, a whole folder at once, and returns the last file of that. */
static const struct checkpost_file *report_forbidden(const struct package *package, const struct rule *rule,
                                                     const struct checkpost_file *file, size_t length)
{
    char *path = allocated(strndup(file->path, length));
    const char *name = length > package->top_length ? path + package->top_length : path;
    struct checkpost_finding finding =
        finding_of(rule, "package.forbidden", path, "Remove it, then zip the folder again.");
    const struct checkpost_file *last = file;
    size_t count = 1;

    for (const struct checkpost_file *next = checkpost_next(package->check, file);
         next && strncmp(next->path, file->path, length + 1) == 0; next = checkpost_next(package->check, next)) {
        count += rule_covers(package, rule, next) > 0;
        last = next;
    }
    if (file->path[length])
        checkpost_add(package->check, &finding, "The folder %s, with %zu %s, is forbidden by the rule %s.", name, count,
                      count == 1 ? "file" : "files", rule->written);
    else
        checkpost_add(package->check, &finding, "%s is forbidden by the rule %s.", name, rule->written);
    free(path);
    return last;
}

static void check_forbidden(const struct package *package, const struct rule *rule)
{
    FOR_EACH_FILE (file, package) {
        size_t length = rule_covers(package, rule, file);

        /* A folder with exceptions may stay, so its files are named one by one. */
        if (length)
            file = report_forbidden(package, rule, file, rule->exceptions[0] ? strlen(file->path) : length);
    }
}

/* Rounding must not give "has 1 MiB, and the limit is 1 MiB". */
static struct checkpost_size size_beside(uint64_t bytes, uint64_t other)
{
    struct checkpost_size size = checkpost_size(bytes);

    if (strcmp(size.text, checkpost_size(other).text) == 0)
        snprintf(size.text, sizeof(size.text), "%" PRIu64 " bytes", bytes);
    return size;
}

static void check_file_sizes(const struct package *package, const struct rule *rule)
{
    FOR_EACH_FILE (file, package) {
        struct checkpost_finding finding = finding_of(rule, "package.file_too_large", file->path,
                                                      "Make it smaller or leave it out.");

        if (file->size > rule->max_file_bytes && rule_covers(package, rule, file))
            checkpost_add(package->check, &finding, "%s has %s, and may have at most %s.",
                          file->path + package->top_length, size_beside(file->size, rule->max_file_bytes).text,
                          size_beside(rule->max_file_bytes, file->size).text);
    }
}

static void check_limit(const struct package *package, const struct rule *rule)
{
    struct tally tally = tally_of(package, rule);
    struct checkpost_finding finding = finding_of(rule, NULL, NULL, "Leave out what the work does not need.");
    char which[MAX_TEXT] = "";

    if (strcmp(rule->written, "**") != 0)
        snprintf(which, sizeof(which), " that match %s", rule->written);
    if (tally.files > rule->max_files) {
        finding.code = "package.too_many_files";
        checkpost_add(package->check, &finding, "The number of files%s is %" PRIu64 ", and may be at most %" PRIu64 ".",
                      which, tally.files, rule->max_files);
    }
    if (tally.largest && tally.bytes > rule->max_total_bytes) {
        finding.code = "package.too_large";
        checkpost_add(package->check, &finding, "The files%s have %s, and may have at most %s. The largest is %s (%s).",
                      which, size_beside(tally.bytes, rule->max_total_bytes).text,
                      size_beside(rule->max_total_bytes, tally.bytes).text, tally.largest->path + package->top_length,
                      checkpost_size(tally.largest->size).text);
    }
    check_file_sizes(package, rule);
}

/* What is required is allowed too, and what is forbidden has its finding already. */
static bool is_accounted_for(const struct package *package, const struct checkpost_file *file)
{
    FOR_EACH_RULE (rule, package) {
        bool accounts = rule->kind == RULE_FORBIDDEN ? rule->level == CHECKPOST_ERROR : rule->kind != RULE_LIMIT;

        if (accounts && rule_covers(package, rule, file))
            return true;
    }
    return false;
}

static void check_allowed(const struct package *package)
{
    char fix[MAX_TEXT] = "Remove or rename it. Besides the required files, these are allowed:";
    const char *separator = " ";

    FOR_EACH_RULE (rule, package) {
        if (rule->kind == RULE_ALLOWED) {
            snprintf(fix + strlen(fix), sizeof(fix) - strlen(fix), "%s%s", separator, rule->written);
            separator = ", ";
        }
    }
    FOR_EACH_FILE (file, package) {
        if (!is_accounted_for(package, file))
            checkpost_add(package->check,
                          &(struct checkpost_finding){"package.unexpected", .path = file->path, .fix = fix},
                          "%s is not among the files that may be submitted.", file->path + package->top_length);
    }
}

int main(void)
{
    static void (*const checks[RULE_KINDS])(const struct package *, const struct rule *) = {
        [RULE_REQUIRED] = check_required,
        [RULE_FORBIDDEN] = check_forbidden,
        [RULE_LIMIT] = check_limit,
    };
    struct package package = {.check = checkpost_start()};

    rules_read(&package, checkpost_config(package.check));
    rules_read(&package, checkpost_input(package.check));
    check_top_folder(&package);
    FOR_EACH_RULE (rule, &package) {
        if (checks[rule->kind])
            checks[rule->kind](&package, rule);
    }
    if (json_array_size(json_object_get(checkpost_config(package.check), "allowed")) > 0)
        check_allowed(&package);
    rules_free(&package);
    return checkpost_finish(package.check);
}
