#include "cli/work/ignore.h"

#include "base/text.h"

#include <git2.h>
#include <git2/sys/repository.h>
#include <stdlib.h>
#include <string.h>

struct ignore {
    git_repository *repository;
    git_index *index; /* NULL outside a repository */
    char *prefix;     /* from the top of the working tree to the folder: "", or a path that ends with a slash */
};

static bool fail(struct error *err)
{
    const git_error *cause = git_error_last();

    return error_raise(err, ERROR_INVALID, "gitignore_unreadable",
                       "Git's ignore rules cannot be read: %s. Mend that, or submit a ZIP instead.",
                       cause ? cause->message : "unknown error");
}

static void close_repository(struct ignore *ignore)
{
    git_index_free(ignore->index);
    git_repository_free(ignore->repository);
    free(ignore->prefix);
    *ignore = (struct ignore){0};
}

/* A folder that its repository ignores as a whole, such as a build's output, was still chosen on purpose. */
static bool open_enclosing(struct ignore *ignore, const char *folder, struct error *err)
{
    bool ignored = false;

    if (git_repository_open_ext(&ignore->repository, folder, 0, NULL) < 0)
        return false;

    const char *top = git_repository_workdir(ignore->repository);
    if (!top || !text_has_prefix(folder, top) || git_repository_index(&ignore->index, ignore->repository) < 0)
        return false;
    ignore->prefix = xstrdup(folder + strlen(top));
    return !*ignore->prefix || (ignore_matches(ignore, "", &ignored, err) && !ignored);
}

static bool open_alone(struct ignore *ignore, const char *folder, struct error *err)
{
    close_repository(ignore);
    ignore->prefix = xstrdup("");
    return (git_repository_new(&ignore->repository) == 0
            && git_repository_set_workdir(ignore->repository, folder, false) == 0)
           || fail(err);
}

struct ignore *ignore_open(const char *folder, struct error *err)
{
    AUTO_IGNORE struct ignore *ignore = xcalloc(1, sizeof(*ignore));
    AUTO_FREE char *real = realpath(folder, NULL);
    AUTO_FREE char *absolute = xasprintf("%s/", real ? real : folder);
    struct error unused = {0};

    git_libgit2_init();

    /* The check guards against running another user's hooks, and nothing is run here. */
    git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
    return open_enclosing(ignore, absolute, &unused) || open_alone(ignore, absolute, err) ? TAKE(ignore) : NULL;
}

void ignore_free(struct ignore *ignore)
{
    close_repository(ignore);
    git_libgit2_shutdown();
    free(ignore);
}

static bool is_tracked(const struct ignore *ignore, const char *path)
{
    size_t position;

    if (!ignore->index)
        return false;
    if (text_has_suffix(path, "/"))
        return git_index_find_prefix(&position, ignore->index, path) == 0;
    return git_index_find(&position, ignore->index, path) == 0;
}

bool ignore_matches(struct ignore *ignore, const char *path, bool *ignored, struct error *err)
{
    AUTO_FREE char *whole = xasprintf("%s%s", ignore->prefix, path);
    int matches = 0;

    if (!is_tracked(ignore, whole) && git_ignore_path_is_ignored(&matches, ignore->repository, whole) < 0)
        return fail(err);
    *ignored = matches;
    return true;
}
