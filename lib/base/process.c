#include "base/process.h"

#include "base/clock.h"
#include "base/fd.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/pidfd.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns an errno. Each descriptor goes by way of a high number, so that placing one cannot overwrite another. */
static int plan_descriptors(const struct process_spec *spec, posix_spawn_file_actions_t *actions)
{
    int count = (int)spec->descriptor_count;
    int high = PROCESS_MAX_DESCRIPTORS;
    int failure = 0;

    for (int i = 0; i < count; i++)
        if (spec->descriptors[i] >= high)
            high = spec->descriptors[i] + 1;
    for (int i = 0; i < count && !failure; i++)
        failure = spec->descriptors[i] < 0 ? posix_spawn_file_actions_addopen(actions, high + i, "/dev/null", O_RDWR, 0)
                                           : posix_spawn_file_actions_adddup2(actions, spec->descriptors[i], high + i);
    for (int i = 0; i < count && !failure; i++)
        failure = posix_spawn_file_actions_adddup2(actions, high + i, i);
    return failure ? failure : posix_spawn_file_actions_addclosefrom_np(actions, count);
}

static int spawn(const struct process_spec *spec, pid_t *pid)
{
    static const char *const no_environment[] = {NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigset_t all;

    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_init(&actions);

    int failure = plan_descriptors(spec, &actions);
    if (!failure)
        failure = posix_spawnp(pid, spec->arguments[0], &actions, &attributes, (char *const *)spec->arguments,
                               (char *const *)(spec->environment ? spec->environment : no_environment));
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

bool process_start(const struct process_spec *spec, struct process *process, struct error *err)
{
    pid_t pid;

    errno = spec->descriptor_count > PROCESS_MAX_DESCRIPTORS ? EINVAL : spawn(spec, &pid);
    if (errno)
        return error_system(err, "start %s", spec->arguments[0]);

    int pidfd = pidfd_open(pid, 0);
    if (pidfd < 0) {
        error_system(err, "watch %s", spec->arguments[0]);
        kill(pid, SIGKILL);
        waitpid(pid, NULL, 0);
        return false;
    }
    *process = (struct process){.pid = pid, .pidfd = pidfd};
    return true;
}

void process_signal(const struct process *process, int signal_number)
{
    pidfd_send_signal(process->pidfd, signal_number, NULL, 0);
}

int process_wait(struct process *process)
{
    int status = 0;

    TEMP_FAILURE_RETRY(waitpid(process->pid, &status, 0));
    fd_close(&process->pidfd);
    return status;
}

struct pipe {
    int reader;
    int writer;
};

static void pipe_close(struct pipe *ends)
{
    fd_close(&ends->reader);
    fd_close(&ends->writer);
}

static bool pipe_open(struct pipe *ends, struct error *err)
{
    int fds[2];

    if (pipe2(fds, O_CLOEXEC) < 0)
        return error_system(err, "pipe");
    *ends = (struct pipe){fds[0], fds[1]};
    return true;
}

/* Takes what is ready, and stops watching at the end. */
static void drain(struct pollfd *watched, struct buffer *into)
{
    char chunk[65536];

    if (!watched->revents)
        return;

    ssize_t count = TEMP_FAILURE_RETRY(read(watched->fd, chunk, sizeof(chunk)));
    if (count > 0)
        buffer_append(into, chunk, (size_t)count);
    else
        watched->fd = -1;
}

static enum process_ending collect(const struct process *child, int output, int log, struct process_exchange *exchange)
{
    enum {
        OUTPUT,
        LOG,
        CHILD,
        CANCEL,
    };
    int64_t deadline = clock_ms() + exchange->timeout_ms;
    struct pollfd watched[] = {
        [OUTPUT] = {.fd = output, .events = POLLIN},
        [LOG] = {.fd = log, .events = POLLIN},
        [CHILD] = {.fd = child->pidfd, .events = POLLIN},
        [CANCEL] = {.fd = exchange->cancel, .events = POLLIN},
    };

    for (;;) {
        if (poll(watched, COUNT_OF(watched), clock_timeout(deadline)) < 0)
            continue;
        if (watched[CANCEL].revents)
            return PROCESS_CANCELLED;
        if (watched[CHILD].revents && !watched[OUTPUT].revents && !watched[LOG].revents)
            return PROCESS_ENDED;
        if (clock_ms() >= deadline)
            return PROCESS_TIMED_OUT;
        drain(&watched[OUTPUT], &exchange->output);
        drain(&watched[LOG], &exchange->log);
        if (exchange->output.overflowed)
            return PROCESS_OUTPUT_TOO_LARGE;
    }
}

bool process_run(const struct process_spec *spec, struct process_exchange *exchange, struct error *err)
{
    AUTO_CLOSE int input = fd_from_bytes(exchange->input, exchange->input_size, err);
    AUTO(pipe_close) struct pipe output = {-1, -1};
    AUTO(pipe_close) struct pipe log = {-1, -1};

    if (input < 0 || !pipe_open(&output, err) || !pipe_open(&log, err))
        return false;

    int descriptors[PROCESS_MAX_DESCRIPTORS] = {input, output.writer, log.writer};
    struct process_spec whole = {spec->arguments, spec->environment, descriptors, 3 + spec->descriptor_count};
    struct process child;
    for (size_t i = 3; i < whole.descriptor_count && i < COUNT_OF(descriptors); i++)
        descriptors[i] = spec->descriptors[i - 3];
    if (!process_start(&whole, &child, err))
        return false;

    /* The writers stay open here, so the child's own end is the one signal that it has finished. */
    exchange->ending = collect(&child, output.reader, log.reader, exchange);
    if (exchange->ending != PROCESS_ENDED)
        process_signal(&child, SIGKILL);
    exchange->status = process_wait(&child);
    return true;
}

struct status_text process_describe(int status)
{
    struct status_text out;
    const char *name = WIFSIGNALED(status) ? sigabbrev_np(WTERMSIG(status)) : NULL;

    if (name)
        snprintf(out.text, sizeof(out.text), "was killed by SIG%s", name);
    else if (WIFSIGNALED(status))
        snprintf(out.text, sizeof(out.text), "was killed by signal %d", WTERMSIG(status));
    else
        snprintf(out.text, sizeof(out.text), "exited with status %d", WEXITSTATUS(status));
    return out;
}

char *process_sibling(const char *name, struct error *err)
{
    char self[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", self, sizeof(self));
    const char *slash = length > 0 ? memrchr(self, '/', (size_t)length) : NULL;

    if (slash)
        return xasprintf("%.*s/%s", (int)(slash - self), self, name);
    error_system(err, "find this program through /proc/self/exe");
    return NULL;
}
