#include "base/temporary.h"

#include "base/text.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");

    return text_is_blank(folder) ? "/tmp" : folder;
}

int temporary_file(struct error *err)
{
    const char *folder = temporary_folder();
    AUTO_FREE char *path = xasprintf("%s/checkpost-XXXXXX", folder);
    int fd = mkostemp(path, O_CLOEXEC);

    if (fd < 0)
        error_system(err, "make a temporary file in %s (TMPDIR names another folder)", folder);
    else
        unlink(path);
    return fd;
}
