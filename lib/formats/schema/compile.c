/* Checks a schema itself, and resolves its references into a program. */
#include "formats/schema/program.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define DIALECT "https://json-schema.org/draft/2020-12/schema"
#define ROOT_URI "schema:///"

enum {
    MAX_NODES = 10000,
    MAX_URI = 1024,
    MAX_CHAIN = 64,
};

/* Keywords that validate nothing themselves. In this dialect "format" is one of them. */
static const struct keyword annotations[] = {
    {"$schema", .shape = SHAPE_TEXT},
    {"$id", .shape = SHAPE_TEXT},
    {"$anchor", .shape = SHAPE_TEXT},
    {"$dynamicAnchor", .shape = SHAPE_TEXT},
    {"$comment", .shape = SHAPE_TEXT},
    {"$defs", .shape = SHAPE_SCHEMAS_BY_NAME},
    {"definitions", .shape = SHAPE_SCHEMAS_BY_NAME},
    {"title", .shape = SHAPE_TEXT},
    {"description", .shape = SHAPE_TEXT},
    {"default", .shape = SHAPE_ANY},
    {"examples", .shape = SHAPE_ARRAY},
    {"deprecated", .shape = SHAPE_FLAG},
    {"readOnly", .shape = SHAPE_FLAG},
    {"writeOnly", .shape = SHAPE_FLAG},
    {"format", .shape = SHAPE_TEXT},
    {"contentEncoding", .shape = SHAPE_TEXT},
    {"contentMediaType", .shape = SHAPE_TEXT},
    {"contentSchema", .shape = SHAPE_SCHEMA},
    {0},
};

static const struct keyword *const keyword_tables[] = {schema_assertions, schema_applicators, annotations};

static const char *const refused_keywords[][2] = {
    {"$dynamicRef", "dynamic references are not supported. Use $ref."},
    {"$recursiveRef", "dynamic references are not supported. Use $ref."},
    {"$vocabulary", "custom vocabularies are not supported. Remove it."},
    {"dependencies", "is from an older draft. Use dependentRequired or dependentSchemas."},
    {"additionalItems", "is from an older draft. Use prefixItems with items."},
    {"nullable", "is OpenAPI's, not JSON Schema's. Add \"null\" to the type."},
};

static const char *const shape_descriptions[] = {
    [SHAPE_TEXT] = "a string",
    [SHAPE_FLAG] = "true or false",
    [SHAPE_ARRAY] = "an array",
    [SHAPE_NUMBER] = "a number",
    [SHAPE_POSITIVE] = "a number above 0",
    [SHAPE_COUNT] = "a whole number, 0 or more",
    [SHAPE_TYPES] = "null, boolean, object, array, number, string or integer, as a string or a list of them",
    [SHAPE_NAMES] = "an array of strings",
    [SHAPE_NAMES_BY_NAME] = "an object of arrays of strings",
    [SHAPE_PATTERN] = "a string",
    [SHAPE_SCHEMAS] = "an array of at least one schema",
    [SHAPE_SCHEMAS_BY_NAME] = "an object of schemas",
    [SHAPE_SCHEMAS_BY_PATTERN] = "an object of schemas",
};

static bool is_type_name(const json_t *value)
{
    return text_find(schema_type_names, json_string_value(value)) >= 0;
}

static bool is_text(const json_t *value)
{
    return json_is_string(value);
}

static bool is_array_of(const json_t *array, bool (*is_item)(const json_t *))
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (!is_item(json_array_get(array, i)))
            return false;
    return json_is_array(array);
}

static bool is_names_by_name(const json_t *object)
{
    const char *key;
    json_t *names;

    json_object_foreach ((json_t *)object, key, names)
        if (!is_array_of(names, is_text))
            return false;
    return json_is_object(object);
}

static bool has_shape(const json_t *argument, enum shape shape)
{
    double number = json_number_value(argument);

    switch (shape) {
    case SHAPE_TEXT:
    case SHAPE_PATTERN:
        return json_is_string(argument);
    case SHAPE_FLAG:
        return json_is_boolean(argument);
    case SHAPE_ARRAY:
        return json_is_array(argument);
    case SHAPE_NUMBER:
        return json_is_number(argument);
    case SHAPE_POSITIVE:
        return number > 0;
    case SHAPE_COUNT:
        return json_is_number(argument) && number >= 0 && (number >= 0x1p53 || number == (double)(int64_t)number);
    case SHAPE_TYPES:
        return is_type_name(argument) || (json_array_size(argument) > 0 && is_array_of(argument, is_type_name));
    case SHAPE_NAMES:
        return is_array_of(argument, is_text);
    case SHAPE_NAMES_BY_NAME:
        return is_names_by_name(argument);
    case SHAPE_SCHEMAS:
        return json_array_size(argument) > 0;
    case SHAPE_SCHEMAS_BY_NAME:
    case SHAPE_SCHEMAS_BY_PATTERN:
        return json_is_object(argument);
    default:
        return true;
    }
}

static bool refuse_unsupported(struct error *err, const char *pointer, const char *key, const char *reason)
{
    error_at(err, pointer_to_key(pointer, key).text, "%s", reason);
    return error_recast(err, ERROR_INVALID, "unsupported_schema");
}

/* The specification ignores an unknown keyword, and so a misspelt one would quietly check nothing. */
static bool require_known(const char *key, const char *pointer, struct error *err)
{
    if (text_has_prefix(key, "x-"))
        return true;
    for (size_t i = 0; i < COUNT_OF(keyword_tables); i++)
        for (const struct keyword *keyword = keyword_tables[i]; keyword->name; keyword++)
            if (text_equal(keyword->name, key))
                return true;
    for (size_t i = 0; i < COUNT_OF(refused_keywords); i++)
        if (text_equal(refused_keywords[i][0], key))
            return refuse_unsupported(err, pointer, key, refused_keywords[i][1]);
    return error_at(err, pointer_to_key(pointer, key).text,
                    "is not a JSON Schema 2020-12 keyword, so it would check nothing. Correct its spelling, or start "
                    "a note of your own with \"x-\".");
}

static bool add_name(struct program *program, const struct node *node, const char *key, const char *uri,
                     struct error *err)
{
    const json_t *holder = json_object_get(program->named, uri);

    if (strlen(uri) > MAX_URI)
        return error_at(err, pointer_to_key(node->pointer, key).text, "makes a URI of more than %d bytes.", MAX_URI);
    if (holder && holder != node->schema)
        return error_at(err, pointer_to_key(node->pointer, key).text, "names another part of this schema too.");
    json_object_set_nocheck(program->named, uri, (json_t *)node->schema);
    return true;
}

static bool add_anchor(struct program *program, const struct node *node, const char *key, struct error *err)
{
    const char *anchor = document_text(node->schema, key);
    AUTO_FREE char *uri = anchor ? xasprintf("%s#%s", node->base, anchor) : NULL;

    return !anchor || add_name(program, node, key, uri, err);
}

static bool identify(struct program *program, const struct node *node, struct error *err)
{
    const char *dialect = document_text(node->schema, "$schema");
    const char *id = document_text(node->schema, "$id");

    if (dialect && !text_equal(dialect, DIALECT) && !text_equal(dialect, DIALECT "#"))
        return refuse_unsupported(err, node->pointer, "$schema",
                                  "only " DIALECT " is supported. Write the schema for that draft.");
    if (id && strchr(id, '#') && strchr(id, '#')[1])
        return error_at(err, pointer_to_key(node->pointer, "$id").text, "must have no fragment. Use $anchor.");
    return ((!id && node != program->nodes) || add_name(program, node, "$id", node->base, err))
           && add_anchor(program, node, "$anchor", err)
           && add_anchor(program, node, "$dynamicAnchor", err);
}

static bool add_schema(struct program *program, const json_t *schema, const char *pointer, const char *base,
                       struct error *err);

static bool add_argument(struct program *program, struct rule rule, const char *pointer, const char *base,
                         struct error *err)
{
    enum shape shape = rule.keyword->shape;
    const char *key;
    json_t *member;

    if (!has_shape(rule.argument, shape))
        return error_at(err, pointer, "must be %s.", shape_descriptions[shape]);
    if (shape == SHAPE_PATTERN)
        return patterns_add(program->patterns, json_string_value(rule.argument), pointer, err);
    if (shape == SHAPE_SCHEMA)
        return add_schema(program, rule.argument, pointer, base, err);
    if (shape < SHAPE_SCHEMA)
        return true;
    for (size_t i = 0; i < json_array_size(rule.argument); i++)
        if (!add_schema(program, json_array_get(rule.argument, i), pointer_to_index(pointer, i).text, base, err))
            return false;
    json_object_foreach ((json_t *)rule.argument, key, member) {
        struct pointer place = pointer_to_key(pointer, key);

        if ((shape == SHAPE_SCHEMAS_BY_PATTERN && !patterns_add(program->patterns, key, place.text, err))
            || !add_schema(program, member, place.text, base, err))
            return false;
    }
    return true;
}

static struct node *add_node(struct program *program, const json_t *schema, const char *pointer, const char *base)
{
    const char *id = document_text(schema, "$id");
    struct node node = {schema, xstrdup(pointer), .base = uri_resolve(base, id ? id : "")};

    node.rules = xcalloc(json_object_size(schema), sizeof(*node.rules));
    for (size_t i = 0; i < COUNT_OF(keyword_tables); i++)
        for (const struct keyword *keyword = keyword_tables[i]; keyword->name; keyword++)
            if (json_object_get(schema, keyword->name))
                node.rules[node.rule_count++] = (struct rule){keyword, json_object_get(schema, keyword->name)};
    if (program->node_count % 64 == 0)
        program->nodes = xreallocarray(program->nodes, program->node_count + 64, sizeof(node));
    program->nodes[program->node_count] = node;
    return &program->nodes[program->node_count++];
}

static bool add_schema(struct program *program, const json_t *schema, const char *pointer, const char *base,
                       struct error *err)
{
    if (json_is_boolean(schema))
        return true;
    if (!json_is_object(schema))
        return error_at(err, pointer, "must be a schema: an object, true or false.");
    if (program->node_count == MAX_NODES)
        return error_at(err, pointer, "a schema may have at most %d subschemas.", MAX_NODES);
    if (!identify(program, add_node(program, schema, pointer, base), err))
        return false;

    /* A copy, since the subschemas move the array. */
    struct node node = program->nodes[program->node_count - 1];
    for (void *at = json_object_iter((json_t *)schema); at; at = json_object_iter_next((json_t *)schema, at))
        if (!require_known(json_object_iter_key(at), pointer, err))
            return false;
    for (size_t i = 0; i < node.rule_count; i++)
        if (!add_argument(program, node.rules[i], pointer_to_key(pointer, node.rules[i].keyword->name).text, node.base,
                          err))
            return false;
    return true;
}

static int compare_nodes(const void *left, const void *right)
{
    uintptr_t a = (uintptr_t)((const struct node *)left)->schema;
    uintptr_t b = (uintptr_t)((const struct node *)right)->schema;

    return (a > b) - (a < b);
}

struct node *program_find(const struct program *program, const json_t *schema)
{
    const struct node wanted = {.schema = schema};

    if (!program->nodes)
        return NULL;
    return bsearch(&wanted, program->nodes, program->node_count, sizeof(wanted), compare_nodes);
}

static bool link_reference(const struct program *program, struct node *node, struct error *err)
{
    const char *reference = document_text(node->schema, "$ref");

    if (!reference)
        return true;

    const char *fragment = strchr(reference, '#') ? strchr(reference, '#') + 1 : "";
    AUTO_FREE char *uri = uri_resolve(node->base, reference);
    AUTO_FREE char *anchor = xasprintf("%s#%s", uri, fragment);
    const json_t *resource = json_object_get(program->named, uri);
    if (!resource)
        return refuse_unsupported(err, node->pointer, "$ref",
                                  "remote references are not supported. Copy that schema into $defs.");
    node->target = !*fragment || *fragment == '/' ? uri_follow_pointer(resource, fragment)
                                                  : json_object_get(program->named, anchor);
    return json_is_boolean(node->target)
           || program_find(program, node->target)
           || error_at(err, pointer_to_key(node->pointer, "$ref").text, "names no subschema of this schema.");
}

static bool refuse_loops(const struct program *program, const json_t *schema, int depth, struct error *err);

static bool refuse_loops_in_rule(const struct program *program, struct rule rule, int depth, struct error *err)
{
    const char *key;
    json_t *member;

    if (rule.keyword->shape == SHAPE_SCHEMA)
        return refuse_loops(program, rule.argument, depth, err);
    for (size_t i = 0; i < json_array_size(rule.argument); i++)
        if (!refuse_loops(program, json_array_get(rule.argument, i), depth, err))
            return false;
    json_object_foreach ((json_t *)rule.argument, key, member)
        if (!refuse_loops(program, member, depth, err))
            return false;
    return true;
}

/* Recursion is fine as long as each round goes further into the value. */
static bool refuse_loops(const struct program *program, const json_t *schema, int depth, struct error *err)
{
    struct node *node = program_find(program, schema);

    if (!node || node->search == NODE_DONE)
        return true;
    if (node->search == NODE_OPEN)
        return error_at(err, node->pointer, "refers to itself for the same value, so validation would never end.");
    if (depth > MAX_CHAIN)
        return error_at(err, node->pointer, "is more than %d references away from its first use.", MAX_CHAIN);
    node->search = NODE_OPEN;
    for (size_t i = 0; i < node->rule_count; i++)
        if (node->rules[i].keyword->in_place && !refuse_loops_in_rule(program, node->rules[i], depth + 1, err))
            return false;
    if (!refuse_loops(program, node->target, depth + 1, err))
        return false;
    node->search = NODE_DONE;
    return true;
}

bool program_compile(struct program *program, const json_t *schema, const char *pointer, struct error *err)
{
    *program = (struct program){.named = json_object(), .patterns = patterns_new()};
    if (!add_schema(program, schema, pointer, ROOT_URI, err))
        return false;
    if (!program->nodes)
        return true;
    qsort(program->nodes, program->node_count, sizeof(*program->nodes), compare_nodes);
    for (size_t i = 0; i < program->node_count; i++)
        if (!link_reference(program, &program->nodes[i], err))
            return false;
    for (size_t i = 0; i < program->node_count; i++)
        if (!refuse_loops(program, program->nodes[i].schema, 0, err))
            return false;
    return true;
}

void program_free(struct program *program)
{
    for (size_t i = 0; i < program->node_count; i++) {
        free(program->nodes[i].pointer);
        free(program->nodes[i].base);
        free(program->nodes[i].rules);
    }
    free(program->nodes);
    json_decref(program->named);
    patterns_free(program->patterns);
}

bool schema_check(const json_t *schema, const char *pointer, struct error *err)
{
    AUTO(program_free) struct program program = {0};

    return program_compile(&program, schema, pointer, err);
}
