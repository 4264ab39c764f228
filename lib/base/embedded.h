/* Text files compiled into a program. scripts/embed-files writes their table, which ends with an empty row. */
#pragma once

struct embedded_file {
    const char *path;
    unsigned mode; /* 0755 or 0644 */
    const char *text;
};
