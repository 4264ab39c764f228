#include "check/default_checker.h"

#include "base/fd.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "default-checker/protocol.h"
#include "formats/failure.h"
#include "formats/fields.h"
#include "formats/finding.h"
#include "formats/manifest.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_LOG_SIZE = 512,
    MAX_RECORD_OVERHEAD = 256,
};

/* One run of the checker. */
struct call {
    const struct settings *settings;
    enum default_checker_mode mode;
    int input;
    int directory;
    int cancel;
    json_t *request;

    struct digest build;
    json_t *answer;
    struct buffer output;
    char *records; /* what follows the answer in the output */
};

static void call_free(struct call *call)
{
    json_decref(call->request);
    json_decref(call->answer);
    buffer_free(&call->output);
}

/* An archive that has passed is extracted under the widest limits, whatever has been configured since. */
static json_t *limits_to_json(const struct settings *settings, bool is_widest)
{
    json_t *limits = json_object();

#define X(name, most) json_object_set_new(limits, #name, json_integer(is_widest ? (most) : settings->name));
    DEFAULT_CHECKER_LIMITS(X)
#undef X
    return limits;
}

const char *default_checker_version(void)
{
    return DEFAULT_CHECKER_VERSION;
}

struct digest default_checker_rules(const struct settings *settings)
{
    json_auto_t *rules = json_pack("{s:s, s:o, s:s}", "version", DEFAULT_CHECKER_VERSION, "limits",
                                   limits_to_json(settings, false), "legacy_code_page", settings->legacy_code_page);

    return document_digest(rules);
}

static struct call call_new(const struct settings *settings, enum default_checker_mode mode, int input)
{
    json_t *request = json_pack("{s:s, s:i, s:I, s:o, s:s}", "mode", DEFAULT_CHECKER_MODES[mode], "parent", getpid(),
                                "cpu_seconds", (json_int_t)settings->default_checker_timeout / 1000 + 1, "limits",
                                limits_to_json(settings, mode == MODE_EXTRACT), "legacy_code_page",
                                settings->legacy_code_page);

    return (struct call){settings, mode, input, .directory = -1, .cancel = -1, .request = request};
}

/* The digest is kept for as long as the file stays the same. */
static bool digest_program(const char *path, struct digest *digest, struct error *err)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct stat known;
    static struct digest known_digest;
    AUTO_CLOSE int fd = open(path, O_RDONLY | O_CLOEXEC);
    struct stat now;
    uint64_t size;

    if (fd < 0 || fstat(fd, &now) < 0)
        return error_system(err, "open %s, which must be installed beside this program", path);
    pthread_mutex_lock(&lock);

    bool is_known = (now.st_dev == known.st_dev
                     && now.st_ino == known.st_ino
                     && now.st_ctim.tv_sec == known.st_ctim.tv_sec
                     && now.st_ctim.tv_nsec == known.st_ctim.tv_nsec)
                    || digest_of_file(fd, &known_digest, &size, err);
    if (is_known)
        known = now;
    *digest = known_digest;
    pthread_mutex_unlock(&lock);
    return is_known;
}

static bool judge_ending(const struct process_exchange *exchange, struct error *err)
{
    static const struct {
        enum failure failure;
        const char *what;
    } endings[] = {
        [PROCESS_TIMED_OUT] = {FAILURE_DEADLINE_EXCEEDED, "ran past default_checker_timeout"},
        [PROCESS_CANCELLED] = {FAILURE_CANCELLED, "was cancelled"},
        [PROCESS_OUTPUT_TOO_LARGE] = {FAILURE_OUTPUT_TOO_LARGE, "wrote too much"},
    };

    if (exchange->ending != PROCESS_ENDED) {
        error_set(err, "the default checker %s", endings[exchange->ending].what);
        return failure_mark(err, endings[exchange->ending].failure);
    }
    if (exchange->status == 0)
        return true;

    AUTO_FREE char *log = text_printable(buffer_text(&exchange->log));
    error_set(err, "the default checker %s%s%s", process_describe(exchange->status).text, *log ? ": " : "", log);
    return failure_mark(err, FAILURE_CHECKER_CRASHED);
}

static bool refuse_answer(struct error *err)
{
    error_recast(err, ERROR_INTERNAL, "internal");
    error_context(err, "read the default checker's answer");
    return failure_mark(err, FAILURE_INVALID_OUTPUT);
}

static bool parse_answer(struct call *call, struct error *err)
{
    char *end = call->output.size ? memchr(call->output.data, '\n', call->output.size) : NULL;

    if (!end || end - call->output.data > DEFAULT_CHECKER_MAX_LINE)
        return error_set(err, "it has no first line") || refuse_answer(err);
    call->records = end + 1;
    call->answer = document_parse(call->output.data, (size_t)(end - call->output.data), err);
    if (!call->answer)
        return refuse_answer(err);
    if (!text_equal(document_text(call->answer, "version"), DEFAULT_CHECKER_VERSION))
        return error_set(err, "the installed " DEFAULT_CHECKER_PROGRAM " is not version " DEFAULT_CHECKER_VERSION
                              "; install all of Checkpost's programs from one build")
               || failure_mark(err, FAILURE_RUNNER_UNAVAILABLE);

    const char *code = document_text(call->answer, "failure");
    const char *message = document_text(call->answer, "message");
    if (!code)
        return true;
    error_set(err, "%s", message ? message : code);
    return failure_mark(err, failure_from_code(code) ? failure_from_code(code) : FAILURE_INVALID_OUTPUT);
}

static size_t max_manifest_size(const struct call *call)
{
    const json_t *limits = json_object_get(call->request, "limits");

    return (size_t)(2 * document_integer(limits, "max_total_path_size")
                    + MAX_RECORD_OVERHEAD * (document_integer(limits, "max_archive_entries") + 64));
}

static bool call_run(struct call *call, struct error *err)
{
    AUTO_FREE char *program = process_sibling(DEFAULT_CHECKER_PROGRAM, err);

    if (!program || (call->mode != MODE_SCREEN && !digest_program(program, &call->build, err)))
        return failure_mark(err, FAILURE_RUNNER_UNAVAILABLE);
    json_object_set_new(call->request, "has_directory", json_boolean(call->directory >= 0));

    AUTO_FREE char *request = document_compact(call->request);
    const int descriptors[] = {call->input, call->directory};
    struct process_spec spec = {(const char *const[]){program, NULL}, NULL, descriptors, call->directory < 0 ? 1 : 2};
    struct process_exchange exchange = {
        .input = request,
        .input_size = strlen(request),
        .timeout_ms = call->settings->default_checker_timeout,
        .cancel = call->cancel,
        .output = BUFFER(DEFAULT_CHECKER_MAX_LINE + max_manifest_size(call)),
        .log = BUFFER(MAX_LOG_SIZE),
    };
    bool has_ended = (process_run(&spec, &exchange, err) || failure_mark(err, FAILURE_RUNNER_UNAVAILABLE))
                     && judge_ending(&exchange, err);

    call->output = exchange.output;
    buffer_free(&exchange.log);
    return has_ended && parse_answer(call, err);
}

/* Reads "DIGEST x|- SIZE PATH", and moves to the next line. */
static bool parse_record(char **cursor, struct manifest_file *file, struct error *err)
{
    char *rest = strsep(cursor, "\n");
    const char *digest = strsep(&rest, " ");
    const char *mode = strsep(&rest, " ");
    const char *size = strsep(&rest, " ");
    int64_t number;

    if (!*cursor || !rest || !digest_parse(digest, &file->digest) || !text_parse_number(size, &number))
        return error_set(err, "a file's record is malformed");
    file->path = rest;
    file->size = (uint64_t)number;
    file->executable = text_equal(mode, "x");
    return true;
}

static bool read_manifest(struct call *call, struct default_report *report, struct error *err)
{
    AUTO_MANIFEST_WRITER struct manifest_writer writer;

    report->manifest = BUFFER(max_manifest_size(call));
    manifest_start(&writer, &report->manifest);
    for (char *cursor = call->records; *cursor; report->file_count++) {
        struct manifest_file file;
        if (!parse_record(&cursor, &file, err) || !manifest_add(&writer, &file, err))
            return false;
        report->material_size += file.size;
    }
    report->manifest_digest = manifest_finish(&writer, &report->common_root);
    return ((int64_t)report->file_count == document_integer(call->answer, "file_count") && !report->manifest.overflowed)
           || error_set(err, "the manifest is incomplete");
}

static bool has_code(const json_t *findings, const char *code)
{
    for (size_t i = 0; i < json_array_size(findings); i++)
        if (text_equal(document_text(json_array_get(findings, i), "code"), code))
            return true;
    return false;
}

/* `last` is the answer of the history scan, if there was one. */
static bool read_report(struct call *call, const json_t *last, struct default_report *report, struct error *err)
{
    int64_t size = 0;
    bool has_material = false;
    bool has_error = false;
    json_t *findings = NULL;
    const struct field fields[] = {
        {"archive_digest", .digest = &report->archive_digest},
        {"archive_size", .integer = &size, .required = true},
        {"has_material", .flag = &has_material, .required = true},
        {"has_legacy_names", .flag = &report->has_legacy_names},
        {"findings", .array = &findings, .required = true},
        {0},
    };

    if (!fields_pick(last, "", fields, err) || !findings_validate(findings, "/findings", &has_error, err))
        return false;
    if (has_material ? !digest_is_set(&report->archive_digest) : !has_error)
        return error_set(err, "it contradicts itself");
    report->passed = !has_error;
    report->identity_mismatch = has_code(findings, "identity.mismatch");
    TEXT_COPY(report->version, DEFAULT_CHECKER_VERSION);
    report->build = call->build;
    report->archive_size = (uint64_t)size;
    report->findings = json_incref(findings);
    return !has_material || read_manifest(call, report, err);
}

static struct call call_for(const struct default_check *check, enum default_checker_mode mode)
{
    struct call call = call_new(check->settings, mode, check->archive);

    call.directory = check->directory;
    call.cancel = check->cancel;
    json_object_update_new(call.request,
                           json_pack("{s:s?, s:s?, s:b, s:b}", "expected_archive",
                                     digest_or_null(&check->expected_archive), "previous_manifest",
                                     digest_or_null(&check->previous_manifest), "summary_missing",
                                     check->summary_missing, "attestation_missing", check->attestation_missing));
    return call;
}

static bool run_in_scratch(const struct default_check *check, struct default_report *report, struct error *err)
{
    const char *parent = getenv("TMPDIR");
    AUTO_FREE char *path = xasprintf("%s/checkpost-history-XXXXXX", text_is_blank(parent) ? "/tmp" : parent);
    struct default_check in_scratch = *check;
    struct error ignored = {0};

    if (!mkdtemp(path))
        return error_system(err, "make %s for the Git history", path) || failure_mark(err, FAILURE_CAPACITY_EXCEEDED);

    AUTO_CLOSE int directory = in_scratch.directory = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool is_done = directory >= 0 ? default_checker_run(&in_scratch, report, err) : error_system(err, "open %s", path);
    path_remove(AT_FDCWD, path, &ignored);
    return is_done;
}

static bool run_check(const struct default_check *check, struct default_report *report, struct error *err)
{
    AUTO(call_free) struct call call =
        call_for(check, digest_is_set(&check->known_manifest) ? MODE_EXTRACT : MODE_CHECK);
    AUTO(call_free) struct call history = {0};

    if (!call_run(&call, err))
        return false;
    if (check->directory < 0 && json_is_true(json_object_get(call.answer, "needs_directory")))
        return run_in_scratch(check, report, err);
    if (json_object_get(call.answer, "histories")) {
        history = call_for(check, MODE_HISTORY);
        json_object_set(history.request, "earlier", call.answer);
        if (!call_run(&history, err))
            return false;
    }
    return read_report(&call, history.answer ? history.answer : call.answer, report, err) || refuse_answer(err);
}

/* What a refusal removes must be only what the checker wrote. */
static bool require_empty(int directory, struct error *err)
{
    AUTO_LISTING DIR *listing = listing_open(directory, ".", err);

    return listing && (!listing_next(listing) || error_set(err, "the directory for the material is not empty"));
}

/* The setting may have changed since the archive passed, or be another on this node. */
static bool try_other_code_pages(const struct default_check *check, struct default_report *report, struct error *err)
{
    AUTO_FREE char *pages = xstrdup(settings_range("legacy_code_page"));
    struct settings settings = *check->settings;
    struct default_check other = *check;

    other.settings = &settings;
    for (char *rest = pages; !digest_equal(&report->manifest_digest, &check->known_manifest)
                             && (settings.legacy_code_page = strsep(&rest, "|"));) {
        default_report_free(report);
        if ((check->directory >= 0 && !path_remove_contents(check->directory, err)) || !run_check(&other, report, err))
            return false;
    }
    return true;
}

bool default_checker_run(const struct default_check *check, struct default_report *report, struct error *err)
{
    AUTO_DEFAULT_REPORT struct default_report result = {0};
    struct error ignored = {0};

    if (check->directory >= 0 && !require_empty(check->directory, err))
        return failure_mark(err, FAILURE_RUNNER_UNAVAILABLE);

    bool is_done = run_check(check, &result, err);
    if (is_done && result.has_legacy_names && !result.identity_mismatch && digest_is_set(&check->known_manifest))
        is_done = try_other_code_pages(check, &result, err);
    if (check->directory >= 0 && !(is_done && digest_is_set(&result.manifest_digest))
        && !path_remove_contents(check->directory, is_done ? err : &ignored))
        return is_done && failure_mark(err, FAILURE_RUNNER_UNAVAILABLE);
    if (is_done) {
        *report = result;
        result = (struct default_report){0};
    }
    return is_done;
}

void default_report_free(struct default_report *report)
{
    json_decref(report->findings);
    free(report->common_root);
    buffer_free(&report->manifest);
    *report = (struct default_report){0};
}

/* A document's texts, one after the other, each starting on a new line. */
struct flattening {
    struct buffer text;
    int64_t lines;
    int64_t wanted_line; /* or 0 */
    struct pointer found;
};

static void flatten_text(struct flattening *flat, const char *text, const char *pointer)
{
    if (!*text)
        return;
    if (flat->lines < flat->wanted_line)
        TEXT_COPY(flat->found.text, pointer);
    buffer_append_text(&flat->text, text);
    buffer_append_text(&flat->text, "\n");
    for (const char *at = text; at; at = strchr(at + 1, '\n'))
        flat->lines += 1 + (at == text && *at == '\n');
}

/* A key is placed at its object, so that the pointer to a secret never spells it. */
static void flatten(struct flattening *flat, const json_t *value, const char *pointer)
{
    const char *key;
    json_t *item;
    size_t index;

    if (json_is_string(value))
        flatten_text(flat, json_string_value(value), pointer);
    json_array_foreach (value, index, item)
        flatten(flat, item, flat->wanted_line ? pointer_to_index(pointer, index).text : pointer);
    json_object_foreach ((json_t *)value, key, item) {
        flatten_text(flat, key, pointer);
        flatten(flat, item, flat->wanted_line ? pointer_to_key(pointer, key).text : pointer);
    }
}

/* Gives the findings, which the caller releases, or NULL. */
static json_t *screen_text(const struct settings *settings, const struct buffer *text, struct error *err)
{
    AUTO_CLOSE int input = fd_from_bytes(buffer_text(text), text->size, err);
    AUTO(call_free) struct call call = call_new(settings, MODE_SCREEN, input);
    bool has_error;

    if (input < 0 ? !failure_mark(err, FAILURE_RUNNER_UNAVAILABLE) : !call_run(&call, err))
        return NULL;

    json_t *findings = json_object_get(call.answer, "findings");
    return findings_validate(findings, "/findings", &has_error, err) || refuse_answer(err) ? json_incref(findings)
                                                                                           : NULL;
}

static const json_t *first_secret(const json_t *findings)
{
    const json_t *first = NULL;

    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        if (text_equal(document_text(finding, "level"), level_names[LEVEL_ERROR])
            && (!first || document_integer(finding, "line") < document_integer(first, "line")))
            first = finding;
    }
    return first;
}

static bool refuse_secret(const json_t *document, const char *pointer, const json_t *finding, struct error *err)
{
    struct flattening flat = {.text = BUFFER(0), .wanted_line = document_integer(finding, "line")};
    const char *message = document_text(finding, "message");
    const char *predicate = strstr(message, "holds ");

    flatten(&flat, document, pointer);
    buffer_free(&flat.text);
    error_raise(err, ERROR_INVALID, "secret_detected",
                "%s %s. It was not stored. Revoke the credential, and send the request again without it.",
                *flat.found.text ? flat.found.text : "The document", predicate ? predicate : "holds a secret");
    TEXT_COPY(err->pointer, flat.found.text);
    return false;
}

bool default_checker_screen(const struct settings *settings, const json_t *document, const char *pointer,
                            struct error *err)
{
    struct flattening flat = {.text = BUFFER(SIZE_MAX / 2)};

    flatten(&flat, document, pointer);

    AUTO_BUFFER struct buffer text = flat.text;
    if (text.size < DEFAULT_CHECKER_MIN_SECRET)
        return true;

    json_auto_t *findings = screen_text(settings, &text, err);
    const json_t *secret = first_secret(findings);
    return findings && (!secret || refuse_secret(document, pointer, secret, err));
}

bool default_checker_probe(const struct settings *settings, struct error *err)
{
    static const char empty_zip[22] = "PK\5\6";
    AUTO_CLOSE int archive = fd_from_bytes(empty_zip, sizeof(empty_zip), err);
    AUTO_DEFAULT_REPORT struct default_report report = {0};
    struct default_check check = {.settings = settings, .archive = archive, .directory = -1, .cancel = -1};

    return archive >= 0
           && default_checker_run(&check, &report, err)
           && (report.passed || error_set(err, "the default checker refuses an empty ZIP"));
}
