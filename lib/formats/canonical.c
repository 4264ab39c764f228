/* The RFC 8785 form of a document, over which digests are taken. */
#include "base/text.h"
#include "formats/document.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The fewest digits that read back as this positive number. Returns where the decimal point belongs among them. */
static int shortest_digits(double number, char digits[static 24])
{
    char text[40];

    for (int count = 1;; count++) {
        snprintf(text, sizeof(text), "%.*e", count - 1, number);

        int exponent = (int)strtol(strchr(text, 'e') + 1, NULL, 10) - (count - 1);
        uint64_t nearest = 0;
        for (const char *digit = text; *digit != 'e'; digit++)
            nearest = *digit == '.' ? nearest : nearest * 10 + (uint64_t)(*digit - '0');

        /* Above a power of two the doubles are twice as far apart, so the next value up can read back too. */
        for (uint64_t candidate = nearest; candidate <= nearest + 1; candidate++) {
            snprintf(text, sizeof(text), "%" PRIu64 "e%d", candidate, exponent);
            if (strtod(text, NULL) == number)
                return snprintf(digits, 24, "%" PRIu64, candidate) + exponent;
        }
    }
}

/* ECMAScript's Number::toString. */
static void write_number(struct buffer *out, double number)
{
    static const char zeros[] = "00000000000000000000";
    char digits[24];

    if (fabs(number) < 0x1p53 && number == (double)(int64_t)number) {
        buffer_printf(out, "%" PRId64, (int64_t)number);
        return;
    }

    int point = shortest_digits(fabs(number), digits);
    int count = (int)strlen(digits);
    buffer_append_text(out, number < 0 ? "-" : "");
    if (point >= count && point <= 21)
        buffer_printf(out, "%s%.*s", digits, point - count, zeros);
    else if (point > 0 && point <= 21)
        buffer_printf(out, "%.*s.%s", point, digits, digits + point);
    else if (point > -6 && point <= 0)
        buffer_printf(out, "0.%.*s%s", -point, zeros, digits);
    else
        buffer_printf(out, "%c%s%se%+d", digits[0], count > 1 ? "." : "", digits + 1, point - 1);
}

static void write_string(struct buffer *out, const char *text, size_t size)
{
    static const char special[] = "\"\\\b\f\n\r\t";
    static const char letters[] = "\"\\bfnrt";
    size_t plain = 0;

    buffer_append(out, "\"", 1);
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)text[i] >= 0x20 && text[i] != '"' && text[i] != '\\')
            continue;

        const char *known = text[i] ? strchr(special, text[i]) : NULL;
        buffer_append(out, text + plain, i - plain);
        if (known)
            buffer_printf(out, "\\%c", letters[known - special]);
        else
            buffer_printf(out, "\\u%04x", (unsigned)text[i]);
        plain = i + 1;
    }
    buffer_append(out, text + plain, size - plain);
    buffer_append(out, "\"", 1);
}

/* Keys sort by UTF-16 units. That is the order of their bytes, except that U+E000 to U+FFFF come last. */
static int compare_keys(const void *left, const void *right)
{
    const unsigned char *a = *(const unsigned char *const *)left;
    const unsigned char *b = *(const unsigned char *const *)right;

    for (; *a && *a == *b; a++)
        b++;
    return (*a == 0xee || *a == 0xef ? *a + 0x10 : *a) - (*b == 0xee || *b == 0xef ? *b + 0x10 : *b);
}

static void write_value(struct buffer *out, const json_t *value);

static void write_object(struct buffer *out, const json_t *object)
{
    AUTO_FREE const char **keys = xcalloc(json_object_size(object), sizeof(*keys));
    size_t count = 0;

    for (void *at = json_object_iter((json_t *)object); at; at = json_object_iter_next((json_t *)object, at))
        keys[count++] = json_object_iter_key(at);
    qsort(keys, count, sizeof(*keys), compare_keys);

    buffer_append(out, "{", 1);
    for (size_t i = 0; i < count; i++) {
        buffer_append(out, ",", i > 0);
        write_string(out, keys[i], strlen(keys[i]));
        buffer_append(out, ":", 1);
        write_value(out, json_object_get(object, keys[i]));
    }
    buffer_append(out, "}", 1);
}

static void write_value(struct buffer *out, const json_t *value)
{
    if (json_is_object(value)) {
        write_object(out, value);
    } else if (json_is_array(value)) {
        buffer_append(out, "[", 1);
        for (size_t i = 0; i < json_array_size(value); i++) {
            buffer_append(out, ",", i > 0);
            write_value(out, json_array_get(value, i));
        }
        buffer_append(out, "]", 1);
    } else if (json_is_string(value)) {
        write_string(out, json_string_value(value), json_string_length(value));
    } else if (json_is_number(value)) {
        write_number(out, json_number_value(value));
    } else if (json_is_boolean(value)) {
        buffer_append_text(out, json_is_true(value) ? "true" : "false");
    } else {
        buffer_append_text(out, "null");
    }
}

char *document_canonical(const json_t *value)
{
    struct buffer out = BUFFER(SIZE_MAX / 2); /* the value is already in memory, and bounds its text */

    write_value(&out, value);
    return buffer_take(&out);
}

struct digest document_digest(const json_t *value)
{
    AUTO_FREE char *text = document_canonical(value);

    return digest_of(text, strlen(text));
}

static bool require_exact(const json_t *value, const char *pointer, struct error *err)
{
    const char *key;
    json_t *member;

    if (json_is_integer(value) && fabs(json_number_value(value)) >= 0x1p53) {
        AUTO_FREE char *given = document_compact(value);
        AUTO_FREE char *kept = document_canonical(value);
        return text_equal(given, kept)
               || error_at(err, pointer, "this number has more digits than JSON keeps. Write it as a string.");
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!require_exact(json_array_get(value, i), pointer_to_index(pointer, i).text, err))
            return false;
    json_object_foreach ((json_t *)value, key, member)
        if (!require_exact(member, pointer_to_key(pointer, key).text, err))
            return false;
    return true;
}

bool document_require_exact(const json_t *value, struct error *err)
{
    return require_exact(value, "", err);
}
