#include "cli/dev/child.h"

#include "base/clock.h"
#include "base/fd.h"
#include "base/text.h"
#include "formats/document.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/pidfd.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CANNOT_START = 127,
    STEP_TIMEOUT_MS = 10 * 60 * 1000,
    MAX_OUTPUT_SIZE = 1024 * 1024,
    LAST_LINES = 3,
};

bool account_find(const char *name, struct account *account)
{
    int64_t uid;
    bool numeric = text_parse_number(name, &uid) && uid < UINT32_MAX;
    const struct passwd *entry = numeric ? getpwuid((uid_t)uid) : getpwnam(name);

    if (!entry)
        return false;
    *account = (struct account){.uid = entry->pw_uid, .gid = entry->pw_gid};
    return TEXT_COPY(account->name, entry->pw_name);
}

void environment_set(json_t *environment, const char *name, const char *value)
{
    json_object_set_new_nocheck(environment, name, json_string_nocheck(value));
}

void environment_add(json_t *environment, const char *assignment)
{
    const char *equals = strchr(assignment, '=');
    AUTO_FREE char *name = xstrndup(assignment, strcspn(assignment, "="));

    if (equals)
        environment_set(environment, name, equals + 1);
}

static bool place_descriptors(const int *descriptors, int count)
{
    int moved[PROCESS_MAX_DESCRIPTORS];

    for (int i = 0; i < count; i++)
        moved[i] = fcntl(descriptors[i], F_DUPFD, count);
    for (int i = 0; i < count; i++)
        if (dup2(moved[i], i) < 0)
            return false;
    closefrom(count);
    return true;
}

static void reset_signals(void)
{
    sigset_t none;

    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static bool become(const struct account *account)
{
    return !account
           || (setgroups(0, NULL) == 0
               && setgid(account->gid) == 0
               && setuid(account->uid) == 0
               && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
               && chdir("/") == 0);
}

static char **spell_environment(const json_t *environment)
{
    char **assignments = xcalloc(json_object_size(environment) + 1, sizeof(*assignments));
    size_t count = 0;
    const char *name;
    const json_t *value;

    json_object_foreach ((json_t *)environment, name, value)
        assignments[count++] = xasprintf("%s=%s", name, json_string_value(value));
    return assignments;
}

/* A change of account clears the parent-death signal, so that comes after it. */
static _Noreturn void enter(const struct program *program, const int *descriptors, int count, pid_t parent)
{
    reset_signals();
    if (setpgid(0, 0) == 0
        && place_descriptors(descriptors, count)
        && become(program->account)
        && prctl(PR_SET_PDEATHSIG, program->orphan_signal ? program->orphan_signal : SIGKILL) == 0
        && getppid() == parent)
        execve(program->arguments[0], (char *const *)program->arguments, spell_environment(program->environment));
    dprintf(STDERR_FILENO, "start %s: %s\n", program->arguments[0], strerror(errno));
    _exit(CANNOT_START);
}

static bool start(const struct program *program, const int *descriptors, int count, struct process *child,
                  struct error *err)
{
    pid_t parent = getpid();
    pid_t pid = fork();

    if (pid < 0)
        return error_system(err, "start %s", program->arguments[0]);
    if (pid == 0)
        enter(program, descriptors, count, parent);

    int pidfd = pidfd_open(pid, 0);
    if (pidfd < 0) {
        error_system(err, "watch %s", program->arguments[0]);
        kill(pid, SIGKILL);
        waitpid(pid, NULL, 0);
        return false;
    }
    *child = (struct process){.pid = pid, .pidfd = pidfd};
    return true;
}

bool child_start(const struct program *program, int output, int log, int passed, struct process *child,
                 struct error *err)
{
    AUTO_CLOSE int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int descriptors[] = {nothing, output, log, passed};

    return start(program, descriptors, passed < 0 ? 3 : 4, child, err);
}

static enum process_ending await(const struct process *child, const struct process_exchange *exchange)
{
    int64_t deadline = clock_ms() + exchange->timeout_ms;
    struct pollfd watched[] = {{.fd = child->pidfd, .events = POLLIN}, {.fd = exchange->cancel, .events = POLLIN}};

    if (TEMP_FAILURE_RETRY(poll(watched, COUNT_OF(watched), clock_timeout(deadline))) <= 0)
        return PROCESS_TIMED_OUT;
    return watched[0].revents ? PROCESS_ENDED : PROCESS_CANCELLED;
}

static void read_back(int fd, struct buffer *into)
{
    struct error ignored = {0};

    lseek(fd, 0, SEEK_SET);
    fd_read_all(fd, into, &ignored);
}

bool child_run(const struct program *program, struct process_exchange *exchange, struct error *err)
{
    AUTO_CLOSE int input = fd_from_bytes(exchange->input, exchange->input_size, err);
    AUTO_CLOSE int output = memfd_create("output", MFD_CLOEXEC);
    AUTO_CLOSE int log = memfd_create("log", MFD_CLOEXEC);
    const int descriptors[] = {input, output, log};
    struct process child;

    if (input < 0 || output < 0 || log < 0)
        return error_system(err, "prepare to run %s", program->arguments[0]);
    if (!start(program, descriptors, COUNT_OF(descriptors), &child, err))
        return false;
    exchange->ending = await(&child, exchange);
    if (exchange->ending != PROCESS_ENDED) {
        kill(-child.pid, SIGKILL);
        process_signal(&child, SIGKILL);
    }
    exchange->status = process_wait(&child);
    read_back(output, &exchange->output);
    read_back(log, &exchange->log);
    return true;
}

bool child_require(const struct program *program, const char *input, int cancel, char **output, struct error *err)
{
    struct process_exchange exchange = {
        .input = input,
        .input_size = strlen(input),
        .timeout_ms = STEP_TIMEOUT_MS,
        .cancel = cancel,
        .output = BUFFER(MAX_OUTPUT_SIZE),
        .log = BUFFER(MAX_OUTPUT_SIZE),
    };

    if (!child_run(program, &exchange, err))
        return false;

    AUTO_FREE char *said = buffer_take(&exchange.output);
    AUTO_FREE char *log = buffer_take(&exchange.log);
    AUTO_FREE char *words = child_last_words(log);
    if (exchange.status != 0)
        return error_set(err, "%s %s: %s", basename(program->arguments[0]), process_describe(exchange.status).text,
                         words);
    if (output)
        *output = xstrdup(text_trim(said));
    return true;
}

/* NULL for a record that is only routine. */
static char *words_of_line(const char *line)
{
    json_auto_t *record = json_loads(line, 0, NULL);
    const char *level = document_text(record, "level");
    const char *error = document_text(record, "error");

    if (text_is_blank(line) || text_equal(level, "info") || text_equal(level, "debug"))
        return NULL;
    return xstrdup(error ? error : line);
}

char *child_last_words(const char *log)
{
    AUTO_FREE char *copy = xstrdup(log);
    char *words = xstrdup("");

    for (int kept = 0; *copy && kept < LAST_LINES;) {
        char *newline = strrchr(copy, '\n');
        AUTO_FREE char *said = words_of_line(newline ? newline + 1 : copy);
        *(newline ? newline : copy) = '\0';
        if (!said)
            continue;

        AUTO_FREE char *later = words;
        words = xasprintf("%s%s%s", text_trim(said), kept++ ? " " : "", later);
    }
    return words;
}
