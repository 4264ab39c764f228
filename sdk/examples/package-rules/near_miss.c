/* When a required file is missing, the contributor has usually sent it under a slightly different name. */
#include "rules.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

static bool differs_in_number(const char *a, const char *b)
{
    for (; *a && same_letter(*a, *b); a++)
        b++;
    return (isdigit((unsigned char)*a) || isdigit((unsigned char)*b)) && strtol(a, NULL, 10) != strtol(b, NULL, 10);
}

/* Among short names, one letter makes another file: a.c is no misspelling of b.c. Nor is part1 of part2. */
static bool is_misspelt(const char *glob, const char *name)
{
    size_t length = length_without_extension(base_name(glob));

    return is_literal(glob) && length >= 4 && !differs_in_number(glob, name)
           && within_edits(glob, name, length >= 8 ? 2 : 1);
}

/* As browsers and file managers name a copy, "README (1).md", or as people name a draft, "report-final.pdf". */
static bool has_longer_name(const char *glob, const char *name)
{
    size_t length = length_without_extension(glob);
    size_t longer = length_without_extension(name);

    return is_literal(glob)
           && longer > length
           && strncasecmp(glob, name, length) == 0
           && strchr(" (-_", name[length])
           && !strchr(name + length, '/')
           && strcasecmp(glob + length, name + longer) == 0;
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
    {has_other_extension, "has another extension", "Convert or rename"},
    {is_misspelt, "is spelled almost the same", "Rename"},
    {has_longer_name, "has more in its name", "Rename"},
    {is_misplaced, "is in another folder", "Move"},
};

/* Renaming what another rule requires would only move the problem. */
static bool is_wanted(const struct package *package, const char *name)
{
    FOR_EACH_RULE (rule, package) {
        if (rule->kind == RULE_REQUIRED && strcmp(rule->stem, name) == 0)
            return true;
    }
    return false;
}

/* Other people's packages are full of README.md and src/, and none of those is the contributor's. */
static bool is_foreign(const char *name)
{
    return checkpost_match("**/{node_modules,site-packages,vendor,third_party,.git,.venv,.pytest_cache}/**", name);
}

static bool stands_in(const struct package *package, const struct rule *rule, const struct likeness *likeness,
                      const char *name)
{
    return likeness->holds(rule->stem, name)
           && !checkpost_match(rule->stem, name)
           && !is_wanted(package, name)
           && (is_foreign(rule->stem) || !is_foreign(name));
}

/* The path of a file or, where the rule requires a folder, of a folder. For the caller to free, or NULL. */
static char *shortest_like(const struct package *package, const struct rule *rule, const struct likeness *likeness)
{
    bool wants_folder = strcmp(rule->stem, rule->glob) != 0;
    char *best = NULL;

    FOR_EACH_FILE (file, package) {
        char *path = allocated(strdup(file->path));
        char *name = path + package->top_length;

        for (char *end = wants_folder ? strrchr(name, '/') : strchr(name, '\0'); end;
             end = wants_folder ? strrchr(name, '/') : NULL) {
            *end = '\0';
            if ((!best || strlen(path) < strlen(best)) && stands_in(package, rule, likeness, name)) {
                free(best);
                best = allocated(strdup(path));
            }
        }
        free(path);
    }
    return best;
}

bool report_near_miss(const struct package *package, const struct rule *rule)
{
    for (size_t i = 0; i < sizeof(likenesses) / sizeof(likenesses[0]); i++) {
        char *path = shortest_like(package, rule, &likenesses[i]);
        char fix[MAX_TEXT];

        if (!path)
            continue;
        snprintf(fix, sizeof(fix), "%s %s %s %s, then zip the folder again.", likenesses[i].remedy,
                 path + package->top_length, is_literal(rule->stem) ? "to" : "to match", rule->written);

        struct checkpost_finding finding = {"package.missing", rule->level, path, .fix = fix};
        checkpost_add(package->check, &finding, "%s is required and missing. %s %s.", rule->written,
                      path + package->top_length, likenesses[i].difference);
        free(path);
        return true;
    }
    return false;
}
