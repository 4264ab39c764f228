/*
 * The image of a stored installation. It has no C library, so that it is small enough to commit.
 * With the configuration {"run": "X"} it fails work that has a file X.fail, and crashes on work that has X.crash.
 */
#include <stddef.h>
#include <sys/syscall.h>
#include <unistd.h>

#define SAY(descriptor, text) call(SYS_write, descriptor, (long)(text), sizeof(text) - 1)
#define NOTE "\"code\":\"tiny.note\",\"message\":\"Voil\\u00e0.\",\"path\":\"a.txt\",\"line\":1"
#define RESULT(verdict, level) \
    "{\"verdict\":\"" verdict "\",\"data\":{\"ratio\":0.5},\"findings\":[{" NOTE ",\"level\":\"" level "\"}]}"

static long call(long number, long first, long second, long third)
{
#ifdef __x86_64__
    __asm__ volatile("syscall"
                     : "+a"(number)
                     : "D"(first), "S"(second), "d"(third)
                     : "rcx", "r11", "memory");
    return number;
#else
    (void)number, (void)first, (void)second, (void)third;
    __builtin_trap();
#endif
}

static char read_letter(void)
{
    static const char before[] = "\"run\":\"";
    size_t matched = 0;
    char letter = 0;

    while (call(SYS_read, STDIN_FILENO, (long)&letter, 1) == 1 && before[matched])
        matched = letter == before[matched] ? matched + 1 : letter == before[0];
    return letter;
}

static int has_file(char *path, char letter)
{
    path[sizeof("/work/input/") - 1] = letter;
    return call(SYS_faccessat, 0, (long)path, F_OK) == 0;
}

void check(void);

void check(void)
{
    char letter = read_letter();

    SAY(STDERR_FILENO, "checking\n");
    if (has_file((char[]){"/work/input/X.crash"}, letter))
        call(SYS_exit, 3, 0, 0);
    if (has_file((char[]){"/work/input/X.fail"}, letter))
        SAY(STDOUT_FILENO, RESULT("failed", "error"));
    else
        SAY(STDOUT_FILENO, RESULT("passed", "warning"));
    call(SYS_exit, 0, 0, 0);
}
