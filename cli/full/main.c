/* checkpost-full: every command. People type `checkpost`, which starts this. */
#include "cli/commands.h"
#include "cli/evidence/commands.h"

int main(int argc, char **argv)
{
    const struct command *const groups[] = {
        login_commands,
        inspect_commands,
        submit_commands,
        attempt_commands,
        task_commands,
        submission_commands,
        diff_commands,
        replay_commands,
        receipt_commands,
        policy_commands,
        preview_commands,
        authoring_commands,
        checker_commands,
        run_commands,
        access_commands,
        webhook_commands,
        dev_commands,
        doctor_commands,
    };

    return argc > 0 ? (int)command_main(groups, COUNT_OF(groups), argv + 1) : EXIT_USAGE;
}
