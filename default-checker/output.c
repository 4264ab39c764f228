#include "default-checker/output.h"

#include "base/fd.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

void output_start(struct output *output, int root)
{
    output->root = root;
    output->folder = -1;
}

void output_finish(struct output *output)
{
    fd_close(&output->folder);
}

/* The directory started empty and this process cannot make links, so no path can lead out of it. */
static bool make_folder(int root, char *path)
{
    char *slash = strrchr(path, '/');

    if (mkdirat(root, path, 0755) == 0 || errno == EEXIST)
        return true;
    if (errno != ENOENT || !slash)
        return false;
    *slash = '\0';

    bool has_parent = make_folder(root, path);
    *slash = '/';
    return has_parent && (mkdirat(root, path, 0755) == 0 || errno == EEXIST);
}

static int enter_folder(struct output *output, const char *path, size_t size)
{
    const int flags = O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;

    if (output->folder >= 0 && output->folder_size == size && memcmp(output->folder_path, path, size) == 0)
        return output->folder;
    fd_close(&output->folder);
    memcpy(output->folder_path, path, size);
    output->folder_path[size] = '\0';
    output->folder_size = size;
    output->folder = openat(output->root, output->folder_path, flags);
    if (output->folder < 0 && errno == ENOENT && make_folder(output->root, output->folder_path))
        output->folder = openat(output->root, output->folder_path, flags);
    return output->folder;
}

int output_create(struct output *output, const char *path, bool is_executable, struct error *err)
{
    const char *slash = strrchr(path, '/');
    int folder = slash ? enter_folder(output, path, (size_t)(slash - path)) : output->root;
    int file = folder < 0 ? -1
                          : openat(folder, slash ? slash + 1 : path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                   is_executable ? 0755 : 0644);

    /* The path stays out of the error, since it may hold a secret. */
    if (file < 0)
        error_system(err, "create a file of the material");
    return file;
}
