#include "tests/unit/unit.h"

#include "base/fd.h"
#include "base/path.h"
#include "base/process.h"
#include "base/settings.h"
#include "base/text.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(a_buffer_keeps_what_fits)
{
    AUTO_BUFFER struct buffer buffer = BUFFER(5);

    assert_true(buffer_append_text(&buffer, "abc"));
    assert_false(buffer_printf(&buffer, "%d", 123));
    assert_string_equal(buffer_text(&buffer), "abc12");
    assert_true(buffer.overflowed);
}

TEST(printed_text_cannot_drive_a_terminal)
{
    AUTO_FREE char *printed = text_printable("a\x1b[2J\xc2\x9b\xff\xe2\x80\x8f\xc3\xa9\n");

    assert_string_equal(printed, "a\\x1b[2J\\u009b\\xff\\u200f\xc3\xa9\\x0a");
}

TEST(copying_never_splits_a_character)
{
    char out[4];

    assert_false(TEXT_COPY(out, "a\xe2\x82\xac"));
    assert_string_equal(out, "a");
}

TEST(files_decode_as_people_save_them)
{
    const struct {
        const char *bytes;
        size_t size;
    } forms[] = {
        {"\xef\xbb\xbf{\xf0\x9f\x98\x80", 8},
        {"\xff\xfe{\0\x3d\xd8\x00\xde", 8},
        {"\0{\xd8\x3d\xde\x00", 6},
    };

    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        AUTO_BUFFER struct buffer file = BUFFER(64);
        struct error err = {0};
        buffer_append(&file, forms[i].bytes, forms[i].size);
        assert_true(text_normalise_file(&file, &err));
        assert_string_equal(file.data, "{\xf0\x9f\x98\x80");
    }
}

TEST(a_fault_gains_context_and_a_refusal_does_not)
{
    struct error err = {0};

    error_set(&err, "disk");
    error_context(&err, "save %d", 1);
    assert_string_equal(err.message, "save 1: disk");
    error_raise(&err, ERROR_CONFLICT, "busy", "Wait.");
    error_context(&err, "save");
    assert_string_equal(err.message, "Wait.");
}

TEST(settings_take_units_and_name_what_is_wrong)
{
    AUTO_SETTINGS struct settings *settings = settings_new();
    struct error err = {0};

    assert_true(settings_set(settings, "max_upload_size", "3 MiB", &err));
    assert_int_equal(settings->max_upload_size, 3 << 20);
    assert_true(settings_set(settings, "allowed_egress", "a:1, b:2", &err));
    assert_string_equal(settings->allowed_egress[1], "b:2");
    assert_null(settings->allowed_egress[2]);
    assert_false(settings_set(settings, "max_upload_size", "1TiB", &err));
    assert_contains(err.message, "max_upload_size");
    assert_false(settings_set(settings, "log_level", "loud", &err));
    assert_contains(err.message, "debug|info");
    assert_false(settings_set(settings, "colour", "red", &err));
    assert_contains(err.message, "colour");
}

TEST(a_settings_file_may_have_comments_quotes_and_no_break_spaces)
{
    static const char text[] = "workers\u00a0= 7 # for two cores\nstore_dir = /a#b\t# a note\n"
                               "scratch_dir = \"/c # d\"  # it's \"quoted\"\nnode_name = # none\n";
    struct error err = {0};
    AUTO_CLOSE int file = fd_from_bytes(text, strlen(text), &err);
    AUTO_FREE char *path = xasprintf("/proc/self/fd/%d", file);
    AUTO_SETTINGS struct settings *settings = settings_load(path, SECRETS_ALL, &err);

    assert_string_equal(err.message, "");
    assert_int_equal(settings->workers, 7);
    assert_string_equal(settings->store_dir, "/a#b");
    assert_string_equal(settings->scratch_dir, "/c # d");
    assert_string_equal(settings->node_name, "");
}

TEST(removal_takes_any_depth_and_follows_no_link)
{
    char path[] = "/tmp/checkpost-unit-XXXXXX";
    AUTO_CLOSE int top = open(mkdtemp(path), O_RDONLY);
    AUTO_CLOSE int level = dup(top);
    AUTO_FREE char *kept = xasprintf("%s/kept", path);
    struct error err = {0};

    assert_int_equal(mkdir(kept, 0700), 0);
    assert_true(file_replace(top, "kept/file", "x", 1, 0600, &err));
    for (int depth = 0; depth < 3000; depth++) {
        AUTO_CLOSE int parent = level;
        assert_int_equal(mkdirat(parent, "d", 0700), 0);
        level = openat(parent, "d", O_RDONLY);
    }
    assert_int_equal(symlinkat(kept, level, "link"), 0);
    assert_int_equal(path_open(level, "link/file", PATH_BENEATH, O_RDONLY, 0), -1);
    assert_true(path_remove(top, "d", &err));
    assert_int_equal(faccessat(top, "d", F_OK, 0), -1);
    assert_int_equal(faccessat(top, "kept/file", F_OK, 0), 0);
    assert_true(path_remove(AT_FDCWD, path, &err));
}

static enum process_ending run(const char *const *arguments, int64_t timeout_ms, const char *expected)
{
    struct process_exchange exchange = {"hello", 5, timeout_ms, .cancel = -1, .output = BUFFER(6)};
    struct error err = {0};

    assert_true(process_run(&(struct process_spec){.arguments = arguments}, &exchange, &err));
    assert_string_equal(buffer_text(&exchange.output), expected);
    buffer_free(&exchange.output);
    return exchange.ending;
}

TEST(a_child_is_bounded_and_inherits_nothing)
{
    assert_int_equal(run((const char *[]){"cat", NULL}, 60000, "hello"), PROCESS_ENDED);
    assert_int_equal(run((const char *[]){"env", NULL}, 60000, ""), PROCESS_ENDED);
    assert_int_equal(run((const char *[]){"yes", NULL}, 60000, "y\ny\ny\n"), PROCESS_OUTPUT_TOO_LARGE);
    assert_int_equal(run((const char *[]){"sleep", "60", NULL}, 10, ""), PROCESS_TIMED_OUT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_keeps_what_fits),
        cmocka_unit_test(printed_text_cannot_drive_a_terminal),
        cmocka_unit_test(copying_never_splits_a_character),
        cmocka_unit_test(files_decode_as_people_save_them),
        cmocka_unit_test(a_fault_gains_context_and_a_refusal_does_not),
        cmocka_unit_test(settings_take_units_and_name_what_is_wrong),
        cmocka_unit_test(a_settings_file_may_have_comments_quotes_and_no_break_spaces),
        cmocka_unit_test(removal_takes_any_depth_and_follows_no_link),
        cmocka_unit_test(a_child_is_bounded_and_inherits_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
