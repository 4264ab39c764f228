/* Giving up, allocating, reading and text. */
#include "internal.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sysexits.h>
#include <unistd.h>

void checkpost_abort(const char *format, ...)
{
    va_list arguments;

    fflush(stdout);
    va_start(arguments, format);
    fputs("The checker cannot give a verdict: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    fflush(stderr);
    _exit(EX_SOFTWARE);
}

void *checkpost_allocated(void *pointer)
{
    if (!pointer)
        checkpost_abort("it is out of memory.");
    return pointer;
}

char *checkpost_format(const char *format, ...)
{
    va_list arguments;
    char *text;

    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return checkpost_allocated(length < 0 ? NULL : text);
}

char *checkpost_slurp(int fd, size_t max, size_t *size, const char *what)
{
    char *bytes = checkpost_allocated(malloc(1));
    size_t capacity = 0;
    ssize_t got = 1;

    for (*size = 0; got != 0 && *size < max;) {
        if (*size == capacity) {
            capacity = max - capacity > capacity + 65536 ? 2 * capacity + 65536 : max;
            bytes = checkpost_allocated(realloc(bytes, capacity + 1));
        }
        got = read(fd, bytes + *size, capacity - *size);
        if (got < 0 && errno != EINTR)
            checkpost_abort("cannot read %s: %s.", what, strerror(errno));
        *size += got > 0 ? (size_t)got : 0;
    }
    bytes[*size] = '\0';
    return bytes;
}

size_t checkpost_decode(const char *text, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = 0;

    *character = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    while (length < 5 && (bytes[0] & (0x80 >> length)))
        length++;
    if (length < 2 || length > 4)
        return 0;

    uint32_t value = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < least[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 0;
    *character = value;
    return length;
}

struct checkpost_size checkpost_size(uint64_t bytes)
{
    static const char *const units[] = {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    struct checkpost_size size;
    double amount = (double)bytes / 1024;
    size_t unit = 0;

    for (; amount >= 1024; unit++)
        amount /= 1024;

    unsigned tenths = ((unsigned)(amount * 20) + 1) / 2;
    if (bytes < 1024)
        snprintf(size.text, sizeof(size.text), "%u %s", (unsigned)bytes, bytes == 1 ? "byte" : "bytes");
    else if (tenths % 10)
        snprintf(size.text, sizeof(size.text), "%u.%u %s", tenths / 10, tenths % 10, units[unit]);
    else
        snprintf(size.text, sizeof(size.text), "%u %s", tenths / 10, units[unit]);
    return size;
}
