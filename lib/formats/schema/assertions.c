/* The keywords that judge a value by themselves. A reason may quote the schema, but never the value. */
#include "formats/schema/program.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const schema_type_names[] = {"null", "boolean", "object", "array", "number", "string", "integer", NULL};

static bool refuse(struct visit *visit, const char *before, const json_t *argument, const char *after)
{
    if (visit->walk->quiet)
        return false;

    AUTO_FREE char *text = document_canonical(argument);
    return walk_refuse(visit->walk, visit->place, "%s %.400s%s%s.", before, text, strlen(text) > 400 ? "…" : "", after);
}

static bool is_of_type(const json_t *value, const char *type)
{
    static const char *const names[] = {
        [JSON_OBJECT] = "object",
        [JSON_ARRAY] = "array",
        [JSON_STRING] = "string",
        [JSON_INTEGER] = "number",
        [JSON_REAL] = "number",
        [JSON_TRUE] = "boolean",
        [JSON_FALSE] = "boolean",
        [JSON_NULL] = "null",
    };
    double number = json_number_value(value);

    if (text_equal(type, "integer"))
        return json_is_number(value) && (fabs(number) >= 0x1p53 || number == (double)(int64_t)number);
    return text_equal(type, names[json_typeof(value)]);
}

static bool holds_type(struct visit *visit, const json_t *types)
{
    walk_spend(visit->walk, json_array_size(types));
    for (size_t i = 0; i < json_array_size(types); i++)
        if (is_of_type(visit->value, json_string_value(json_array_get(types, i))))
            return true;
    if (json_is_array(types))
        return refuse(visit, "must have one of the types", types, "");
    return is_of_type(visit->value, json_string_value(types)) || refuse(visit, "must have the type", types, "");
}

/* A long double holds every integer and every real exactly. */
static long double number_of(const json_t *value)
{
    return json_is_integer(value) ? (long double)json_integer_value(value) : json_real_value(value);
}

/* Unlike json_equal, this takes 1 and 1.0 for the same. */
static bool equal(struct walk *walk, const json_t *a, const json_t *b)
{
    const char *key;
    json_t *member;

    if (!b || !walk_spend(walk, 1 + json_string_length(a) / 256))
        return false;
    if (json_is_number(a) && json_is_number(b))
        return number_of(a) == number_of(b);
    if (json_typeof(a) != json_typeof(b) || (!json_is_object(a) && !json_is_array(a)))
        return json_equal(a, b);
    if (json_array_size(a) != json_array_size(b) || json_object_size(a) != json_object_size(b))
        return false;
    for (size_t i = 0; i < json_array_size(a); i++)
        if (!equal(walk, json_array_get(a, i), json_array_get(b, i)))
            return false;
    json_object_foreach ((json_t *)a, key, member)
        if (!equal(walk, member, json_object_get(b, key)))
            return false;
    return true;
}

static bool holds_const(struct visit *visit, const json_t *constant)
{
    return equal(visit->walk, constant, visit->value) || refuse(visit, "must be", constant, "");
}

static bool holds_enum(struct visit *visit, const json_t *choices)
{
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (equal(visit->walk, json_array_get(choices, i), visit->value))
            return true;
    return refuse(visit, "must be one of", choices, "");
}

/* A magnitude as its author wrote it: digits without trailing zeros, times a power of ten. */
struct decimal {
    uint64_t digits;
    long exponent;
};

static struct decimal decimal_of(const json_t *value)
{
    uint64_t integer = (uint64_t)json_integer_value(value);
    struct decimal decimal = {json_integer_value(value) < 0 ? -integer : integer, 0};
    double real = fabs(json_real_value(value));
    char text[32];

    for (int places = 14; real > 0 && decimal.digits == 0; places++) {
        snprintf(text, sizeof(text), "%.*e", places, real);
        if (strtod(text, NULL) != real)
            continue;
        text[1] = text[0]; /* over the decimal point */
        decimal = (struct decimal){strtoull(text + 1, NULL, 10), strtol(strchr(text, 'e') + 1, NULL, 10) - places};
    }
    for (; decimal.digits > 0 && decimal.digits % 10 == 0; decimal.digits /= 10)
        decimal.exponent++;
    return decimal;
}

/* In decimal, because 0.3 is no multiple of 0.1 in binary. */
static bool holds_multiple_of(struct visit *visit, const json_t *argument)
{
    struct decimal value = decimal_of(visit->value);
    struct decimal divisor = decimal_of(argument);
    unsigned __int128 remainder = divisor.digits ? value.digits % divisor.digits : 0;

    for (long exponent = value.exponent; remainder > 0 && exponent > divisor.exponent; exponent--)
        remainder = remainder * 10 % divisor.digits;
    return value.digits == 0
           || (remainder == 0 && value.exponent >= divisor.exponent)
           || refuse(visit, "must be a multiple of", argument, "");
}

static bool holds_minimum(struct visit *visit, const json_t *bound)
{
    return number_of(visit->value) >= number_of(bound) || refuse(visit, "must be at least", bound, "");
}

static bool holds_maximum(struct visit *visit, const json_t *bound)
{
    return number_of(visit->value) <= number_of(bound) || refuse(visit, "must be at most", bound, "");
}

static bool holds_exclusive_minimum(struct visit *visit, const json_t *bound)
{
    return number_of(visit->value) > number_of(bound) || refuse(visit, "must be more than", bound, "");
}

static bool holds_exclusive_maximum(struct visit *visit, const json_t *bound)
{
    return number_of(visit->value) < number_of(bound) || refuse(visit, "must be less than", bound, "");
}

/* Characters, items or members. */
static long double size_of(struct visit *visit)
{
    const char *text = json_string_value(visit->value);
    size_t length = json_string_length(visit->value);
    size_t size = json_array_size(visit->value) + json_object_size(visit->value);

    walk_spend(visit->walk, length / 64);
    for (size_t i = 0; i < length; i++)
        size += ((unsigned char)text[i] & 0xc0) != 0x80;
    return size;
}

static const char *unit_of(const json_t *value, const json_t *count)
{
    static const char *const units[][2] = {
        [JSON_OBJECT] = {" fields", " field"},
        [JSON_ARRAY] = {" items", " item"},
        [JSON_STRING] = {" characters", " character"},
    };

    return units[json_typeof(value)][number_of(count) == 1];
}

static bool holds_min_size(struct visit *visit, const json_t *bound)
{
    return size_of(visit) >= number_of(bound)
           || refuse(visit, "must have at least", bound, unit_of(visit->value, bound));
}

static bool holds_max_size(struct visit *visit, const json_t *bound)
{
    return size_of(visit) <= number_of(bound)
           || refuse(visit, "must have at most", bound, unit_of(visit->value, bound));
}

static bool holds_pattern(struct visit *visit, const json_t *pattern)
{
    return patterns_match(visit->walk, json_string_value(pattern), json_string_value(visit->value),
                          json_string_length(visit->value))
           || refuse(visit, "must match the pattern", pattern, "");
}

/* Equal values have the same canonical text, which saves comparing every pair. */
static bool holds_unique_items(struct visit *visit, const json_t *wanted)
{
    json_auto_t *seen = json_object();

    for (size_t i = 0; json_is_true(wanted) && i < json_array_size(visit->value); i++) {
        const json_t *item = json_array_get(visit->value, i);
        AUTO_FREE char *text = document_canonical(item);
        const json_t *earlier = json_object_get(seen, text);

        if (!walk_spend(visit->walk, 1 + strlen(text) / 8))
            return false;
        if (earlier && equal(visit->walk, item, json_array_get(visit->value, (size_t)json_integer_value(earlier))))
            return walk_refuse(visit->walk, &(struct place){visit->place, .index = i},
                               "repeats item %lld, and the items must differ.", json_integer_value(earlier));
        json_object_set_new_nocheck(seen, text, json_integer((json_int_t)i));
    }
    return true;
}

/* Lends the first of these names that the value lacks, or gives NULL. */
static const char *first_missing(struct visit *visit, const json_t *names)
{
    walk_spend(visit->walk, json_array_size(names));
    for (size_t i = 0; i < json_array_size(names); i++)
        if (!json_object_get(visit->value, json_string_value(json_array_get(names, i))))
            return json_string_value(json_array_get(names, i));
    return NULL;
}

static bool holds_required(struct visit *visit, const json_t *names)
{
    struct place missing = {visit->place, .key = first_missing(visit, names)};

    return !missing.key || walk_refuse(visit->walk, &missing, "is required.");
}

static bool holds_dependent_required(struct visit *visit, const json_t *dependencies)
{
    const char *key;
    json_t *names;

    walk_spend(visit->walk, json_object_size(dependencies));
    json_object_foreach ((json_t *)dependencies, key, names) {
        struct place missing = {visit->place, .key = first_missing(visit, names)};

        if (missing.key && json_object_get(visit->value, key))
            return walk_refuse(visit->walk, &missing, "is required together with \"%s\".", key);
    }
    return true;
}

const struct keyword schema_assertions[] = {
    {"type", SHAPE_TYPES, ON_ANY, .holds = holds_type},
    {"const", SHAPE_ANY, ON_ANY, .holds = holds_const},
    {"enum", SHAPE_ARRAY, ON_ANY, .holds = holds_enum},
    {"multipleOf", SHAPE_POSITIVE, ON_NUMBER, .holds = holds_multiple_of},
    {"minimum", SHAPE_NUMBER, ON_NUMBER, .holds = holds_minimum},
    {"maximum", SHAPE_NUMBER, ON_NUMBER, .holds = holds_maximum},
    {"exclusiveMinimum", SHAPE_NUMBER, ON_NUMBER, .holds = holds_exclusive_minimum},
    {"exclusiveMaximum", SHAPE_NUMBER, ON_NUMBER, .holds = holds_exclusive_maximum},
    {"minLength", SHAPE_COUNT, ON_STRING, .holds = holds_min_size},
    {"maxLength", SHAPE_COUNT, ON_STRING, .holds = holds_max_size},
    {"pattern", SHAPE_PATTERN, ON_STRING, .holds = holds_pattern},
    {"minItems", SHAPE_COUNT, ON_ARRAY, .holds = holds_min_size},
    {"maxItems", SHAPE_COUNT, ON_ARRAY, .holds = holds_max_size},
    {"uniqueItems", SHAPE_FLAG, ON_ARRAY, .holds = holds_unique_items},
    {"minProperties", SHAPE_COUNT, ON_OBJECT, .holds = holds_min_size},
    {"maxProperties", SHAPE_COUNT, ON_OBJECT, .holds = holds_max_size},
    {"required", SHAPE_NAMES, ON_OBJECT, .holds = holds_required},
    {"dependentRequired", SHAPE_NAMES_BY_NAME, ON_OBJECT, .holds = holds_dependent_required},
    {0},
};
