/* Rejects Markdown files that hold a marker of unfinished work. checkpost/checkpost.h describes the library. */
#include <checkpost.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    struct checkpost *check = checkpost_start();
    const char *marker = checkpost_config_text(check, "marker", "TODO");

    for (const struct checkpost_file *file = NULL; (file = checkpost_next(check, file));) {
        if (!checkpost_match_file("**/*.md", file))
            continue;

        char *text = checkpost_read_text(check, file);
        if (strstr(text, marker))
            checkpost_error(check, "text.unfinished", file->path, "%s still says %s.", file->name, marker);
        free(text);
    }
    return checkpost_finish(check);
}
