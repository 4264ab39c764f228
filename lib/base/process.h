/* Child processes that get only the descriptors and environment they are handed, and never go through a shell. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdint.h>
#include <sys/types.h>

enum { PROCESS_MAX_DESCRIPTORS = 8 };

struct process_spec {
    const char *const *arguments;   /* NULL-terminated; the first is the program, looked up in PATH if it has no '/' */
    const char *const *environment; /* NULL-terminated; NULL is an empty one */
    const int *descriptors;         /* become 0, 1, 2, ... in the child; a negative one becomes /dev/null */
    size_t descriptor_count;
};

struct process {
    pid_t pid;
    int pidfd; /* readable once the child has ended */
};

/* The child starts with default signal handling and an empty signal mask. */
bool process_start(const struct process_spec *spec, struct process *process, struct error *err);
void process_signal(const struct process *process, int signal_number);

/* Reaps the child, closes its pidfd, and returns its wait status. */
int process_wait(struct process *process);

enum process_ending {
    PROCESS_ENDED,
    PROCESS_TIMED_OUT,
    PROCESS_CANCELLED,
    PROCESS_OUTPUT_TOO_LARGE,
};

/* One request and one answer. The caller sets the first group, with a maximum for each buffer, and frees both. */
struct process_exchange {
    const void *input;
    size_t input_size;
    int64_t timeout_ms;
    int cancel; /* a latch, or -1 */
    struct buffer output;
    struct buffer log; /* what does not fit is dropped */

    enum process_ending ending; /* with any but PROCESS_ENDED, the child was killed */
    int status;                 /* its wait status */
};

/* Runs a child to its end. The exchange takes 0, 1 and 2, so the spec's descriptors become 3, 4, ... */
bool process_run(const struct process_spec *spec, struct process_exchange *exchange, struct error *err);

/* A wait status in words, such as "exited with status 3". Use as `process_describe(status).text`. */
struct status_text {
    char text[64];
};
struct status_text process_describe(int status);

/* The path of another of Checkpost's programs, which are installed side by side. The caller frees it. */
char *process_sibling(const char *name, struct error *err);
