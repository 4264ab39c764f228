/* Gives standard input to the runner's own parser of results. Exits with 1, and the reason, where that refuses it. */
#include "base/fd.h"
#include "check/result.h"

#include <stdio.h>
#include <unistd.h>

int main(void)
{
    AUTO_BUFFER struct buffer text = BUFFER(16 * 1024 * 1024);
    struct error err = {0};
    json_auto_t *result = fd_read_all(STDIN_FILENO, &text, &err)
                              ? check_result_parse(buffer_text(&text), text.size, NULL, &err)
                              : NULL;

    if (!result)
        fprintf(stderr, "%s\n", err.message);
    return result ? 0 : 1;
}
