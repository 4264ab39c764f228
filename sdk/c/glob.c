/*
 * Globs. The contributor chooses the names, so both kinds of star go back only to the latest one, which keeps the work
 * within the glob's length times the name's.
 */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

static bool ends_component(const char *text)
{
    return *text == '\0' || *text == '/';
}

/* NULL after the last component. */
static const char *next_component(const char *text)
{
    const char *slash = strchr(text, '/');

    return slash ? slash + 1 : NULL;
}

static const char *last_component(const char *text)
{
    const char *slash = strrchr(text, '/');

    return slash ? slash + 1 : text;
}

static inline uint32_t take_character(const char **text, bool any_case)
{
    uint32_t character = (unsigned char)**text;
    size_t length = character < 0x80 ? 1 : checkpost_decode(*text, &character);

    *text += length ? length : 1;
    return any_case && character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* The "]" that closes the set at `glob`, or NULL where there is no set. */
static const char *set_end(const char *glob)
{
    if (*glob != '[')
        return NULL;
    glob += glob[1] == '!' || glob[1] == '^' ? 2 : 1;
    glob += *glob == ']';
    glob += strcspn(glob, "]/");
    return *glob == ']' ? glob : NULL;
}

static bool set_holds(const char *glob, const char *end, uint32_t character, bool any_case)
{
    bool negated = glob[1] == '!' || glob[1] == '^';

    for (glob += negated ? 2 : 1; glob < end;) {
        uint32_t first = take_character(&glob, any_case);
        uint32_t last = first;

        if (*glob == '-' && glob + 1 < end) {
            glob++;
            last = take_character(&glob, any_case);
        }
        if (character >= first && character <= last)
            return !negated;
    }
    return negated;
}

/* Moves both past one character, and says whether it matched. */
static bool match_character(const char **glob, const char **name, bool any_case)
{
    const char *start = *glob;
    const char *end = set_end(start);
    uint32_t character = take_character(name, any_case);

    if (!end)
        return take_character(glob, any_case) == character || *start == '?';
    *glob = end + 1;
    return set_holds(start, end, character, any_case);
}

static bool match_component(const char *glob, const char *name, bool any_case)
{
    const char *after_star = NULL;
    const char *resume = NULL;

    while (!ends_component(name)) {
        if (*glob == '*') {
            after_star = ++glob;
            resume = name;
        } else if (ends_component(glob) || !match_character(&glob, &name, any_case)) {
            if (!after_star)
                return false;
            take_character(&resume, false);
            glob = after_star;
            name = resume;
        }
    }
    return ends_component(glob + strspn(glob, "*"));
}

static bool match_components(const char *glob, const char *name, bool any_case)
{
    const char *after_stars = NULL;
    const char *resume = NULL;

    while (name) {
        if (glob && strncmp(glob, "**", 2) == 0 && ends_component(glob + 2)) {
            glob = after_stars = next_component(glob);
            resume = name;
            if (!glob)
                return true;
            if (!next_component(glob))
                return match_component(glob, last_component(name), any_case);
        } else if (glob && match_component(glob, name, any_case)) {
            glob = next_component(glob);
            name = next_component(name);
        } else if (after_stars) {
            glob = after_stars;
            name = resume = next_component(resume);
        } else {
            return false;
        }
    }
    return !glob;
}

/* The first "{" whose "}" comes before any other brace, with a comma between them. Or NULL. */
static const char *innermost_choice(const char *glob)
{
    for (const char *open = strchr(glob, '{'); open; open = strchr(open + 1, '{')) {
        size_t length = strcspn(open + 1, "{}");

        if (open[1 + length] == '}' && memchr(open + 1, ',', length))
            return open;
    }
    return NULL;
}

static bool match(const char *glob, const char *name, bool any_case)
{
    const char *open = innermost_choice(glob);

    if (!open)
        return match_components(glob, name, any_case);

    const char *close = strchr(open, '}');
    char *expanded = checkpost_allocated(strdup(glob));
    bool matched = false;
    for (const char *choice = open + 1; !matched && choice <= close; choice += strcspn(choice, ",}") + 1) {
        memcpy(mempcpy(expanded + (open - glob), choice, strcspn(choice, ",}")), close + 1, strlen(close + 1) + 1);
        matched = match(expanded, name, any_case);
    }
    free(expanded);
    return matched;
}

bool checkpost_match(const char *glob, const char *name)
{
    return match(glob, name, false);
}

bool checkpost_match_any_case(const char *glob, const char *name)
{
    return match(glob, name, true);
}

bool checkpost_match_file(const char *glob, const struct checkpost_file *file)
{
    return checkpost_match(glob, file->name) || (*glob != '*' && checkpost_match(glob, file->path));
}
