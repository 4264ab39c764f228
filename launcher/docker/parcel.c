#include "launcher/docker/parcel.h"

#include "base/fd.h"
#include "base/path.h"
#include "launcher/gate/protocol.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_DEPTH = 256 };

struct parcel {
    int file;
    struct archive *tar;
    struct archive_entry_linkresolver *links;
};

static void parcel_free(struct parcel *parcel)
{
    archive_entry_linkresolver_free(parcel->links);
    archive_write_free(parcel->tar);
    fd_close(&parcel->file);
}
#define AUTO_PARCEL AUTO(parcel_free)

static bool refuse_tar(const struct parcel *parcel, struct error *err)
{
    const char *reason = archive_error_string(parcel->tar);

    return error_set(err, "write a tar: %s", reason ? reason : "failed");
}

static bool parcel_open(struct parcel *parcel, const char *temporary, struct error *err)
{
    parcel->tar = archive_write_new();
    parcel->links = archive_entry_linkresolver_new();
    parcel->file = open(temporary, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
    if (parcel->file < 0)
        return error_system(err, "create a file in %s", temporary);
    archive_write_set_format_gnutar(parcel->tar);
    archive_entry_linkresolver_set_strategy(parcel->links, ARCHIVE_FORMAT_TAR_GNUTAR);
    return archive_write_open_fd(parcel->tar, parcel->file) == ARCHIVE_OK || refuse_tar(parcel, err);
}

static int parcel_finish(struct parcel *parcel, struct error *err)
{
    return archive_write_close(parcel->tar) == ARCHIVE_OK || refuse_tar(parcel, err) ? fd_take(&parcel->file) : -1;
}

static bool add_data(struct parcel *parcel, int fd, uint64_t size, struct error *err)
{
    char chunk[65536];

    for (uint64_t done = 0; done < size; done += sizeof(chunk)) {
        size_t count = MIN(size - done, sizeof(chunk));
        if (!fd_read_at(fd, chunk, count, done, err))
            return false;
        if (archive_write_data(parcel->tar, chunk, count) < 0)
            return refuse_tar(parcel, err);
    }
    return true;
}

/* `fd` is for a regular file, and `target` for a symbolic link. */
static bool add_entry(struct parcel *parcel, const char *path, const struct stat *status, int fd, const char *target,
                      struct error *err)
{
    struct archive_entry *entry = archive_entry_new();
    struct archive_entry *unused = NULL;

    archive_entry_copy_stat(entry, status);
    archive_entry_set_perm(entry, status->st_mode & 01777);
    archive_entry_copy_pathname(entry, path);
    archive_entry_copy_symlink(entry, target);
    archive_entry_linkify(parcel->links, &entry, &unused);

    uint64_t size = S_ISREG(status->st_mode) && !archive_entry_hardlink(entry) ? (uint64_t)status->st_size : 0;
    bool written = archive_write_header(parcel->tar, entry) >= ARCHIVE_WARN || refuse_tar(parcel, err);
    archive_entry_free(entry);
    return written && add_data(parcel, fd, size, err);
}

static bool add_tree(struct parcel *parcel, int parent, const char *name, const char *path, int depth,
                     struct error *err);

static bool add_children(struct parcel *parcel, int directory, const char *path, int depth, struct error *err)
{
    if (depth > MAX_DEPTH)
        return error_set(err, "its directories nest more than %d deep", MAX_DEPTH);

    AUTO_LISTING DIR *listing = listing_open(directory, ".", err);
    for (struct dirent *entry; listing && (entry = listing_next(listing));) {
        AUTO_FREE char *child = xasprintf("%s/%s", path, entry->d_name);
        if (!add_tree(parcel, directory, entry->d_name, child, depth + 1, err))
            return false;
    }
    return listing != NULL;
}

/* The runner can change the material under the walk, so no link is followed, and what counts is what was opened. */
static bool add_tree(struct parcel *parcel, int parent, const char *name, const char *path, int depth,
                     struct error *err)
{
    char target[PATH_MAX] = "";
    struct stat status;

    if (readlinkat(parent, name, target, sizeof(target) - 1) > 0)
        return add_entry(parcel, path, &(struct stat){.st_mode = S_IFLNK | 0777, .st_nlink = 1}, -1, target, err);

    AUTO_CLOSE int fd = path_open(parent, name, PATH_BENEATH, O_RDONLY | O_NONBLOCK | O_NOCTTY, 0);
    if (fd < 0 || fstat(fd, &status) < 0)
        return error_system(err, "open %s", path);
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))
        return error_set(err, "%s is not a file, a link or a directory", path);
    return add_entry(parcel, path, &status, fd, NULL, err)
           && (S_ISREG(status.st_mode) || add_children(parcel, fd, path, depth, err));
}

static bool add_file(struct parcel *parcel, const char *path, int fd, mode_t mode, uint64_t *size, struct error *err)
{
    return fd_regular_size(fd, size, err)
           && (*size <= LAUNCHER_MAX_MANIFEST || error_set(err, "%s is too large", path))
           && add_entry(parcel, path, &(struct stat){.st_mode = S_IFREG | mode, .st_size = (off_t)*size, .st_nlink = 1},
                        fd, NULL, err);
}

int parcel_of_image(const char *temporary, const struct cached_image *image, struct error *err)
{
    AUTO_PARCEL struct parcel parcel = {.file = -1};
    AUTO_FREE char *gate_path = process_sibling("checkpost-gate", err);
    AUTO_CLOSE int gate = gate_path ? open(gate_path, O_RDONLY | O_CLOEXEC) : -1;
    AUTO_CLOSE int root = open(image->root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    uint64_t size;

    if ((gate >= 0 && root >= 0 ? true : error_system(err, "open checkpost-gate and %s", image->root))
        && parcel_open(&parcel, temporary, err)
        && add_tree(&parcel, root, ".", ".", 0, err)
        && add_file(&parcel, "./" PARCEL_GATE, gate, 0555, &size, err))
        return parcel_finish(&parcel, err);
    return -1;
}

int parcel_of_work(const char *temporary, struct handover *handover, struct error *err)
{
    AUTO_PARCEL struct parcel parcel = {.file = -1};

    if (parcel_open(&parcel, temporary, err)
        && add_tree(&parcel, handover->material, ".", WORK_INPUT, 0, err)
        && add_file(&parcel, WORK_MANIFEST, handover->manifest, 0444, &handover->manifest_size, err))
        return parcel_finish(&parcel, err);
    return -1;
}
