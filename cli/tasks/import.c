/* checkpost task import. The whole file is read before the first task is made, so a mistake in it creates nothing. */
#include "base/fd.h"
#include "base/text.h"
#include "cli/tasks/batch.h"
#include "cli/tasks/task.h"
#include "cli/tasks/task_file.h"

#include <fcntl.h>
#include <unistd.h>

static json_t *read_rows(const struct invocation *call, struct error *err)
{
    const char *path = call->operands[1];
    AUTO_BUFFER struct buffer contents = BUFFER(TASK_FILE_MAX_SIZE);
    json_auto_t *notes = json_array();
    const struct task_file_options options = {option_text(call, "encoding"), option_list(call, "ignore-column"), notes};

    if (!(text_equal(path, "-") ? fd_read_all(STDIN_FILENO, &contents, err)
                                : file_read(AT_FDCWD, path, &contents, err))) {
        error_recast(err, ERROR_INVALID, "unreadable_file");
        return NULL;
    }

    json_t *rows = task_file_parse(&contents, &options, err);
    if (!rows)
        error_raise(err, err->kind, err->code, "%s: %s No task was created.", path, err->message);
    for (size_t i = 0; rows && i < json_array_size(notes); i++)
        output_note("note: %s", json_string_value(json_array_get(notes, i)));
    return rows;
}

static bool import_row(struct batch *batch, const json_t *row, struct error *err)
{
    json_t *fields = json_object_get(row, "task");
    json_auto_t *item = json_pack("{s:O}", "line", json_object_get(row, "line"));

    json_object_update(item, fields);
    if (option_flag(batch->call, "dry-run")) {
        batch_record(batch, item, "read", NULL);
        return true;
    }

    const struct route path = route("/v1/projects/%s/tasks", batch->call->operands[0]);
    json_auto_t *task = client_post(batch->client, path.text, fields, err);
    if (!task) {
        /* What was refused may be a secret, which should not reach a log by way of this report. */
        json_auto_t *place = json_pack("{s:O}", "line", json_object_get(row, "line"));
        return batch_record_refusal(batch, error_is(err, "secret_detected") ? place : item, err);
    }
    json_object_set(item, "task_id", json_object_get(task, "id"));
    batch_record(batch, item, client_created(batch->client) ? "created" : "existing", NULL);
    return true;
}

static bool find_project(const struct batch *batch, struct error *err)
{
    json_auto_t *project = client_get(batch->client, route("/v1/projects/%s", batch->call->operands[0]).text, err);

    return project != NULL;
}

bool task_import(struct invocation *call, struct error *err)
{
    AUTO_BATCH struct batch batch = batch_start(call, "Importing");
    json_auto_t *rows = read_rows(call, err);

    if (!rows || (!option_flag(call, "dry-run") && !find_project(&batch, err)))
        return false;
    batch.progress.total = json_array_size(rows);
    for (size_t i = 0; i < json_array_size(rows) && import_row(&batch, json_array_get(rows, i), err);)
        i++;
    return batch_finish(&batch, err);
}
