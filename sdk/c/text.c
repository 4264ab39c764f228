/* A file's text, whichever editor saved it. A static program has no iconv to ask. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

enum { REPLACEMENT = 0xfffd };

struct source {
    const char *at;
    const char *end; /* holds a NUL */
    bool is_utf16;
    bool is_big_endian;
};

static uint32_t unit_at(const struct source *source)
{
    const unsigned char *bytes = (const unsigned char *)source->at;

    return (uint32_t)bytes[!source->is_big_endian] << 8 | bytes[source->is_big_endian];
}

static uint32_t take_utf16(struct source *source)
{
    if (source->end - source->at < 2) {
        source->at = source->end;
        return REPLACEMENT;
    }

    uint32_t first = unit_at(source);
    source->at += 2;
    if (first < 0xd800 || first > 0xdfff)
        return first;

    uint32_t second = source->end - source->at >= 2 ? unit_at(source) : 0;
    if (first > 0xdbff || second < 0xdc00 || second > 0xdfff)
        return REPLACEMENT;
    source->at += 2;
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

static uint32_t take_utf8(struct source *source)
{
    uint32_t character;
    size_t length = checkpost_decode(source->at, &character);

    source->at += length ? length : 1;
    return length ? character : REPLACEMENT;
}

static char *put_utf8(char *out, uint32_t character)
{
    static const unsigned char leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

    *out++ = (char)(leads[following] | character >> 6 * following);
    while (following-- > 0)
        *out++ = (char)(0x80 | (character >> 6 * following & 0x3f));
    return out;
}

char *checkpost_read_text(const struct checkpost *check, const struct checkpost_file *file)
{
    char *bytes = checkpost_read(check, file);
    char *text = checkpost_allocated(reallocarray(NULL, file->size + 1, 3));
    char *out = text;
    struct source source = {bytes, bytes + file->size, .is_big_endian = strncmp(bytes, "\xfe\xff", 2) == 0};

    source.is_utf16 = source.is_big_endian || strncmp(bytes, "\xff\xfe", 2) == 0;
    source.at += source.is_utf16 ? 2 : strncmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3
                                                                              : 0;
    for (uint32_t previous = 0; source.at < source.end;) {
        uint32_t character = source.is_utf16 ? take_utf16(&source) : take_utf8(&source);

        if (character != '\n' || previous != '\r')
            out = put_utf8(out, character == '\r' ? '\n' : character ? character
                                                                     : REPLACEMENT);
        previous = character;
    }
    *out = '\0';
    free(bytes);
    return text;
}
