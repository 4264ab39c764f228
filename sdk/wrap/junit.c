/* JUnit XML. The cases are counted, and the totals that suites claim are only held against them. */
#include "report.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEPTH = 64,
    MAX_DETAIL = 2048,
};

struct reader {
    struct report *report;
    XML_Parser parser;
    int depth;
    int case_depth;    /* of the open testcase, or 0 */
    int problem_depth; /* of its first failure or error while that is open, or 0 */
    bool claims_failure;

    struct test_case {
        const char *code; /* NULL unless it failed */
        bool skipped;
        bool status_failed;
        char name[1024];
        char class_name[1024];
        char file[2048];
        int64_t line;
        char message[1024];
        char detail[MAX_DETAIL + 1]; /* the end of the failure's text, where the cause usually stands */
    } test;
};

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return "";
}

#define COPY_ATTRIBUTE(array, attributes, name) snprintf(array, sizeof(array), "%s", attribute(attributes, name))

static void stop(struct reader *reader, const char *why)
{
    report_reject(reader->report, "its JUnit report %s", why);
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool is_among(const char *word, const char *const *words)
{
    while (*words && strcmp(word, *words) != 0)
        words++;
    return *words;
}

/* CTest, GoogleTest and others give an outcome as the case's status, not always with an element to match. */
static void start_case(struct reader *reader, const char **attributes)
{
    static const char *const not_run[] = {"notrun", "disabled", "skipped", NULL};
    static const char *const failed[] = {"fail", "failed", "failure", "error", NULL};

    reader->case_depth = reader->depth;
    reader->test = (struct test_case){.line = strtoll(attribute(attributes, "line"), NULL, 10)};
    reader->test.skipped = is_among(attribute(attributes, "status"), not_run);
    reader->test.status_failed = is_among(attribute(attributes, "status"), failed);
    COPY_ATTRIBUTE(reader->test.name, attributes, "name");
    COPY_ATTRIBUTE(reader->test.class_name, attributes, "classname");
    COPY_ATTRIBUTE(reader->test.file, attributes, "file");
}

static void start_element(void *context, const char *name, const char **attributes)
{
    struct reader *reader = context;
    bool is_suite = strcmp(name, "testsuite") == 0 || strcmp(name, "testsuites") == 0;
    bool is_failure = strcmp(name, "failure") == 0;

    if (++reader->depth > MAX_DEPTH || (reader->depth == 1 && !is_suite)) {
        stop(reader, reader->depth == 1 ? "does not start with testsuites or testsuite" : "is nested too deeply");
    } else if (is_suite) {
        reader->claims_failure |= strtol(attribute(attributes, "failures"), NULL, 10) > 0
                                  || strtol(attribute(attributes, "errors"), NULL, 10) > 0;
    } else if (!reader->case_depth && strcmp(name, "testcase") == 0) {
        start_case(reader, attributes);
    } else if (is_failure || strcmp(name, "error") == 0) {
        /* Outside any case, it is the suite's own set-up that failed. */
        if (!reader->case_depth)
            start_case(reader, attributes);
        if (reader->test.code)
            return;
        reader->test.code = is_failure ? "tests.failed" : "tests.error";
        reader->problem_depth = reader->depth;
        COPY_ATTRIBUTE(reader->test.message, attributes, "message");
    } else if (strcmp(name, "skipped") == 0) {
        reader->test.skipped = true;
    }
}

static void add_text(void *context, const char *text, int size)
{
    struct reader *reader = context;
    char *detail = reader->test.detail;

    if (!reader->problem_depth)
        return;

    size_t added = size < MAX_DETAIL ? (size_t)size : MAX_DETAIL;
    size_t length = strlen(detail);
    size_t kept = length + added > MAX_DETAIL ? MAX_DETAIL - added : length;
    memmove(detail, detail + length - kept, kept);
    *(char *)mempcpy(detail + kept, text + size - added, added) = '\0';
}

/* Tracebacks have lines that start "PATH:LINE:". The last one in the material is nearest to the cause. */
static void locate_in_detail(const struct report *report, struct test_case *test)
{
    char path[sizeof(test->file)];

    for (const char *line = test->detail; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        size_t length = strcspn(line, ":\n");
        int64_t number = line[length] == ':' ? strtoll(line + length + 1, NULL, 10) : 0;

        snprintf(path, sizeof(path), "%.*s", (int)length, line);
        if (number > 0 && report_locate(report, path)) {
            memcpy(test->file, path, sizeof(path));
            test->line = number;
        }
    }
}

static void report_failure(struct report *report, struct test_case *test)
{
    const char *detail = test->detail + strspn(test->detail, " \n");
    bool message_says_enough = *test->message && strcmp(test->code, "tests.failed") == 0;
    const char *more = message_says_enough ? "" : detail;
    char *message = checkpost_format("%s%s%s failed%s%s%s%s", test->class_name, *test->class_name ? "." : "",
                                     *test->name ? test->name : "The suite", *test->message || *more ? ": " : ".",
                                     test->message, *test->message && *more ? "\n" : "", more);

    locate_in_detail(report, test);
    report->tests_failed++;
    report_add(report, (struct checkpost_finding){test->code, .path = test->file, .line = test->line}, message);
    free(message);
}

static void end_element(void *context, const char *name)
{
    struct reader *reader = context;

    (void)name;
    if (reader->depth == reader->problem_depth)
        reader->problem_depth = 0;
    if (reader->depth-- != reader->case_depth)
        return;
    reader->case_depth = 0;
    if (!reader->test.code && reader->test.status_failed)
        reader->test.code = "tests.failed";
    if (reader->test.code)
        report_failure(reader->report, &reader->test);
    else if (reader->test.skipped)
        reader->report->tests_skipped++;
    else
        reader->report->tests_passed++;
}

static void refuse_doctype(void *context, const char *name, const char *system, const char *public, int has_subset)
{
    (void)name, (void)system, (void)public, (void)has_subset;
    stop(context, "has a DOCTYPE");
}

void report_read_junit(struct report *report, char *text, size_t size)
{
    struct reader reader = {.report = report, .parser = checkpost_allocated(XML_ParserCreate(NULL))};

    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, add_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, refuse_doctype);
    if (XML_Parse(reader.parser, text, (int)size, XML_TRUE) != XML_STATUS_OK)
        report_reject(report, "its JUnit report is not XML: %s on line %lu",
                      XML_ErrorString(XML_GetErrorCode(reader.parser)), XML_GetCurrentLineNumber(reader.parser));
    if (reader.claims_failure && report->tests_failed == 0)
        report_reject(report, "its JUnit report counts failures and lists none");
    XML_ParserFree(reader.parser);
}
