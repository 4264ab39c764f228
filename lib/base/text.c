#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char white_space[] = " \t\r\n\v\f";

bool text_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool text_has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_has_suffix(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);

    return length >= suffix_length && strcmp(text + length - suffix_length, suffix) == 0;
}

bool text_is_blank(const char *text)
{
    return !text || text[strspn(text, white_space)] == '\0';
}

bool text_is_made_of(const char *text, const char *alphabet, size_t max)
{
    size_t length = strspn(text, alphabet);

    return length > 0 && length <= max && text[length] == '\0';
}

int text_find(const char *const *names, const char *text)
{
    for (int i = 0; names[i]; i++)
        if (text_equal(names[i], text))
            return i;
    return -1;
}

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

bool text_copy(char *out, size_t size, const char *text)
{
    const char *source = text ? text : "";
    size_t length = strnlen(source, size);
    bool whole = length < size;

    if (!whole)
        for (length = size - 1; length > 0 && size - length < 4 && is_continuation(source[length]);)
            length--;
    memmove(out, source, length);
    out[length] = '\0';
    return whole;
}

char *text_trim(char *text)
{
    text += strspn(text, white_space);
    for (size_t length = strlen(text); length > 0 && strchr(white_space, text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

static bool is_surrogate(uint32_t character)
{
    return character >= 0xd800 && character <= 0xdfff;
}

size_t text_decode(const char *bytes, size_t size, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};

    if (size == 0)
        return 0;

    uint32_t value = (unsigned char)bytes[0];
    if (value < 0x80) {
        *character = value;
        return 1;
    }

    size_t length = (size_t)__builtin_clz(~(value << 24));
    if (length < 2 || length > 4 || length > size)
        return 0;
    value &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i]))
            return 0;
        value = value << 6 | ((unsigned char)bytes[i] & 0x3fU);
    }
    if (value < least[length] || value > 0x10ffff || is_surrogate(value))
        return 0;
    *character = value;
    return length;
}

static bool append_character(struct buffer *out, uint32_t character)
{
    static const unsigned char lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    unsigned char bytes[4];
    size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (unsigned char)(0x80 | (character & 0x3f));
    bytes[0] = (unsigned char)(lead[length] | character);
    return buffer_append(out, bytes, length);
}

bool text_is_utf8(const char *bytes, size_t size)
{
    uint32_t character;

    for (size_t at = 0, length; at < size; at += length)
        if ((length = text_decode(bytes + at, size - at, &character)) == 0)
            return false;
    return true;
}

void text_repair(char *text)
{
    uint32_t character;

    for (size_t at = 0, size = strlen(text); at < size;) {
        size_t length = text_decode(text + at, size - at, &character);
        if (length == 0)
            text[at++] = '?';
        at += length;
    }
}

char *text_from_bytes(const char *bytes, size_t size)
{
    struct buffer out = BUFFER(size * 3);

    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        size_t length = text_decode(bytes + at, size - at, &character);
        append_character(&out, character ? character : 0xfffd);
        at += length ? length : 1;
    }
    return buffer_take(&out);
}

static bool steers_display(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) || character == 0x061c || character == 0x200e
           || character == 0x200f || (character >= 0x2028 && character <= 0x202e)
           || (character >= 0x2066 && character <= 0x2069);
}

static char *spell_out(const char *text, bool keep_layout)
{
    size_t size = strlen(text);
    struct buffer out = BUFFER(size * 4);

    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        size_t length = text_decode(text + at, size - at, &character);

        if (length > 0 && (!steers_display(character) || (keep_layout && (character == '\n' || character == '\t'))))
            buffer_append(&out, text + at, length);
        else if (length > 1)
            buffer_printf(&out, "\\u%04" PRIx32, character);
        else
            buffer_printf(&out, "\\x%02x", (unsigned char)text[at]);
        at += length ? length : 1;
    }
    return buffer_take(&out);
}

char *text_printable(const char *text)
{
    return spell_out(text, false);
}

char *text_printable_lines(const char *text)
{
    return spell_out(text, true);
}

static bool append_utf16(struct buffer *out, const unsigned char *bytes, size_t size, size_t high_byte)
{
    uint32_t pending = 0;

    for (size_t at = 0; at + 1 < size; at += 2) {
        uint32_t unit = (uint32_t)bytes[at + high_byte] << 8 | bytes[at + 1 - high_byte];
        bool trails = unit >= 0xdc00 && unit <= 0xdfff;

        if (trails != (pending != 0))
            return false;
        if (trails)
            append_character(out, 0x10000 + ((pending - 0xd800) << 10) + (unit - 0xdc00));
        else if (!is_surrogate(unit))
            append_character(out, unit);
        pending = is_surrogate(unit) && !trails ? unit : 0;
    }
    return size % 2 == 0 && !pending;
}

bool text_normalise_file(struct buffer *contents, struct error *err)
{
    const unsigned char *bytes = (const unsigned char *)buffer_text(contents);
    size_t size = contents->size;
    bool little = size >= 2 && ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]));
    bool big = size >= 2 && ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]));
    AUTO_BUFFER struct buffer plain = BUFFER(size * 2);
    bool decoded = little || big ? append_utf16(&plain, bytes, size, little) : buffer_append(&plain, bytes, size);
    const char *text = buffer_text(&plain);

    if (!decoded || strlen(text) != plain.size || !text_is_utf8(text, plain.size))
        return error_raise(err, ERROR_MALFORMED, "bad_encoding",
                           "the file is neither UTF-8 nor UTF-16 text. Save it as UTF-8.");
    buffer_clear(contents);
    return buffer_append_text(contents, text_has_prefix(text, "\xef\xbb\xbf") ? text + 3 : text)
           || error_raise(err, ERROR_TOO_LARGE, "too_large", "the text is larger than %s.",
                          text_size(contents->max).text);
}

void text_hex(char *out, const void *bytes, size_t size)
{
    for (const unsigned char *byte = bytes; size > 0; size--, byte++) {
        *out++ = ALPHABET_HEX[*byte >> 4];
        *out++ = ALPHABET_HEX[*byte & 15];
    }
    *out = '\0';
}

bool text_parse_number(const char *text, int64_t *number)
{
    int64_t value = 0;

    if (!text_is_made_of(text, ALPHABET_DIGITS, 19))
        return false;
    for (; *text; text++)
        if (__builtin_mul_overflow(value, 10, &value) || __builtin_add_overflow(value, *text - '0', &value))
            return false;
    *number = value;
    return true;
}

struct size_text text_size(uint64_t bytes)
{
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    struct size_text out;
    size_t unit = bytes ? (size_t)(63 - __builtin_clzll(bytes)) / 10 : 0;
    uint64_t scale = UINT64_C(1) << (10 * unit);

    snprintf(out.text, sizeof(out.text), "%.*f %s", bytes % scale != 0, (double)bytes / (double)scale,
             bytes == 1 ? "byte" : units[unit]);
    return out;
}
