#include "unit.h"

#include "base/buffer.h"
#include "base/text.h"
#include "formats/schema.h"

#include <glob.h>
#include <stdlib.h>

#define SUITE "../shared/json-schema-suite"

struct tally {
    int agreed;
    int unsupported;
    int wrong;
};

static bool is_excusable(const struct error *err)
{
    return error_is(err, "unsupported_schema")
           && (strstr(err->message, "remote references") || strstr(err->message, "dynamic references")
               || strstr(err->message, "custom vocabularies") || text_has_suffix(err->pointer, "/$schema"));
}

static void run_group(const char *file, const json_t *group, struct tally *tally)
{
    const json_t *schema = json_object_get(group, "schema");
    const json_t *cases = json_object_get(group, "tests");
    struct error err = {0};

    if (!schema_check(schema, "", &err)) {
        if (!is_excusable(&err))
            fail_msg("%s, %s: %s", file, document_text(group, "description"), err.message);
        tally->unsupported += (int)json_array_size(cases);
        return;
    }
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *one = json_array_get(cases, i);
        bool valid = schema_validate(schema, json_object_get(one, "data"), "", &err);
        bool agrees = valid == json_is_true(json_object_get(one, "valid")) && (valid || error_is_refusal(&err));

        if (!agrees)
            print_error("%s, %s: %s\n", file, document_text(group, "description"), document_text(one, "description"));
        tally->agreed += agrees;
        tally->wrong += !agrees;
    }
}

TEST(the_official_suite_agrees)
{
    struct tally tally = {0};
    glob_t files;

    if (glob(SUITE "/*.json", 0, NULL, &files) != 0) {
        if (text_equal(getenv("CI"), "true"))
            fail_msg(SUITE " is missing, and CI skips nothing");
        skip();
    }
    for (size_t i = 0; i < files.gl_pathc; i++) {
        json_auto_t *groups = json_load_file(files.gl_pathv[i], JSON_ALLOW_NUL, NULL);

        assert_non_null(groups);
        for (size_t j = 0; j < json_array_size(groups); j++)
            run_group(files.gl_pathv[i], json_array_get(groups, j), &tally);
    }
    globfree(&files);
    print_message("%d agree, %d unsupported, %d wrong\n", tally.agreed, tally.unsupported, tally.wrong);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.agreed >= 1100);
}

/* The cases below write ' for ". */
static json_t *parse(const char *text)
{
    AUTO_FREE char *copy = xstrdup(text);
    struct error err = {0};

    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';

    json_t *value = document_parse(copy, strlen(copy), &err);
    if (!value)
        fail_msg("%s: %s", text, err.message);
    return value;
}

static bool validate(const char *schema_text, const json_t *value, struct error *err)
{
    json_auto_t *schema = parse(schema_text);

    if (!schema_check(schema, "", err))
        fail_msg("%s: %s", schema_text, err->message);
    return schema_validate(schema, value, "/config", err);
}

TEST(a_refusal_gives_the_pointer_and_the_reason_but_not_the_value)
{
    static const char *const cases[][4] = {
        {"{'type':'object'}", "'private'", "/config", "must have the type \"object\""},
        {"{'required':['a/b']}", "{}", "/config/a~1b", "is required"},
        {"{'properties':{'a':{'items':{'maxLength':1}}}}", "{'a':['','private']}", "/config/a/1", "1 character."},
        {"{'properties':{'size':{}},'additionalProperties':false}", "{'sise':1}", "/config/sise", "here are: size."},
        {"{'enum':['a',2]}", "'private'", "/config", "must be one of [\"a\",2]"},
        {"{'pattern':'^a'}", "'private'", "/config", "must match the pattern \"^a\""},
        {"{'anyOf':[{'items':{'minimum':3}},{'type':'null'}]}", "[1]", "/config", "/config/0: must be at least 3"},
        {"{'uniqueItems':true}", "[1,'private',1.0]", "/config/2", "repeats item 0"},
        {"{'allOf':[{'properties':{'a':{}}}],'unevaluatedProperties':false}", "{'a':1,'b':2}", "/config/b", "allowed"},
        {"{'dependentRequired':{'a':['b']}}", "{'a':1}", "/config/b", "together with \"a\""},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_auto_t *value = parse(cases[i][1]);
        struct error err = {0};

        assert_false(validate(cases[i][0], value, &err));
        assert_string_equal(err.pointer, cases[i][2]);
        assert_contains(err.message, cases[i][3]);
        assert_null(strstr(err.message, "private"));
    }
}

TEST(numbers_and_patterns_mean_what_their_author_wrote)
{
    static const struct {
        const char *schema;
        const char *value;
        bool valid;
    } cases[] = {
        {"{'multipleOf':0.1}", "0.3", true},
        {"{'multipleOf':0.01}", "19.99", true},
        {"{'multipleOf':0.01}", "19.991", false},
        {"{'multipleOf':3}", "1e17", false},
        {"{'multipleOf':20}", "-100", true},
        {"{'multipleOf':2}", "-9223372036854775808", true},
        {"{'maximum':9007199254740992}", "9007199254740993", false},
        {"{'pattern':'^a$'}", "'a\\n'", false},
        {"{'pattern':'^.$'}", "'\\r'", false},
        {"{'pattern':'^[.]$'}", "'a'", false},
        {"{'pattern':'^[^]$'}", "'\\n'", true},
        {"{'pattern':'^\\\\d$'}", "'\\u0663'", false},
        {"{'pattern':'^\\\\s[\\\\s]$'}", "'\\u00a0\\ufeff'", true},
        {"{'pattern':'^\\\\p{Uppercase_Letter}\\\\u{e9}$'}", "'\\u00c9\\u00e9'", true},
        {"{'definitions':{'a':{'type':'null'}},'$ref':'#/definitions/a','x-note':1}", "1", false},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_auto_t *value = parse(cases[i].value);
        struct error err = {0};

        if (validate(cases[i].schema, value, &err) != cases[i].valid)
            fail_msg("%s against %s", cases[i].value, cases[i].schema);
    }
}

TEST(a_schema_that_would_not_be_checked_in_full_is_refused)
{
    static const char *const cases[][3] = {
        {"[]", "/s", "invalid_field"},
        {"{'properties':{'a':{'requird':['b']}}}", "/s/properties/a/requird", "invalid_field"},
        {"{'type':'int'}", "/s/type", "invalid_field"},
        {"{'required':true}", "/s/required", "invalid_field"},
        {"{'minLength':-1}", "/s/minLength", "invalid_field"},
        {"{'multipleOf':0}", "/s/multipleOf", "invalid_field"},
        {"{'items':[{}]}", "/s/items", "invalid_field"},
        {"{'patternProperties':{'(':{}}}", "/s/patternProperties/(", "invalid_field"},
        {"{'$ref':'#/$defs/absent'}", "/s/$ref", "invalid_field"},
        {"{'$ref':'#/const','const':{}}", "/s/$ref", "invalid_field"},
        {"{'$ref':'#'}", "/s", "invalid_field"},
        {"{'$defs':{'a':{'$anchor':'x'},'b':{'$anchor':'x'}}}", "/s/$defs/b/$anchor", "invalid_field"},
        {"{'$ref':'https://example.com/s.json'}", "/s/$ref", "unsupported_schema"},
        {"{'$ref':'other.json'}", "/s/$ref", "unsupported_schema"},
        {"{'$dynamicRef':'#a'}", "/s/$dynamicRef", "unsupported_schema"},
        {"{'$schema':'http://json-schema.org/draft-07/schema#'}", "/s/$schema", "unsupported_schema"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_auto_t *schema = parse(cases[i][0]);
        struct error err = {0};

        assert_false(schema_check(schema, "/s", &err));
        assert_string_equal(err.pointer, cases[i][1]);
        assert_string_equal(err.code, cases[i][2]);
    }
}

/* Under "not", a walk that gave up and called that a mismatch would pass the value. */
TEST(a_pattern_that_takes_too_long_refuses_the_value)
{
    AUTO_BUFFER struct buffer text = BUFFER(1000000);
    struct error err = {0};

    while (buffer_append_text(&text, "aaaaaaaaaa"))
        continue;

    json_auto_t *value = json_string(text.data);
    assert_false(validate("{'not':{'pattern':'[a-z]*[0-9]'}}", value, &err));
    assert_contains(err.message, "too much work");
    assert_false(validate("{'not':{'pattern':'^(a+)+[0-9]'}}", value, &err));
    assert_contains(err.message, "too much work");
    assert_true(validate("{'pattern':'^[a-z]*$'}", value, &err));
}

TEST(references_that_multiply_refuse_the_value)
{
    AUTO_BUFFER struct buffer schema = BUFFER(100000);
    struct error err = {0};

    buffer_append_text(&schema, "{'$ref':'#/$defs/0','$defs':{'30':true");
    for (int level = 0; level < 30; level++) {
        buffer_printf(&schema, ",'%d':{'allOf':[true", level);
        for (int copy = 0; copy < 4; copy++)
            buffer_printf(&schema, ",{'$ref':'#/$defs/%d'}", level + 1);
        buffer_append_text(&schema, "]}");
    }
    buffer_append_text(&schema, "}}");
    assert_false(validate(schema.data, json_null(), &err));
    assert_contains(err.message, "too much work");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_official_suite_agrees),
        cmocka_unit_test(a_refusal_gives_the_pointer_and_the_reason_but_not_the_value),
        cmocka_unit_test(numbers_and_patterns_mean_what_their_author_wrote),
        cmocka_unit_test(a_schema_that_would_not_be_checked_in_full_is_refused),
        cmocka_unit_test(a_pattern_that_takes_too_long_refuses_the_value),
        cmocka_unit_test(references_that_multiply_refuse_the_value),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
