#include "tests/unit/unit.h"

#include "formats/fields.h"

static json_t *parse(const char *text, struct error *err)
{
    return document_parse(text, strlen(text), err);
}

static void assert_canonical(const char *text, const char *expected)
{
    struct error err = {0};
    json_auto_t *value = parse(text, &err);
    AUTO_FREE char *canonical = document_canonical(value);
    json_auto_t *read_back = parse(canonical, &err);
    AUTO_FREE char *again = document_canonical(read_back);

    assert_string_equal(canonical, expected);
    assert_string_equal(again, expected);
}

TEST(numbers_take_their_ecmascript_form)
{
    assert_canonical(
        "[-0.0, 4.50, 2e-3, 1e-6, 1e-7, 1e20, 1e21, 1e23, 333333333.33333329, 9007199254740992]",
        "[0,4.5,0.002,0.000001,1e-7,100000000000000000000,1e+21,1e+23,333333333.3333333,9007199254740992]");
    assert_canonical("[5e-324, -1.7976931348623157e308, 5.9604644775390625e-8]",
                     "[5e-324,-1.7976931348623157e+308,5.960464477539063e-8]");
}

TEST(keys_sort_by_utf16_units_and_strings_escape_the_least)
{
    assert_canonical(
        "{\"\\ufb33\": 1, \"\\ud83d\\ude00\": 2, \"\\u20ac\": 3, \"b\": \"\\u000f\\n\\/\\\"\", \"\": null}",
        "{\"\":null,\"b\":\"\\u000f\\n/\\\"\",\"\xe2\x82\xac\":3,\"\xf0\x9f\x98\x80\":2,\"\xef\xac\xb3\":1}");
}

TEST(parsing_is_strict_and_never_quotes_the_input)
{
    const char *const bad[] = {"{\"a\": 1, \"a\": 2}", "\"\\u0000\"", "{\"a\": hunter}", "", "[1] 2"};

    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        struct error err = {0};
        assert_null(parse(bad[i], &err));
        assert_string_equal(err.code, "malformed_json");
        assert_null(strstr(err.message, "hunter"));
    }
}

TEST(what_is_nearly_json_is_told_how_to_become_it)
{
    static const char *const cases[][2] = {
        {"{\n  // a note\n}", "no comments"},
        {"```json\n{}\n```", "code fence"},
        {"{'a': 1}", "double quotes"},
        {"{\"a\": [1,\r\n]}", "Remove the comma"},
        {"{\"a\": 1, }", "Remove the comma"},
        {" \n", "is empty"},
        {"", "is empty"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error err = {0};
        assert_null(parse(cases[i][0], &err));
        if (!strstr(err.message, cases[i][1]))
            fail_msg("%s", err.message);
    }
}

TEST(nesting_is_bounded)
{
    for (size_t depth = DOCUMENT_MAX_DEPTH; depth <= DOCUMENT_MAX_DEPTH + 1; depth++) {
        char text[256] = "";
        struct error err = {0};
        memset(text, '[', depth);
        memset(text + depth, ']', depth);
        json_auto_t *value = parse(text, &err);
        assert_int_equal(value != NULL, depth == DOCUMENT_MAX_DEPTH);
    }
}

TEST(an_integer_that_would_change_is_refused)
{
    struct error err = {0};
    json_auto_t *value = parse("{\"a/b\": [9007199254740992, 9007199254740993]}", &err);

    assert_false(document_require_exact(value, &err));
    assert_string_equal(err.pointer, "/a~1b/1");
}

TEST(fields_are_refused_with_their_pointer)
{
    const char *const cases[][2] = {
        {"{\"nmae\": \"a\"}", "/x/nmae"},
        {"{}", "/x/name"},
        {"{\"name\": \"a\", \"size\": 1.5}", "/x/size"},
        {"{\"name\": \"abcd\"}", "/x/name"},
        {"[]", "/x"},
        {"{\"name\": \"a\", \"size\": 10}", "/x/size"},
    };
    const char *name;
    int64_t size;
    const struct field fields[] = {
        {"name", .text = &name, .required = true, .max = 3},
        {"size", .integer = &size, .max = 9},
        {0},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error err = {0};
        json_auto_t *value = parse(cases[i][0], &err);
        assert_false(fields_read(value, "/x", fields, &err));
        assert_string_equal(err.pointer, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_take_their_ecmascript_form),
        cmocka_unit_test(keys_sort_by_utf16_units_and_strings_escape_the_least),
        cmocka_unit_test(parsing_is_strict_and_never_quotes_the_input),
        cmocka_unit_test(what_is_nearly_json_is_told_how_to_become_it),
        cmocka_unit_test(nesting_is_bounded),
        cmocka_unit_test(an_integer_that_would_change_is_refused),
        cmocka_unit_test(fields_are_refused_with_their_pointer),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
