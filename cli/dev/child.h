/* The programs that dev starts: each under its own account, and none of them able to outlive it. */
#pragma once

#include "base/process.h"

#include <jansson.h>

struct account {
    char name[64];
    uid_t uid;
    gid_t gid;
};

/* By name or by uid. */
bool account_find(const char *name, struct account *account);

struct program {
    const char *const *arguments;  /* NULL-terminated; the first is a path */
    const json_t *environment;     /* an object of texts */
    const struct account *account; /* NULL stays who we are */
    int orphan_signal;             /* what it gets when we die; 0 is SIGKILL */
};

/* These add to a program's environment, the second from a "NAME=value". Neither needs UTF-8. */
void environment_set(json_t *environment, const char *name, const char *value);
void environment_add(json_t *environment, const char *assignment);

/* The child has a process group of its own, so that Ctrl-C reaches only us. `passed` becomes its 3, unless -1. */
bool child_start(const struct program *program, int output, int log, int passed, struct process *child,
                 struct error *err);

/* Runs a program to its end, or kills it once `exchange->cancel` is readable or the time is up. */
bool child_run(const struct program *program, struct process_exchange *exchange, struct error *err);

/* Runs a program that must succeed, and otherwise fails with its own words. `output` may be NULL. */
bool child_require(const struct program *program, const char *input, int cancel, char **output, struct error *err);

/* The end of a log as one line for people, with structured records reduced to what they say. */
NEVER_NULL char *child_last_words(const char *log);
