#include "cli/dev/postgres.h"

#include "base/digest.h"
#include "base/fd.h"
#include "base/path.h"
#include "base/text.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define CLUSTER "view/postgres/data"
#define UNFINISHED_CLUSTER "view/postgres/new"
#define TEMPLATES "/var/cache/checkpost-dev"
#define DEBIAN_PROGRAMS "/usr/lib/postgresql/%s/bin"

enum { MAX_NOTE_SIZE = 8192 };

/* Renaming the database that initdb made saves copying one. */
static const char first_statements[] = "CREATE ROLE " OWNER_ROLE " LOGIN\n"
                                       "CREATE ROLE " RUNNER_ROLE " LOGIN\n"
                                       "ALTER DATABASE postgres RENAME TO " DATABASE_NAME "\n"
                                       "ALTER DATABASE " DATABASE_NAME " OWNER TO " OWNER_ROLE "\n"
                                       "REVOKE ALL ON DATABASE " DATABASE_NAME ", template1 FROM PUBLIC\n"
                                       "GRANT CONNECT ON DATABASE " DATABASE_NAME " TO " RUNNER_ROLE "\n";

static char *newest_debian_programs(const char *version)
{
    AUTO_FREE char *pattern = xasprintf(DEBIAN_PROGRAMS "/initdb", version);
    const char *newest = NULL;
    glob_t found;

    if (glob(pattern, 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            if (!newest || strverscmp(found.gl_pathv[i], newest) > 0)
                newest = found.gl_pathv[i];

    char *folder = newest ? xstrndup(newest, strlen(newest) - strlen("/initdb")) : NULL;
    globfree(&found);
    return folder;
}

static char *configured_programs(void)
{
    const struct process_spec spec = {.arguments = (const char *const[]){"pg_config", "--bindir", NULL}};
    struct process_exchange exchange = {.timeout_ms = 10000, .cancel = -1, .output = BUFFER(MAX_NOTE_SIZE)};
    struct error ignored = {0};
    bool answered = process_run(&spec, &exchange, &ignored) && exchange.status == 0;
    AUTO_FREE char *output = buffer_take(&exchange.output);
    const char *folder = text_trim(output);
    AUTO_FREE char *initdb = xasprintf("%s/initdb", folder);

    buffer_free(&exchange.log);
    return answered && access(initdb, X_OK) == 0 ? xstrdup(folder) : NULL;
}

/* A cluster that exists needs the major version that made it. */
static bool find_programs(struct postgres *postgres, const struct site *site, struct error *err)
{
    AUTO_BUFFER struct buffer version = BUFFER(MAX_NOTE_SIZE);
    struct error ignored = {0};
    bool exists = file_read(AT_FDCWD, site_path(site, CLUSTER "/PG_VERSION").text, &version, &ignored) && version.size;

    postgres->programs = newest_debian_programs(exists ? text_trim(version.data) : "*");
    if (!postgres->programs)
        postgres->programs = configured_programs();
    return postgres->programs
           || error_raise(err, ERROR_NOT_FOUND, "postgres_missing",
                          "PostgreSQL's server is not installed. Run `apt-get install postgresql`, or put its "
                          "pg_config on the PATH.");
}

static bool initialise(const struct postgres *postgres, const struct site *site, const char *data, int cancel,
                       struct error *err)
{
    AUTO_FREE char *initdb = xasprintf("%s/initdb", postgres->programs);
    AUTO_FREE char *server = xasprintf("%s/postgres", postgres->programs);
    const char *const create[] = {initdb, "--pgdata", data, "--username=postgres", "--auth=reject",
                                  "--encoding=UTF8", "--locale=C", "--no-sync", NULL};
    const char *const furnish[] = {server, "--single", "-D", data, "-c", "exit_on_error=on", "template1", NULL};

    return child_require(&(struct program){create, .account = &site->database}, "", cancel, NULL, err)
           && child_require(&(struct program){furnish, .account = &site->database}, first_statements, cancel, NULL,
                            err);
}

/* Named after all that a new cluster depends on. */
static char *template_path(const struct postgres *postgres, const struct site *site)
{
    AUTO_FREE char *server = xasprintf("%s/postgres", postgres->programs);
    struct stat status = {0};

    stat(server, &status);

    AUTO_FREE char *makings = xasprintf("%s %lld %lld %u %s", server, (long long)status.st_mtime,
                                        (long long)status.st_size, site->database.uid, first_statements);
    const struct digest digest = digest_of(makings, strlen(makings));
    return xasprintf(TEMPLATES "/%.16s", digest_hex(&digest));
}

static bool copy_tree(const char *from, const char *to, int cancel)
{
    const char *const arguments[] = {"/bin/cp", "--archive", "--sparse=never", "--no-target-directory", from, to, NULL};
    struct error ignored = {0};

    return child_require(&(struct program){.arguments = arguments}, "", cancel, NULL, &ignored);
}

/* Failing here only makes the next start slower. */
static void keep_template(const char *data, const char *template, int cancel)
{
    struct error ignored = {0};
    AUTO_CLOSE int templates = path_ensure_directory(TEMPLATES, 0700, &ignored);

    if (templates < 0 || flock(templates, LOCK_EX | LOCK_NB) < 0 || !path_remove(templates, "new", &ignored))
        return;
    if (!copy_tree(data, TEMPLATES "/new", cancel) || syncfs(templates) < 0 || rename(TEMPLATES "/new", template) < 0)
        path_remove(templates, "new", &ignored);
}

/*
 * initdb takes most of a first start, so its result is kept for the next installation to copy. The cluster takes its
 * name only when it is whole, and an interrupted start leaves nothing to repair.
 */
static bool create_cluster(const struct postgres *postgres, const struct site *site, int cancel, struct error *err)
{
    AUTO_CLOSE int parent = open(site_path(site, "view/postgres").text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    AUTO_FREE char *template = template_path(postgres, site);
    const struct site_path data = site_path(site, UNFINISHED_CLUSTER);

    if (!path_remove(parent, basename(data.text), err))
        return false;
    if (!copy_tree(template, data.text, cancel)) {
        if (!path_remove(parent, basename(data.text), err) || !initialise(postgres, site, data.text, cancel, err))
            return false;
        keep_template(data.text, template, cancel);
    }
    return rename(data.text, site_path(site, CLUSTER).text) == 0 || error_system(err, "rename %s", data.text);
}

static bool write_access_rules(const struct site *site, struct error *err)
{
    static const char methods[] = "local all all peer map=checkpost\n";
    AUTO_FREE char *accounts = xasprintf("checkpost root postgres\n"
                                         "checkpost root " OWNER_ROLE "\n"
                                         "checkpost root " RUNNER_ROLE "\n"
                                         "checkpost \"%s\" " OWNER_ROLE "\n"
                                         "checkpost \"%s\" " RUNNER_ROLE "\n"
                                         "checkpost \"%s\" " RUNNER_ROLE "\n",
                                         site->database.name, site->database.name, site->runner.name);

    return file_replace(AT_FDCWD, site_path(site, "view/pg_hba.conf").text, methods, strlen(methods), 0644, err)
           && file_replace(AT_FDCWD, site_path(site, "view/pg_ident.conf").text, accounts, strlen(accounts), 0644, err);
}

bool postgres_prepare(struct postgres *postgres, const struct site *site, int cancel, struct error *err)
{
    return find_programs(postgres, site, err)
           && (access(site_path(site, CLUSTER).text, F_OK) == 0 || create_cluster(postgres, site, cancel, err))
           && write_access_rules(site, err);
}

bool postgres_start(const struct postgres *postgres, const struct site *site, int log, struct process *server,
                    struct error *err)
{
    AUTO_FREE char *path = xasprintf("%s/postgres", postgres->programs);
    AUTO_FREE char *methods = xasprintf("--hba_file=%s/view/pg_hba.conf", site->run);
    AUTO_FREE char *accounts = xasprintf("--ident_file=%s/view/pg_ident.conf", site->run);
    const struct site_path data = site_path(site, CLUSTER);
    const struct site_path sockets = site_path(site, "db");
    const char *const arguments[] = {path, "-D", data.text, "-k", sockets.text, "--listen_addresses=", "--port=5432",
                                     methods, accounts, NULL};

    /* SIGQUIT is as prompt as SIGKILL, and lets it take its workers and its shared memory along. */
    const struct program program = {arguments, .account = &site->database, .orphan_signal = SIGQUIT};
    return child_start(&program, log, log, -1, server, err);
}

/* The server's lock file starts with its pid and ends with its state, which is how pg_ctl waits too. */
bool postgres_is_ready(const struct site *site, const struct process *server)
{
    AUTO_BUFFER struct buffer lock = BUFFER(MAX_NOTE_SIZE);
    AUTO_FREE char *first_line = xasprintf("%d\n", (int)server->pid);
    struct error ignored = {0};

    return file_read(AT_FDCWD, site_path(site, CLUSTER "/postmaster.pid").text, &lock, &ignored)
           && text_has_prefix(buffer_text(&lock), first_line)
           && strstr(buffer_text(&lock), "\nready");
}
