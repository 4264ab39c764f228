/* The input is [schema, value]. Besides crashes, this looks for answers that contradict each other. */
#include "formats/schema.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum answer {
    VALID,
    INVALID,
    NO_ANSWER,
};

static enum answer ask(const json_t *schema, const json_t *value)
{
    struct error err = {0};

    if (!schema_check(schema, "", &err))
        return NO_ANSWER;
    if (schema_validate(schema, value, "", &err))
        return VALID;
    if (!error_is_refusal(&err) || !*err.message || !text_is_utf8(err.message, strlen(err.message)))
        abort();
    return strstr(err.message, "too much work") ? NO_ANSWER : INVALID;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error err = {0};
    json_auto_t *pair = document_parse((const char *)data, size, &err);

    if (json_array_size(pair) != 2)
        return 0;

    json_t *schema = json_array_get(pair, 0);
    enum answer answer = ask(schema, json_array_get(pair, 1));
    if (answer == NO_ANSWER)
        return 0;

    /* With an $id, the schema's references keep their meaning inside another. */
    if (json_is_object(schema) && !json_object_get(schema, "$id"))
        json_object_set_new(schema, "$id", json_string("schema:///"));

    json_auto_t *negated = json_pack("{s:s, s:O}", "$id", "schema:///negated", "not", schema);
    if (ask(negated, json_array_get(pair, 1)) == answer)
        abort();
    return 0;
}
