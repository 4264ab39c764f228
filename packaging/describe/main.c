/* Usage: describe FILE. Prints that man page, completion script or page of the manual. It runs at build time. */
#include "base/exit_status.h"
#include "base/memory.h"
#include "base/text.h"
#include "packaging/describe/describe.h"

#include <stdio.h>

static const struct {
    const char *name;
    void (*print)(void);
} files[] = {
    {"checkpost.1", describe_commands_as_man},
    {"checkpost.conf.5", describe_settings_as_man},
    {"settings.md", describe_settings_as_markdown},
    {"checkpost.bash", complete_for_bash},
    {"checkpost.zsh", complete_for_zsh},
    {"checkpost.fish", complete_for_fish},
};

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 2 && i < COUNT_OF(files); i++)
        if (text_equal(files[i].name, argv[1])) {
            files[i].print();
            return fflush(stdout) == 0 ? EXIT_DONE : EXIT_TRY_AGAIN;
        }
    fputs("Usage: describe FILE\n", stderr);
    return EXIT_USAGE;
}
