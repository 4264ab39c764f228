#include "base/random.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

static void random_bytes(void *out, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = TEMP_FAILURE_RETRY(getrandom((char *)out + done, size - done, 0));
        if (count < 0)
            abort();
        done += (size_t)count;
    }
}

struct hex_name random_name(void)
{
    struct hex_name name;
    unsigned char bytes[(sizeof(name.text) - 1) / 2];

    random_bytes(bytes, sizeof(bytes));
    text_hex(name.text, bytes, sizeof(bytes));
    return name;
}

bool hex_name_is_valid(const char *text)
{
    size_t length = sizeof(struct hex_name) - 1;

    return text_is_made_of(text, ALPHABET_HEX, length) && strlen(text) == length;
}
