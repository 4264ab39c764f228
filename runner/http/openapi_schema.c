#include "http/openapi_schema.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

json_t *openapi_reference(const char *section, const char *name)
{
    return json_pack("{s:o}", "$ref", json_sprintf("#/components/%s/%s", section, name));
}

static bool cut_suffix(char *text, const char *suffix)
{
    bool found = text_has_suffix(text, suffix);

    if (found)
        text[strlen(text) - strlen(suffix)] = '\0';
    return found;
}

/* Takes over `schema`. */
static json_t *or_null(json_t *schema)
{
    json_t *type = json_object_get(schema, "type");

    if (!type || json_object_get(schema, "enum"))
        return json_pack("{s:[o, {s:s}]}", "anyOf", schema, "type", "null");
    json_object_set_new(schema, "type", json_pack("[O, s]", type, "null"));
    return schema;
}

static json_t *one_of_words(char *words)
{
    json_t *choices = json_array();

    for (const char *word; (word = strsep(&words, "|"));)
        json_array_append_new(choices, json_string(word));
    return json_pack("{s:s, s:o}", "type", "string", "enum", choices);
}

static json_t *from_type(char *type)
{
    if (cut_suffix(type, "?"))
        return or_null(from_type(type));
    if (cut_suffix(type, "[]"))
        return json_pack("{s:s, s:o}", "type", "array", "items", from_type(type));
    if (strchr(type, '|'))
        return one_of_words(type);
    if (isupper((unsigned char)*type))
        return openapi_reference("schemas", type);
    return text_equal(type, "any") ? json_object() : json_pack("{s:s}", "type", type);
}

static json_t *from_string(const char *shorthand)
{
    const char *colon = strstr(shorthand, ": ");
    AUTO_FREE char *type = xstrndup(shorthand, colon ? (size_t)(colon - shorthand) : strlen(shorthand));
    json_t *schema = from_type(type);

    if (colon)
        json_object_set_new(schema, "description", json_string(colon + 2));
    return schema;
}

static void add_members(json_t *schema, json_t *members, const json_t *named)
{
    const char *key;
    json_t *member;

    json_object_update_missing_new(schema, json_pack("{s:s, s:[], s:{}}", "type", "object", "required", "properties"));
    json_object_foreach (members, key, member) {
        AUTO_FREE char *name = xstrdup(key);

        if (!cut_suffix(name, "?"))
            json_array_append_new(json_object_get(schema, "required"), json_string(name));
        json_object_set_new(json_object_get(schema, "properties"), name, openapi_schema(member, named));
    }
}

static json_t *expand_keyword(const char *keyword, json_t *value, const json_t *named)
{
    json_t *copy = json_deep_copy(value);
    const char *key;
    json_t *each;
    size_t i;

    if (text_equal(keyword, "items") || text_equal(keyword, "then")) {
        json_decref(copy);
        return openapi_schema(value, named);
    }
    if (text_equal(keyword, "allOf"))
        json_array_foreach (value, i, each)
            json_array_set_new(copy, i, openapi_schema(each, named));
    if (text_equal(keyword, "properties"))
        json_object_foreach (value, key, each)
            json_object_set_new(copy, key, openapi_schema(each, named));
    return copy;
}

json_t *openapi_schema(json_t *source, const json_t *named)
{
    if (json_is_string(source))
        return from_string(json_string_value(source));

    json_t *schema = json_object();
    const char *keyword;
    json_t *value;

    json_object_foreach (source, keyword, value) {
        if (text_equal(keyword, "is"))
            json_object_update_new(schema, openapi_schema(value, named));
        else if (text_equal(keyword, "extends") && json_object_get(named, json_string_value(value)))
            json_object_update_new(schema, openapi_schema(json_object_get(named, json_string_value(value)), named));
        else if (text_equal(keyword, "members"))
            add_members(schema, value, named);
        else
            json_object_set_new(schema, keyword, expand_keyword(keyword, value, named));
    }
    return schema;
}
