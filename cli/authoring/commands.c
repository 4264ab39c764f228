#include "cli/authoring/commands.h"

#include "cli/authoring/pack.h"

#include <stdio.h>

bool error_in_file(struct error *err, const char *path)
{
    struct error found = *err;

    error_raise(err, found.kind, found.code, "%s: %s", path, found.message);
    snprintf(err->pointer, sizeof(err->pointer), "%s", found.pointer);
    return false;
}

const struct command authoring_commands[] = {
    {"checker pack", "[DIR] [ENTRYPOINT...]", "Build a checker's image as a reproducible OCI layout.", run_checker_pack,
     OPTIONS({"output", "LAYOUT", "The folder to write.", .required = true}, ROOT_OPTIONS),
     .details = "Needs no container engine and no network. Either:\n"
                "  checkpost checker pack DIR --output LAYOUT                    follows DIR/" RECIPE_FILE "\n"
                "  checkpost checker pack --root FOLDER --output LAYOUT -- /check  packs a root filesystem"},
    {"checker floor", "TOOL...", "Show the least limits, needs and environment that tools take.", run_checker_floor,
     .details = "A floor is a hint for an entry's author, and grants nothing."},
    {0},
};
