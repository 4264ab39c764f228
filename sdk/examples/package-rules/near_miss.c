/* When a required file is missing, the contributor has usually sent it under a slightly different name. */
#include "rules.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_literal(const char *glob)
{
    return !strpbrk(glob, "*?[{");
}

/* A leading dot starts a name, not an extension. */
static size_t length_without_extension(const char *path)
{
    const char *dot = strrchr(base_name(path) + (*base_name(path) == '.'), '.');

    return dot ? (size_t)(dot - path) : strlen(path);
}

static bool differs_in_case(const char *glob, const char *name)
{
    return checkpost_match_any_case(glob, name);
}

static bool has_extra_extension(const char *glob, const char *name)
{
    char *stem = allocated(strndup(name, length_without_extension(name)));
    bool matched = checkpost_match_any_case(glob, stem);

    free(stem);
    return matched;
}

static bool has_other_extension(const char *glob, const char *name)
{
    size_t length = length_without_extension(glob);

    return is_literal(glob) && length == length_without_extension(name) && strncasecmp(glob, name, length) == 0;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Whether so many insertions, deletions, replacements or swaps of neighbours make the two equal. */
static bool within_edits(const char *a, const char *b, int edits)
{
    for (; *a && same_letter(*a, *b); a++)
        b++;
    if (!*a && !*b)
        return true;
    if (edits == 0)
        return false;
    return (*a && within_edits(a + 1, b, edits - 1))
           || (*b && within_edits(a, b + 1, edits - 1))
           || (*a && *b && within_edits(a + 1, b + 1, edits - 1))
           || (*a && *b && same_letter(a[0], b[1]) && same_letter(a[1], b[0]) && within_edits(a + 2, b + 2, edits - 1));
}

/* Among short names, one letter makes another file: a.c is no misspelling of b.c. */
static bool is_misspelt(const char *glob, const char *name)
{
    size_t length = length_without_extension(base_name(glob));

    return is_literal(glob) && length >= 4 && within_edits(glob, name, length >= 8 ? 2 : 1);
}

static bool is_misplaced(const char *glob, const char *name)
{
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
        if (checkpost_match_any_case(glob, slash + 1))
            return true;
    return is_literal(base_name(glob)) && strcasecmp(base_name(glob), base_name(name)) == 0;
}

/* The likeliest first. */
static const struct likeness {
    bool (*holds)(const char *glob, const char *name);
    const char *difference;
    const char *remedy;
} likenesses[] = {
    {differs_in_case, "differs only in upper and lower case", "Rename"},
    {has_extra_extension, "has one more extension, which some systems hide", "Rename"},
    {is_misspelt, "is spelled almost the same", "Rename"},
    {has_other_extension, "has another extension", "Convert or rename"},
    {is_misplaced, "is in another folder", "Move"},
};

/* Renaming a file that another rule requires would only move the problem. */
static bool is_wanted(const struct package *package, const struct checkpost_file *file)
{
    FOR_EACH_RULE(rule, package)
    {
        if (rule->kind == RULE_REQUIRED && is_literal(rule->glob) && rule_covers(package, rule, file))
            return true;
    }
    return false;
}

static const struct checkpost_file *shortest_like(const struct package *package, const struct rule *rule,
                                                  const struct likeness *likeness)
{
    const struct checkpost_file *best = NULL;

    FOR_EACH_FILE(file, package)
    {
        const char *name = file->path + package->top_length;

        if ((!best || strlen(file->path) < strlen(best->path))
            && likeness->holds(rule->glob, name)
            && !checkpost_match(rule->glob, name)
            && !is_wanted(package, file))
            best = file;
    }
    return best;
}

bool report_near_miss(const struct package *package, const struct rule *rule)
{
    for (size_t i = 0; i < sizeof(likenesses) / sizeof(likenesses[0]); i++) {
        const struct checkpost_file *file = shortest_like(package, rule, &likenesses[i]);
        char fix[MAX_TEXT];

        if (!file)
            continue;
        snprintf(fix, sizeof(fix), "%s %s %s %s, then zip the folder again.", likenesses[i].remedy,
                 file->path + package->top_length, is_literal(rule->glob) ? "to" : "to match", rule->written);

        struct checkpost_finding finding = {"package.missing", rule->level, file->path, .fix = fix};
        checkpost_add(package->check, &finding, "%s is required and missing. %s %s.", rule->written,
                      file->path + package->top_length, likenesses[i].difference);
        return true;
    }
    return false;
}
