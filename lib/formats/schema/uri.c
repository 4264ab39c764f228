/* The URIs and JSON pointers in "$id" and "$ref". */
#include "formats/schema/program.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* With its colon, or 0. */
static size_t scheme_length(const char *uri)
{
    size_t length = strspn(uri, ALPHABET_ALPHANUMERIC "+.-");

    return length > 0 && uri[length] == ':' ? length + 1 : 0;
}

/* Of the scheme and the authority together. */
static size_t origin_length(const char *uri)
{
    size_t length = scheme_length(uri);

    return text_has_prefix(uri + length, "//") ? length + 2 + strcspn(uri + length + 2, "/?") : length;
}

static void remove_dot_segments(char *path)
{
    char *out = path;

    for (const char *in = path; *in;) {
        if (text_has_prefix(in, "/./")) {
            in += 2;
        } else if (text_has_prefix(in, "/../")) {
            in += 3;
            while (out > path && *--out != '/')
                continue;
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
}

/* How much of the base stays in front of the reference. */
static size_t inherited_length(const char *base, const char *reference)
{
    size_t origin = origin_length(base);
    size_t length = strcspn(base, "?");

    if (!*reference)
        return strlen(base);
    if (scheme_length(reference))
        return 0;
    if (reference[0] == '/')
        return reference[1] == '/' ? scheme_length(base) : origin;
    while (reference[0] != '?' && length > origin && base[length - 1] != '/')
        length--;
    return length;
}

char *uri_resolve(const char *base, const char *reference)
{
    AUTO_FREE char *relative = xstrndup(reference, strcspn(reference, "#"));
    size_t kept = inherited_length(base, relative);
    bool lacks_path = kept > scheme_length(base) && kept == origin_length(base) && !strchr("/?", relative[0]);
    char *uri = xasprintf("%.*s%s%s", (int)kept, base, lacks_path ? "/" : "", relative);

    remove_dot_segments(uri + origin_length(uri));
    return uri;
}

static void decode_percents(char *text)
{
    char *out = text;

    for (const char *in = text; *in; in++) {
        if (in[0] == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2])) {
            *out++ = (char)strtol((const char[]){in[1], in[2], '\0'}, NULL, 16);
            in += 2;
        } else {
            *out++ = *in;
        }
    }
    *out = '\0';
}

static void decode_tildes(char *text)
{
    char *out = text;

    for (const char *in = text; *in; in++)
        if (in[0] == '~' && (in[1] == '0' || in[1] == '1'))
            *out++ = *++in == '0' ? '~' : '/';
        else
            *out++ = *in;
    *out = '\0';
}

const json_t *uri_follow_pointer(const json_t *root, const char *fragment)
{
    AUTO_FREE char *pointer = xstrdup(fragment);
    char *rest = pointer;
    int64_t index;

    decode_percents(pointer);
    strsep(&rest, "/");
    while (root && rest) {
        char *key = strsep(&rest, "/");

        decode_tildes(key);
        if (json_is_array(root))
            root = text_parse_number(key, &index) ? json_array_get(root, (size_t)index) : NULL;
        else
            root = json_object_get(root, key);
    }
    return root;
}
