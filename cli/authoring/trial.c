#include "cli/authoring/trial.h"

#include "base/fd.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "check/check.h"
#include "check/default_checker.h"
#include "cli/authoring/shared.h"
#include "cli/authoring/tree.h"
#include "cli/output.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

struct trial {
    const struct bench *bench;
    const struct sample *sample;
    struct default_report screening;
    struct material material;
    struct process stand_in; /* with pid 0 where there is none */
    char address[32];        /* the stand-in's */
    struct entry entry;
    json_t *config;
    json_t *problems;
    json_t *runs;
};

static void trial_free(struct trial *trial)
{
    if (trial->stand_in.pid) {
        process_signal(&trial->stand_in, SIGKILL);
        process_wait(&trial->stand_in);
    }
    fd_close(&trial->material.directory);
    fd_close(&trial->material.manifest);
    default_report_free(&trial->screening);
    entry_free(&trial->entry);
    json_decref(trial->config);
    json_decref(trial->problems);
    json_decref(trial->runs);
}

static int open_archive(const struct trial *trial, struct error *err)
{
    const struct sample *sample = trial->sample;
    AUTO_TREE struct tree *tree = tree_new();
    AUTO_CLOSE int fd = sample->zipped
                            ? open(sample->files, O_RDONLY | O_CLOEXEC)
                            : openat(trial->bench->scratch, random_name().text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

    if (fd < 0)
        error_system(err, "open the ZIP of %s", sample->files);
    else if (sample->zipped || (tree_copy(tree, "/", sample->files, err) && tree_write(tree, TREE_ZIP, fd, err)))
        return fd_take(&fd);
    return -1;
}

static bool screen(struct trial *trial, struct error *err)
{
    const struct bench *bench = trial->bench;
    struct material *material = &trial->material;
    AUTO_CLOSE int archive = open_archive(trial, err);

    if (archive < 0)
        return false;
    if (mkdirat(bench->scratch, material->name.text, 0755) != 0
        || (material->directory = path_open(bench->scratch, material->name.text, PATH_BENEATH, O_DIRECTORY, 0)) < 0
        || fchmod(material->directory, 0755) != 0)
        return error_system(err, "make a folder for the sample");

    const struct default_check check = {bench->settings, archive, material->directory, .cancel = bench->cancel};
    return default_checker_run(&check, &trial->screening, err);
}

static bool describe_material(struct trial *trial, struct error *err)
{
    const struct default_report *report = &trial->screening;

    trial->material.archive_digest = report->archive_digest;
    trial->material.archive_size = report->archive_size;
    trial->material.manifest_digest = report->manifest_digest;
    trial->material.common_root = report->common_root;
    trial->material.manifest = fd_from_bytes(report->manifest.data, report->manifest.size, err);
    return trial->material.manifest >= 0;
}

/* The stand-in is handed a socket that already listens, so there is no port to agree on and no start to wait for. */
static bool start_stand_in(struct trial *trial, struct error *err)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    AUTO_CLOSE int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);

    if (listener < 0
        || bind(listener, (struct sockaddr *)&address, sizeof(address)) != 0
        || listen(listener, SOMAXCONN) != 0
        || getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof(address)}) != 0)
        return error_system(err, "listen on loopback");
    snprintf(trial->address, sizeof(trial->address), "127.0.0.1:%d", ntohs(address.sin_port));
    return start_in_folder(trial->bench->suite->folder, trial->sample->stand_in, listener, &trial->stand_in, err);
}

static json_t *config_with_address(const json_t *config, const char *address)
{
    AUTO_FREE char *text = document_compact(config);
    AUTO_FREE char *filled = *address ? replace_all(text, STAND_IN_PLACEHOLDER, address) : xstrdup(text);

    return json_loads(filled, 0, NULL);
}

/* A stand-in takes the place of every destination, so that such a sample can reach nothing else. */
static bool compose(struct trial *trial, struct error *err)
{
    const struct bench *bench = trial->bench;
    json_auto_t *entry = json_deep_copy(bench->suite->entry.document);

    if (json_array_size(trial->sample->stand_in) > 0 && !start_stand_in(trial, err))
        return false;
    if (*trial->address)
        json_object_set_new(json_object_get(entry, "needs"), "egress", json_pack("[s]", trial->address));
    json_object_set_new(entry, "image", json_string(image_source_image(bench->image)->pinned.text));
    trial->config = config_with_address(trial->sample->config, trial->address);
    return entry_parse(entry, &trial->entry, err)
           && settings_set(bench->settings, "allowed_egress", *trial->address ? trial->address : bench->allowed_egress,
                           err);
}

/* The ids are new on every run, so a result that depends on them shows as not deterministic. */
static json_t *new_subject(enum phase phase)
{
    json_t *subject = json_pack("{s:s, s:s, s:s}", "project", "test", "task_id", random_name().text, "attempt_id",
                                random_name().text);

    if (phase == PHASE_POST_SUBMIT)
        json_object_update_new(subject, json_pack("{s:s, s:s, s:i}", "submission_id", random_name().text,
                                                  "evaluation_id", random_name().text, "lease", 1));
    return subject;
}

static json_t *run_to_json(const struct check_report *report)
{
    AUTO_FREE char *log = text_from_bytes(buffer_text(&report->log), report->log.size);
    json_t *failure = report->result ? NULL
                                     : json_pack("{s:s, s:s}", "code", failure_code(report->failure), "message",
                                                 report->detail.message);

    return json_pack("{s:s, s:O?, s:o?, s:s?, s:s?, s:O?, s:{s:I, s:I, s:I}, s:s}", "outcome",
                     outcome_names[report->outcome], "result", report->result, "failure", failure, "isolation",
                     report->isolation, "network", report->network, "egress", report->egress, "usage", "wall_ms",
                     (json_int_t)report->usage.wall_ms, "cpu_ms", (json_int_t)report->usage.cpu_ms, "peak_memory_bytes",
                     (json_int_t)report->usage.peak_memory_bytes, "log", log);
}

static bool run_once(struct trial *trial, struct error *err)
{
    const struct bench *bench = trial->bench;
    const struct hex_name run_id = random_name();
    json_auto_t *subject = new_subject(trial->entry.phase);
    json_auto_t *packet = json_pack("{s:s?, s:s?}", "summary", trial->sample->summary, "attestation",
                                    trial->sample->attestation);
    const struct check check = {
        .settings = bench->settings,
        .run_id = run_id.text,
        .entry = &trial->entry,
        .image_digest = image_source_image(bench->image)->image_digest,
        .policy_digest = bench->suite->policy_digest,
        .subject = subject,
        .config = trial->config,
        .input = trial->sample->input,
        .packet = packet,
        .material = &trial->material,
        .blobs = {image_source_blob, bench->image},
        .cancel = bench->cancel,
    };
    AUTO(check_report_free) struct check_report report;

    check_run(&check, &report);
    check_settle(&report);
    if (report.failure == FAILURE_RUNNER_UNAVAILABLE || report.failure == FAILURE_CANCELLED)
        return error_raise(err, ERROR_UNAVAILABLE, failure_code(report.failure), "%s", report.detail.message);
    json_array_append_new(trial->runs, run_to_json(&report));
    return true;
}

const char *trial_outcome(const json_t *run)
{
    return text_or(document_text(json_object_get(run, "failure"), "code"), document_text(run, "outcome"));
}

static void note_missing(json_t *problems, const json_t *codes, const json_t *among, const char *what)
{
    for (size_t i = 0; i < json_array_size(codes); i++)
        if (!texts_hold(among, texts_at(codes, i)))
            json_array_append_new(problems, json_sprintf("The finding %s %s.", texts_at(codes, i), what));
}

static void compare_with_sample(struct trial *trial, const json_t *run)
{
    const json_t *findings = json_object_get(json_object_get(run, "result"), "findings");
    json_auto_t *codes = json_array();

    if (!text_equal(trial_outcome(run), trial->sample->outcome))
        json_array_append_new(trial->problems, json_sprintf("Expected %s, and got %s.", trial->sample->outcome,
                                                            trial_outcome(run)));
    for (size_t i = 0; i < json_array_size(findings); i++)
        texts_add(codes, document_text(json_array_get(findings, i), "code"));
    if (findings && trial->sample->codes) {
        note_missing(trial->problems, trial->sample->codes, codes, "was expected, and did not come");
        note_missing(trial->problems, codes, trial->sample->codes, "came, and was not expected");
    }
}

static const char *difference_between(const json_t *first, const json_t *later)
{
    static const char *const parts[] = {"findings", "data"};

    if (!text_equal(trial_outcome(first), trial_outcome(later)))
        return "outcome";
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const json_t *before = json_object_get(json_object_get(first, "result"), parts[i]);
        const json_t *after = json_object_get(json_object_get(later, "result"), parts[i]);

        if ((before || after) && !json_equal(before, after))
            return parts[i];
    }
    return NULL;
}

/* Stops at the first problem: a checker that hangs need not do so twice. */
static bool run_all(struct trial *trial, struct error *err)
{
    if (!run_once(trial, err))
        return false;
    compare_with_sample(trial, json_array_get(trial->runs, 0));
    for (size_t i = 1; i < (size_t)trial->bench->runs && json_array_size(trial->problems) == 0; i++) {
        if (!run_once(trial, err))
            return false;

        const char *difference = difference_between(json_array_get(trial->runs, 0), json_array_get(trial->runs, i));
        if (difference)
            json_array_append_new(trial->problems,
                                  json_sprintf("The checker is not deterministic: run %zu differs in its %s. Look for "
                                               "times, random values, ids and unordered sets.",
                                               i + 1, difference));
    }
    return true;
}

json_t *trial_hold(const struct bench *bench, const struct sample *sample, struct error *err)
{
    AUTO(trial_free) struct trial trial = {
        .bench = bench,
        .sample = sample,
        .material = {.name = random_name(), .directory = -1, .manifest = -1},
        .problems = json_array(),
        .runs = json_array(),
    };

    if (!screen(&trial, err))
        return NULL;
    if (!trial.screening.passed)
        json_array_append_new(trial.problems, json_string("The default checker rejects it, so no image would see it."));
    else if (!describe_material(&trial, err) || !compose(&trial, err) || !run_all(&trial, err))
        return NULL;
    return json_pack("{s:s, s:b, s:O, s:O, s:O}", "name", sample->name, "ok", json_array_size(trial.problems) == 0,
                     "problems", trial.problems, "default_findings", trial.screening.findings, "runs", trial.runs);
}
