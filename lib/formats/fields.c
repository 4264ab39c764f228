#include "formats/fields.h"

#include "base/text.h"

#include <inttypes.h>
#include <math.h>

static bool read_text(const struct field *field, const json_t *value, const char *pointer, struct error *err)
{
    if (!json_is_string(value))
        return error_at(err, pointer, "must be a string.");
    if (field->required && text_is_blank(json_string_value(value)))
        return error_at(err, pointer, "must not be empty.");
    if (field->max && json_string_length(value) > (size_t)field->max)
        return error_at(err, pointer, "has %zu bytes, and may have at most %" PRId64 ".", json_string_length(value),
                        field->max);
    *field->text = json_string_value(value);
    return true;
}

static bool read_integer(const struct field *field, const json_t *value, const char *pointer, struct error *err)
{
    double real = json_real_value(value);
    bool whole_real = json_is_real(value) && fabs(real) < 0x1p53 && real == (double)(int64_t)real;
    int64_t number = whole_real ? (int64_t)real : json_integer_value(value);

    if (!json_is_integer(value) && !whole_real)
        return error_at(err, pointer, "must be a whole number.");
    if (number < field->min)
        return error_at(err, pointer, "must be at least %" PRId64 ".", field->min);
    if (field->max && number > field->max)
        return error_at(err, pointer, "must be at most %" PRId64 ".", field->max);
    *field->integer = number;
    return true;
}

static bool read_choice(const struct field *field, const json_t *value, const char *pointer, struct error *err)
{
    AUTO_BUFFER struct buffer choices = BUFFER(sizeof(err->message));
    int index = text_find(field->choices, json_string_value(value));

    if (index >= 0) {
        *field->choice = index;
        return true;
    }
    for (size_t i = 0; field->choices[i]; i++)
        buffer_printf(&choices, "%s\"%s\"", i ? ", " : "", field->choices[i]);
    return error_at(err, pointer, "must be one of %s.", buffer_text(&choices));
}

static bool read_container(const struct field *field, json_t *value, const char *pointer, struct error *err)
{
    if (field->object && !json_is_object(value))
        return error_at(err, pointer, "must be an object.");
    if (field->array && !json_is_array(value))
        return error_at(err, pointer, "must be an array.");
    if (field->max && json_array_size(value) > (size_t)field->max)
        return error_at(err, pointer, "has %zu items, and may have at most %" PRId64 ".", json_array_size(value),
                        field->max);
    *(field->object ? field->object : field->array) = value;
    return true;
}

static bool read_field(const struct field *field, json_t *value, const char *pointer, struct error *err)
{
    if (field->text)
        return read_text(field, value, pointer, err);
    if (field->integer)
        return read_integer(field, value, pointer, err);
    if (field->choice)
        return read_choice(field, value, pointer, err);
    if (field->object || field->array)
        return read_container(field, value, pointer, err);
    if (field->digest)
        return digest_parse(json_string_value(value), field->digest)
               || error_at(err, pointer, "must be \"sha256:\" and 64 lower-case hex digits.");
    if (field->any)
        *field->any = value;
    else if (field->flag && json_is_boolean(value))
        *field->flag = json_is_true(value);
    else
        return error_at(err, pointer, "must be true or false.");
    return true;
}

bool fields_pick(const json_t *object, const char *pointer, const struct field *fields, struct error *err)
{
    if (!json_is_object(object))
        return error_at(err, pointer, "%smust be an object.", *pointer ? "" : "the document ");
    for (const struct field *field = fields; field->name; field++) {
        json_t *value = json_object_get(object, field->name);
        struct pointer place = pointer_to_key(pointer, field->name);

        if (value && !json_is_null(value)) {
            if (!read_field(field, value, place.text, err))
                return false;
        } else if (field->required) {
            return error_at(err, place.text, "is required.");
        }
    }
    return true;
}

static bool require_known(const char *key, const char *pointer, const struct field *fields, struct error *err)
{
    AUTO_BUFFER struct buffer known = BUFFER(sizeof(err->message));

    for (const struct field *field = fields; field->name; field++)
        if (text_equal(field->name, key))
            return true;
    for (const struct field *field = fields; field->name; field++)
        buffer_printf(&known, "%s%s", known.size ? ", " : "", field->name);
    return error_at(err, pointer_to_key(pointer, key).text, "is not a known field. The fields here are: %s.",
                    known.size ? known.data : "none");
}

bool fields_read(const json_t *object, const char *pointer, const struct field *fields, struct error *err)
{
    for (void *at = json_object_iter((json_t *)object); at; at = json_object_iter_next((json_t *)object, at))
        if (!require_known(json_object_iter_key(at), pointer, fields, err))
            return false;
    return fields_pick(object, pointer, fields, err);
}
