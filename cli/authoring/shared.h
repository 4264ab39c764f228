/* The little that the commands for checkers' authors share. */
#pragma once

#include "base/process.h"

#include <jansson.h>

/* Says in which of the author's files a refusal was found. Returns false. */
bool error_in_file(struct error *err, const char *path);

/* For JSON arrays of strings, where NULL counts as empty. `texts_add` passes over one that is there already. */
const char *texts_at(const json_t *texts, size_t index);
bool texts_hold(const json_t *texts, const char *text);
void texts_add(json_t *texts, const char *text);
bool texts_require(const json_t *array, const char *pointer, struct error *err);

NEVER_NULL char *replace_all(const char *text, const char *old, const char *replacement);

/* Starts a command of the author's own, with their environment. What it prints goes to standard error. */
bool start_in_folder(const char *folder, const json_t *command, int input, struct process *process, struct error *err);
