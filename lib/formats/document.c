#include "formats/document.h"

#include "base/fd.h"
#include "base/text.h"

#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* With this, jansson's constructors fail only on invalid UTF-8. */
__attribute__((constructor)) static void allocate_or_abort(void)
{
    json_set_alloc_funcs(xmalloc, free);
}

/* Runs on the text, because the parser itself recurses. */
static bool nests_too_deep(const char *text, size_t size)
{
    bool quoted = false;
    int depth = 0;

    for (size_t i = 0; i < size && depth <= DOCUMENT_MAX_DEPTH; i++) {
        if (text[i] == '"')
            quoted = !quoted;
        else if (quoted)
            i += text[i] == '\\';
        else
            depth += (text[i] == '[' || text[i] == '{') - (depth > 0 && (text[i] == ']' || text[i] == '}'));
    }
    return depth > DOCUMENT_MAX_DEPTH;
}

/* The usual ways in which a file that people wrote is nearly JSON. The parser stopped just before `stop`. */
static const char *likely_cause(const char *text, size_t stop)
{
    size_t before = stop > 0 ? stop - 1 : 0;
    char last = stop > 0 ? text[before] : ' ';

    while (before > 0 && strchr(" \t\r\n", text[before - 1]))
        before--;
    if (last == '/' || last == '#')
        return " JSON has no comments.";
    if (last == '`')
        return " Remove the code fence around it.";
    if (last == '\'')
        return " JSON's strings take double quotes.";
    if ((last == '}' || last == ']') && before > 0 && text[before - 1] == ',')
        return " Remove the comma after the last item.";
    return before == 0 && last && strchr(" \t\r\n", last) ? " It is empty." : "";
}

static void explain(const char *text, size_t size, json_error_t *problem, struct error *err)
{
    /* jansson goes on to quote the input, which may be a secret. */
    char *quote = strstr(problem->text, " near '");

    if (quote)
        *quote = '\0';
    error_raise(err, ERROR_MALFORMED, "malformed_json", "this is not valid JSON: %s, at line %d, column %d.%s",
                json_error_code(problem) == json_error_null_character ? "\\u0000 is not allowed" : problem->text,
                problem->line, problem->column,
                json_error_code(problem) != json_error_invalid_utf8 && (size_t)problem->position <= size
                    ? likely_cause(text, (size_t)problem->position)
                    : "");
}

json_t *document_parse(const char *text, size_t size, struct error *err)
{
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY;
    json_error_t problem;

    if (nests_too_deep(text, size)) {
        error_raise(err, ERROR_MALFORMED, "malformed_json", "the JSON nests more than %d deep.", DOCUMENT_MAX_DEPTH);
        return NULL;
    }

    /* The canonical form writes doubles up to 1e21 as digits alone, which jansson takes for integers. */
    json_t *value = json_loadb(text, size, flags, &problem);
    if (!value && json_error_code(&problem) == json_error_numeric_overflow)
        value = json_loadb(text, size, flags | JSON_DECODE_INT_AS_REAL, &problem);
    if (!value)
        explain(text, size, &problem, err);
    return value;
}

json_t *document_read_file(const char *path, struct error *err)
{
    AUTO_BUFFER struct buffer contents = BUFFER(2UL * DOCUMENT_MAX_SIZE);
    bool piped = text_equal(path, "-");

    if (!(piped ? fd_read_all(0, &contents, err) : file_read(AT_FDCWD, path, &contents, err))) {
        error_recast(err, ERROR_INVALID, "unreadable_file");
        return NULL;
    }

    json_t *value =
        text_normalise_file(&contents, err) ? document_parse(buffer_text(&contents), contents.size, err) : NULL;
    if (!value)
        error_raise(err, err->kind, err->code, "%s: %s", piped ? "standard input" : path, err->message);
    return value;
}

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

char *document_compact(const json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);

    return text ? text : xstrdup("null");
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

struct pointer pointer_to_key(const char *parent, const char *key)
{
    struct pointer out;
    AUTO_BUFFER struct buffer text = BUFFER(2 * sizeof(out.text));

    buffer_printf(&text, "%s/", parent);
    for (; *key && !text.overflowed; key++)
        if (*key == '~' || *key == '/')
            buffer_append_text(&text, *key == '~' ? "~0" : "~1");
        else
            buffer_append(&text, key, 1);
    TEXT_COPY(out.text, buffer_text(&text));
    return out;
}

struct pointer pointer_to_index(const char *parent, size_t index)
{
    char key[24];

    snprintf(key, sizeof(key), "%zu", index);
    return pointer_to_key(parent, key);
}

const char *document_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

int64_t document_integer(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);

    return json_is_real(value) ? (int64_t)json_real_value(value) : json_integer_value(value);
}
