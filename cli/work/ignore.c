#include "cli/work/ignore.h"

#include "base/fd.h"
#include "base/text.h"

#include <fcntl.h>
#include <git2.h>
#include <git2/sys/repository.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_RULES_SIZE = 16 * 1024 * 1024 };

struct ignore {
    git_repository *repository;
    git_index *index; /* NULL outside a repository */
    char *prefix;     /* from the top of the working tree to the folder: "", or a path that ends with a slash */
    char *excluded;   /* the ignored directory that is being walked for its tracked files, or NULL */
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
    free(ignore->excluded);
    *ignore = (struct ignore){0};
}

/* Restates a pattern of the .gitignore in `directory` as one from the top of the working tree. */
static void append_pattern(struct buffer *rules, const char *directory, const char *pattern)
{
    const char *slash = strchr(pattern, '/');
    bool anchored = slash && !text_is_blank(slash + 1);

    buffer_append_text(rules, "/");
    for (; *directory; directory++)
        buffer_printf(rules, strchr("*?[\\", *directory) ? "\\%c" : "%c", *directory);
    buffer_printf(rules, "%s%s\n", anchored ? "" : "**/", pattern + (*pattern == '/'));
}

/*
 * libgit2 drops a "!name" unless an earlier rule of the same file matches it, so a subfolder could not take back what
 * its parent ignores, and work would go missing. Each file is therefore handed over as added rules, which come first,
 * with "name" put before each "!name". That changes no meaning.
 */
static bool add_rules_of(struct ignore *ignore, const char *directory, struct error *err)
{
    AUTO_FREE char *path = xasprintf("%s%s.gitignore", git_repository_workdir(ignore->repository), directory);
    AUTO_BUFFER struct buffer file = BUFFER(MAX_RULES_SIZE);
    AUTO_BUFFER struct buffer rules = BUFFER(MAX_RULES_SIZE);
    struct stat status;

    if (strpbrk(directory, "\r\n") || lstat(path, &status) < 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    if (!file_read(AT_FDCWD, path, &file, err))
        return error_recast(err, ERROR_INVALID, "gitignore_unreadable");
    for (char *rest = file.data + (text_has_prefix(buffer_text(&file), "\ufeff") ? 3 : 0); rest;) {
        const char *line = strsep(&rest, "\r\n");
        const char *pattern = line + (*line == '!');
        if (*line == '#' || text_is_blank(pattern))
            continue;
        append_pattern(&rules, directory, pattern);
        if (*line == '!' && buffer_append_text(&rules, "!"))
            append_pattern(&rules, directory, pattern);
    }
    if (rules.overflowed)
        return error_raise(err, ERROR_TOO_LARGE, "gitignore_unreadable", "%s has too many rules.", path);
    return git_ignore_add_rule(ignore->repository, buffer_text(&rules)) == 0 || fail(err);
}

static bool add_rules_above(struct ignore *ignore, struct error *err)
{
    for (const char *rest = ignore->prefix; *rest; rest = strchr(rest, '/') + 1) {
        AUTO_FREE char *directory = xstrndup(ignore->prefix, (size_t)(rest - ignore->prefix));
        if (!add_rules_of(ignore, directory, err))
            return false;
    }
    return true;
}

bool ignore_enter(struct ignore *ignore, const char *directory, struct error *err)
{
    AUTO_FREE char *whole = xasprintf("%s%s", ignore->prefix, directory);

    return add_rules_of(ignore, whole, err);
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
    return !*ignore->prefix || (add_rules_above(ignore, err) && ignore_matches(ignore, "", &ignored, err) && !ignored);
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
    bool beneath_excluded = ignore->excluded && text_has_prefix(whole, ignore->excluded);
    int matches = beneath_excluded;

    if (!beneath_excluded && git_ignore_path_is_ignored(&matches, ignore->repository, whole) < 0)
        return fail(err);
    *ignored = matches && !is_tracked(ignore, whole);
    if (matches && !beneath_excluded && text_has_suffix(whole, "/")) {
        free(ignore->excluded);
        ignore->excluded = TAKE(whole);
    }
    return true;
}
