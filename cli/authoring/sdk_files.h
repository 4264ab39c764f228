/* The files of sdk/ that are compiled into the command: templates, libraries and the floor table. */
#pragma once

struct sdk_file {
    const char *path; /* below sdk/; NULL ends the table */
    unsigned mode;
    const char *text;
};

extern const struct sdk_file sdk_files[];
