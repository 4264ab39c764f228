/* checkpost-full: every command. People type `checkpost`, which starts this. */
#include "cli/commands.h"

int main(int argc, char **argv)
{
    const struct command *const groups[] = {
        inspect_commands,
        authoring_commands,
        checker_commands,
        policy_commands,
        dev_commands,
    };

    return argc > 0 ? (int)command_main(groups, COUNT_OF(groups), argv + 1) : EXIT_USAGE;
}
