/* How every Checkpost program exits. */
#pragma once

enum exit_status {
    EXIT_DONE = 0,
    EXIT_REFUSED = 1,
    EXIT_USAGE = 2,
    EXIT_TRY_AGAIN = 75,
};
