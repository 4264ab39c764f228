#include "material/scratch.h"

#include "base/fd.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

/* Fails where another holds the lock, or has removed the directory under it. */
static int open_locked(const struct node *node, const char *name)
{
    AUTO_CLOSE int directory = path_open(node->scratch, name, PATH_BENEATH, O_RDONLY | O_DIRECTORY, 0);
    struct stat status;

    if (directory < 0 || flock(directory, LOCK_EX | LOCK_NB) < 0 || fstat(directory, &status) < 0)
        return -1;
    errno = ENOENT;
    return status.st_nlink > 0 ? fd_take(&directory) : -1;
}

int scratch_claim(const struct node *node, struct hex_name *name, struct error *err)
{
    AUTO_CLOSE int directory = -1;

    /* A sweep can take a directory in the moment between making and locking it. */
    do {
        *name = random_name();
        if (mkdirat(node->scratch, name->text, 0700) < 0)
            break;
        directory = open_locked(node, name->text);
    } while (directory < 0 && (errno == ENOENT || errno == EWOULDBLOCK));

    if (directory >= 0 && fchmod(directory, 0755) == 0)
        return fd_take(&directory);
    error_system(err, "make a directory in the scratch");
    return -1;
}

bool scratch_sweep(const struct node *node, struct error *err)
{
    AUTO_LISTING DIR *listing = listing_open(node->scratch, ".", err);
    bool clean = listing != NULL;

    for (struct dirent *entry; listing && (entry = listing_next(listing));) {
        AUTO_CLOSE int orphan = hex_name_is_valid(entry->d_name) ? open_locked(node, entry->d_name) : -1;
        if (orphan >= 0 && !path_remove(node->scratch, entry->d_name, err))
            clean = false;
    }
    return clean;
}
