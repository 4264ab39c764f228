/* Walks a value, with the keywords that apply subschemas to it and to its parts. */
#include "formats/schema/program.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    MAX_DEPTH = 1024,
    MAX_CPU_SECONDS = 2,
    WORK_BETWEEN_CLOCKS = 2048,
};

/* Processor time, so that a busy machine does not change the answer. */
static int64_t thread_time_ns(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000L + now.tv_nsec;
}

bool walk_spend(struct walk *walk, size_t work)
{
    walk->work += work;
    if (walk->work >= WORK_BETWEEN_CLOCKS) {
        walk->work = 0;
        walk->exhausted |= thread_time_ns() > walk->deadline_ns;
    }
    return !walk->exhausted;
}

static void spell_place(const struct place *place, struct pointer *pointer)
{
    if (!place)
        return;
    spell_place(place->parent, pointer);
    *pointer = place->key ? pointer_to_key(pointer->text, place->key) : pointer_to_index(pointer->text, place->index);
}

bool walk_refuse(struct walk *walk, const struct place *place, const char *format, ...)
{
    char reason[sizeof(walk->err->message)];
    struct pointer pointer;
    va_list arguments;

    if (walk->quiet)
        return false;
    va_start(arguments, format);
    vsnprintf(reason, sizeof(reason), format, arguments);
    va_end(arguments);
    TEXT_COPY(pointer.text, walk->pointer);
    spell_place(place, &pointer);
    return error_at(walk->err, pointer.text, "%s%s", *pointer.text ? "" : "the document ", reason);
}

static bool is_subject(const json_t *value, enum subject subject)
{
    static const enum subject subjects[JSON_NULL + 1] = {
        [JSON_OBJECT] = ON_OBJECT,
        [JSON_ARRAY] = ON_ARRAY,
        [JSON_STRING] = ON_STRING,
        [JSON_INTEGER] = ON_NUMBER,
        [JSON_REAL] = ON_NUMBER,
    };

    return subject == ON_ANY || subject == subjects[json_typeof(value)];
}

static bool rules_hold(struct visit *visit)
{
    for (size_t i = 0; i < visit->node->rule_count; i++) {
        const struct rule *rule = &visit->node->rules[i];

        if (rule->keyword->holds
            && is_subject(visit->value, rule->keyword->subject)
            && !(walk_spend(visit->walk, 1) && rule->keyword->holds(visit, rule->argument)))
            return false;
    }
    return true;
}

static bool asks_what_was_evaluated(const json_t *schema)
{
    return json_object_get(schema, "unevaluatedItems") || json_object_get(schema, "unevaluatedProperties");
}

/* What a schema evaluated is added to `evaluated` only if the schema holds. */
static bool evaluate(struct walk *walk, const json_t *schema, const json_t *value, const struct place *place,
                     bool *evaluated)
{
    walk->exhausted |= walk->depth == MAX_DEPTH;
    if (!walk_spend(walk, 1))
        return false;
    if (json_is_boolean(schema))
        return json_is_true(schema) || walk_refuse(walk, place, "is not allowed.");

    size_t parts = json_array_size(value) + json_object_size(value);
    AUTO_FREE bool *own = parts && (evaluated || asks_what_was_evaluated(schema)) ? xcalloc(parts, sizeof(bool)) : NULL;
    struct visit visit = {walk, program_find(walk->program, schema), value, place, own};

    walk->depth++;
    bool holds = walk_spend(walk, own ? parts / 64 : 0) && rules_hold(&visit);
    walk->depth--;
    for (size_t i = 0; holds && evaluated && i < parts; i++)
        evaluated[i] |= own[i];
    return holds;
}

static bool apply(struct visit *visit, const json_t *schema)
{
    return evaluate(visit->walk, schema, visit->value, visit->place, visit->evaluated);
}

static bool try_quietly(struct walk *walk, const json_t *schema, const json_t *value, bool *evaluated)
{
    walk->quiet++;
    bool holds = evaluate(walk, schema, value, NULL, evaluated);
    walk->quiet--;
    return holds;
}

/* Applies a schema to the item or member at `index`. An item has no key. */
static bool descend(struct visit *visit, const json_t *schema, const char *key, size_t index)
{
    const json_t *part = key ? json_object_get(visit->value, key) : json_array_get(visit->value, index);

    if (visit->evaluated)
        visit->evaluated[index] = true;
    return evaluate(visit->walk, schema, part, &(struct place){visit->place, key, index}, NULL);
}

static const json_t *sibling(const struct visit *visit, const char *keyword)
{
    return json_object_get(visit->node->schema, keyword);
}

static bool holds_ref(struct visit *visit, const json_t *reference)
{
    (void)reference;
    return apply(visit, visit->node->target);
}

static bool holds_all_of(struct visit *visit, const json_t *schemas)
{
    for (size_t i = 0; i < json_array_size(schemas); i++)
        if (!apply(visit, json_array_get(schemas, i)))
            return false;
    return true;
}

/* The first alternative is usually the one that was meant, as in "this or null", so its reason goes along. */
static bool refuse_alternatives(struct visit *visit, const json_t *schemas)
{
    if (visit->walk->quiet || apply(visit, json_array_get(schemas, 0)))
        return false;
    return walk_refuse(visit->walk, visit->place, "fits none of the schema's alternatives. For the first: %.700s",
                       visit->walk->err->message);
}

static size_t count_fitting(struct visit *visit, const json_t *schemas, size_t enough)
{
    size_t count = 0;

    for (size_t i = 0; i < json_array_size(schemas) && count < enough; i++)
        count += try_quietly(visit->walk, json_array_get(schemas, i), visit->value, visit->evaluated);
    return count;
}

static bool holds_any_of(struct visit *visit, const json_t *schemas)
{
    return count_fitting(visit, schemas, visit->evaluated ? SIZE_MAX : 1) > 0 || refuse_alternatives(visit, schemas);
}

static bool holds_one_of(struct visit *visit, const json_t *schemas)
{
    size_t count = count_fitting(visit, schemas, 2);

    if (count == 0)
        return refuse_alternatives(visit, schemas);
    return count == 1 || walk_refuse(visit->walk, visit->place, "fits more than one of the alternatives in oneOf.");
}

static bool holds_not(struct visit *visit, const json_t *schema)
{
    const char *description = json_string_value(json_object_get(schema, "description"));

    return !try_quietly(visit->walk, schema, visit->value, NULL)
           || walk_refuse(visit->walk, visit->place, "has a form that the schema rules out with \"not\".%s%.300s",
                          description ? " " : "", description ? description : "");
}

static bool holds_if(struct visit *visit, const json_t *condition)
{
    bool met = try_quietly(visit->walk, condition, visit->value, visit->evaluated);
    const json_t *branch = sibling(visit, met ? "then" : "else");

    return !branch || apply(visit, branch);
}

static bool holds_dependent_schemas(struct visit *visit, const json_t *schemas)
{
    const char *key;
    json_t *schema;

    walk_spend(visit->walk, json_object_size(schemas));
    json_object_foreach ((json_t *)schemas, key, schema)
        if (json_object_get(visit->value, key) && !apply(visit, schema))
            return false;
    return true;
}

static bool holds_prefix_items(struct visit *visit, const json_t *schemas)
{
    for (size_t i = 0; i < json_array_size(schemas) && i < json_array_size(visit->value); i++)
        if (!descend(visit, json_array_get(schemas, i), NULL, i))
            return false;
    return true;
}

static bool holds_items(struct visit *visit, const json_t *schema)
{
    for (size_t i = json_array_size(sibling(visit, "prefixItems")); i < json_array_size(visit->value); i++)
        if (!descend(visit, schema, NULL, i))
            return false;
    return true;
}

static bool holds_contains(struct visit *visit, const json_t *schema)
{
    const json_t *most = sibling(visit, "maxContains");
    double least = sibling(visit, "minContains") ? json_number_value(sibling(visit, "minContains")) : 1;
    double count = 0;

    for (size_t i = 0; i < json_array_size(visit->value); i++) {
        bool fits = try_quietly(visit->walk, schema, json_array_get(visit->value, i), NULL);

        count += fits;
        if (fits && visit->evaluated)
            visit->evaluated[i] = true;
    }
    if (count >= least && (!most || count <= json_number_value(most)))
        return true;
    return walk_refuse(visit->walk, visit->place, "must have at %s %.0f of the items that \"contains\" describes.",
                       count < least ? "least" : "most", count < least ? least : json_number_value(most));
}

static bool holds_unevaluated_items(struct visit *visit, const json_t *schema)
{
    for (size_t i = 0; i < json_array_size(visit->value); i++)
        if (!visit->evaluated[i] && !descend(visit, schema, NULL, i))
            return false;
    return true;
}

typedef bool member_rule(struct visit *visit, const json_t *argument, const char *key, size_t index);

static bool each_member(struct visit *visit, const json_t *argument, member_rule *holds)
{
    json_t *object = (json_t *)visit->value;
    size_t index = 0;

    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (!walk_spend(visit->walk, 1 + json_object_iter_key_len(at) / 64)
            || !holds(visit, argument, json_object_iter_key(at), index++))
            return false;
    return true;
}

static bool named_member(struct visit *visit, const json_t *schemas, const char *key, size_t index)
{
    const json_t *schema = json_object_get(schemas, key);

    return !schema || descend(visit, schema, key, index);
}

static bool matched_member(struct visit *visit, const json_t *schemas, const char *key, size_t index)
{
    const char *pattern;
    json_t *schema;

    json_object_foreach ((json_t *)schemas, pattern, schema)
        if (patterns_match(visit->walk, pattern, key, strlen(key)) && !descend(visit, schema, key, index))
            return false;
    return true;
}

/* A field that is not allowed is most often misspelt, so the known ones are listed. */
static bool refuse_unknown_member(struct visit *visit, const char *key)
{
    AUTO_BUFFER struct buffer known = BUFFER(600);
    const char *name;
    json_t *schema;

    json_object_foreach ((json_t *)sibling(visit, "properties"), name, schema)
        if (!json_is_false(schema))
            buffer_printf(&known, "%s%s", known.size ? ", " : " The fields here are: ", name);
    return walk_refuse(visit->walk, &(struct place){visit->place, .key = key}, "is not a known field.%s%s",
                       buffer_text(&known), known.size ? "." : "");
}

static bool additional_member(struct visit *visit, const json_t *schema, const char *key, size_t index)
{
    const char *pattern;
    json_t *unused;

    if (json_object_get(sibling(visit, "properties"), key))
        return true;
    json_object_foreach ((json_t *)sibling(visit, "patternProperties"), pattern, unused)
        if (patterns_match(visit->walk, pattern, key, strlen(key)))
            return true;
    if (json_is_false(schema) && !visit->walk->quiet)
        return refuse_unknown_member(visit, key);
    return descend(visit, schema, key, index);
}

static bool unevaluated_member(struct visit *visit, const json_t *schema, const char *key, size_t index)
{
    return visit->evaluated[index] || descend(visit, schema, key, index);
}

static bool member_name(struct visit *visit, const json_t *schema, const char *key, size_t index)
{
    json_auto_t *name = json_string_nocheck(key);

    return try_quietly(visit->walk, schema, name, NULL)
           || walk_refuse(visit->walk, &(struct place){visit->place, key, index},
                          "has a name that propertyNames does not allow.");
}

static bool holds_properties(struct visit *visit, const json_t *schemas)
{
    return each_member(visit, schemas, named_member);
}

static bool holds_pattern_properties(struct visit *visit, const json_t *schemas)
{
    return each_member(visit, schemas, matched_member);
}

static bool holds_additional_properties(struct visit *visit, const json_t *schema)
{
    return each_member(visit, schema, additional_member);
}

static bool holds_unevaluated_properties(struct visit *visit, const json_t *schema)
{
    return each_member(visit, schema, unevaluated_member);
}

static bool holds_property_names(struct visit *visit, const json_t *schema)
{
    return each_member(visit, schema, member_name);
}

/* The two "unevaluated" keywords come last, since they depend on all the others. */
const struct keyword schema_applicators[] = {
    {"$ref", SHAPE_TEXT, ON_ANY, .holds = holds_ref},
    {"prefixItems", SHAPE_SCHEMAS, ON_ARRAY, .holds = holds_prefix_items},
    {"items", SHAPE_SCHEMA, ON_ARRAY, .holds = holds_items},
    {"contains", SHAPE_SCHEMA, ON_ARRAY, .holds = holds_contains},
    {"minContains", .shape = SHAPE_COUNT},
    {"maxContains", .shape = SHAPE_COUNT},
    {"propertyNames", SHAPE_SCHEMA, ON_OBJECT, .holds = holds_property_names},
    {"additionalProperties", SHAPE_SCHEMA, ON_OBJECT, .holds = holds_additional_properties},
    {"properties", SHAPE_SCHEMAS_BY_NAME, ON_OBJECT, .holds = holds_properties},
    {"patternProperties", SHAPE_SCHEMAS_BY_PATTERN, ON_OBJECT, .holds = holds_pattern_properties},
    {"dependentSchemas", SHAPE_SCHEMAS_BY_NAME, ON_OBJECT, holds_dependent_schemas, .in_place = true},
    {"allOf", SHAPE_SCHEMAS, ON_ANY, holds_all_of, .in_place = true},
    {"anyOf", SHAPE_SCHEMAS, ON_ANY, holds_any_of, .in_place = true},
    {"oneOf", SHAPE_SCHEMAS, ON_ANY, holds_one_of, .in_place = true},
    {"not", SHAPE_SCHEMA, ON_ANY, holds_not, .in_place = true},
    {"if", SHAPE_SCHEMA, ON_ANY, holds_if, .in_place = true},
    {"then", SHAPE_SCHEMA, .in_place = true},
    {"else", SHAPE_SCHEMA, .in_place = true},
    {"unevaluatedItems", SHAPE_SCHEMA, ON_ARRAY, .holds = holds_unevaluated_items},
    {"unevaluatedProperties", SHAPE_SCHEMA, ON_OBJECT, .holds = holds_unevaluated_properties},
    {0},
};

bool schema_validate(const json_t *schema, const json_t *value, const char *pointer, struct error *err)
{
    AUTO(program_free) struct program program = {0};
    struct walk walk = {&program, pointer, err, .deadline_ns = thread_time_ns() + MAX_CPU_SECONDS * 1000000000L};

    if (!program_compile(&program, schema, "", err))
        return error_set(err, "validate against a schema that was never accepted: %s", err->message);

    bool holds = evaluate(&walk, schema, value, NULL, NULL);
    if (walk.exhausted)
        return walk_refuse(&walk, NULL,
                           "takes too much work to validate. Make the value smaller, or the schema and its patterns "
                           "simpler.");
    return holds;
}
