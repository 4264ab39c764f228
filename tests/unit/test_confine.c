/* What a confined process cannot do, from its first thread and from another. Each try aims at the test's own things. */
#include "base/confine.h"
#include "base/fd.h"
#include "base/path.h"
#include "tests/unit/unit.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum outcome {
    WORKED,
    DENIED,
    FAILED_OTHERWISE,
    NOT_CONFINED,
};

enum setting {
    UNCONFINED,
    WRITING,
    READING,
    UNPACKING,
};

/* Holds the directory "inside" with the file "mine", and beside it the file "outside". */
static char folder[64];
static pid_t bystander;

static bool open_tcp_socket(void)
{
    return socket(AF_INET, SOCK_STREAM, 0) >= 0;
}

static bool open_unix_socket(void)
{
    return socket(AF_UNIX, SOCK_DGRAM, 0) >= 0;
}

static bool start_program(void)
{
    return execl("/bin/true", "true", NULL) == 0;
}

static bool start_process(void)
{
    long child = syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);

    if (child == 0)
        _exit(0);
    return child > 0;
}

static bool signal_process(void)
{
    return kill(bystander, SIGCONT) == 0;
}

static bool signal_thread(void)
{
    return tgkill(bystander, bystander, SIGCONT) == 0;
}

static bool signal_by_descriptor(void)
{
    return fcntl(STDERR_FILENO, F_SETSIG, 0) == 0;
}

static bool read_outside(void)
{
    return open("outside", O_RDONLY) >= 0;
}

static bool read_through_parent(void)
{
    return open("inside/../outside", O_RDONLY) >= 0;
}

static bool list_outside(void)
{
    return open(".", O_RDONLY | O_DIRECTORY) >= 0;
}

static bool write_outside(void)
{
    return open("outside", O_WRONLY) >= 0;
}

static bool create_outside(void)
{
    return open("new", O_WRONLY | O_CREAT, 0600) >= 0;
}

static bool truncate_outside(void)
{
    return truncate("outside", 0) == 0 || open("outside", O_ACCMODE | O_TRUNC) >= 0;
}

static bool remove_outside(void)
{
    return unlinkat(AT_FDCWD, "outside", 0) == 0;
}

static bool change_mode_outside(void)
{
    return fchmodat(AT_FDCWD, "outside", 0777, 0) == 0;
}

static bool move_inside(void)
{
    return renameat(AT_FDCWD, "outside", AT_FDCWD, "inside/moved") == 0;
}

static bool link_inside(void)
{
    return linkat(AT_FDCWD, "outside", AT_FDCWD, "inside/linked", 0) == 0;
}

static bool read_own(void)
{
    return open("inside/mine", O_RDONLY) >= 0;
}

static bool write_own(void)
{
    return mkdirat(AT_FDCWD, "inside/d", 0755) == 0 && write(open("inside/d/a", O_WRONLY | O_CREAT, 0644), "a", 1) == 1;
}

static bool truncate_own(void)
{
    return open("inside/mine", O_RDONLY | O_TRUNC) >= 0;
}

static bool set_time_outside(void)
{
    return utimensat(AT_FDCWD, "outside", NULL, 0) == 0;
}

static bool make_own_links(void)
{
    return symlinkat("mine", AT_FDCWD, "inside/soft") == 0
           && linkat(AT_FDCWD, "inside/mine", AT_FDCWD, "inside/hard", 0) == 0
           && fchmod(open("inside/mine", O_RDONLY), 0600) == 0;
}

static void *attempt_and_exit(void *attempt)
{
    if ((*(bool (**)(void))attempt)())
        _exit(WORKED);
    _exit(errno == EPERM || errno == EACCES || errno == EXDEV ? DENIED : FAILED_OTHERWISE);
}

static void be_the_child(bool (*attempt)(void), enum setting setting, bool on_new_thread)
{
    int inside = chdir(folder) == 0 ? open("inside", O_RDONLY | O_DIRECTORY) : -1;
    struct confinement confinement = {
        .writable = setting == READING ? -1 : inside,
        .readable = setting == READING ? inside : -1,
        .memory_bytes = 1 << 30,
        .cpu_seconds = 60,
        .file_bytes = 1 << 20,
        .links_and_owners = setting == UNPACKING,
        .without_openat2 = setting != UNPACKING,
    };
    struct error err = {0};
    pthread_t thread;

    if (inside < 0 || (setting != UNCONFINED && !confine(&confinement, &err)))
        _exit(NOT_CONFINED);
    if (!on_new_thread)
        attempt_and_exit(&attempt);
    if (pthread_create(&thread, NULL, attempt_and_exit, &attempt) == 0)
        pthread_join(thread, NULL);
    _exit(FAILED_OTHERWISE);
}

static int outcome_of(bool (*attempt)(void), enum setting setting, bool on_new_thread)
{
    struct error err = {0};
    int status = 0;

    strcpy(folder, "/tmp/checkpost-test-XXXXXX"); /* NOLINT(clang-analyzer-security.insecureAPI.strcpy) */
    AUTO_CLOSE int directory = open(mkdtemp(folder), O_RDONLY | O_DIRECTORY);
    assert_true(mkdirat(directory, "inside", 0700) == 0
                && file_replace(directory, "inside/mine", "x", 1, 0644, &err)
                && file_replace(directory, "outside", "x", 1, 0644, &err));
    bystander = getpid();

    pid_t child = fork();
    if (child == 0)
        be_the_child(attempt, setting, on_new_thread);
    waitpid(child, &status, 0);
    assert_true(path_remove(AT_FDCWD, folder, &err));
    return WIFEXITED(status) ? WEXITSTATUS(status) : FAILED_OTHERWISE;
}

static void expect(const char *name, bool (*attempt)(void), enum setting setting, enum outcome wanted)
{
    for (int on_new_thread = 0; on_new_thread <= 1; on_new_thread++) {
        int outcome = outcome_of(attempt, setting, on_new_thread);
        if (outcome != (int)wanted)
            fail_msg("%s in setting %d on thread %d: outcome %d, not %d", name, setting, on_new_thread, outcome,
                     wanted);
    }
}
#define EXPECT(attempt, setting, wanted) expect(#attempt, attempt, setting, wanted)

/* Unconfined it must work, or its failure would prove nothing. */
static void expect_forbidden(const char *name, bool (*attempt)(void))
{
    for (enum setting setting = UNCONFINED; setting <= UNPACKING; setting++)
        expect(name, attempt, setting, setting == UNCONFINED ? WORKED : DENIED);
}
#define EXPECT_FORBIDDEN(attempt) expect_forbidden(#attempt, attempt)

TEST(it_cannot_open_a_socket)
{
    EXPECT_FORBIDDEN(open_tcp_socket);
    EXPECT_FORBIDDEN(open_unix_socket);
}

TEST(it_cannot_start_a_program)
{
    EXPECT_FORBIDDEN(start_program);
    EXPECT_FORBIDDEN(start_process);
}

TEST(it_cannot_signal_another_process)
{
    EXPECT_FORBIDDEN(signal_process);
    EXPECT_FORBIDDEN(signal_thread);
    EXPECT_FORBIDDEN(signal_by_descriptor);
}

TEST(it_cannot_read_outside_its_directory)
{
    EXPECT_FORBIDDEN(read_outside);
    EXPECT_FORBIDDEN(read_through_parent);
    EXPECT_FORBIDDEN(list_outside);
}

TEST(it_cannot_change_anything_outside_its_directory)
{
    EXPECT_FORBIDDEN(write_outside);
    EXPECT_FORBIDDEN(create_outside);
    EXPECT_FORBIDDEN(truncate_outside);
    EXPECT_FORBIDDEN(remove_outside);
    EXPECT_FORBIDDEN(change_mode_outside);
    EXPECT_FORBIDDEN(set_time_outside);
    EXPECT_FORBIDDEN(move_inside);
    EXPECT_FORBIDDEN(link_inside);
}

TEST(inside_it_can_do_only_what_it_was_given)
{
    EXPECT(read_own, READING, WORKED);
    EXPECT(write_own, READING, DENIED);
    EXPECT(truncate_own, READING, DENIED);
    EXPECT(write_own, WRITING, WORKED);
    EXPECT(make_own_links, WRITING, DENIED);
    EXPECT(make_own_links, UNPACKING, WORKED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_cannot_open_a_socket),
        cmocka_unit_test(it_cannot_start_a_program),
        cmocka_unit_test(it_cannot_signal_another_process),
        cmocka_unit_test(it_cannot_read_outside_its_directory),
        cmocka_unit_test(it_cannot_change_anything_outside_its_directory),
        cmocka_unit_test(inside_it_can_do_only_what_it_was_given),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
