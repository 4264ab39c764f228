#include "formats/document.h"

#include "base/fd.h"
#include "base/text.h"

#include <fcntl.h>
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
    int last = stop > 0 ? (unsigned char)text[before] : ' ';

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

char *document_compact(const json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);

    return text ? text : xstrdup("null");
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
