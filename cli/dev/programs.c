#include "cli/dev/programs.h"

#include "base/text.h"

static bool uses_docker(const struct settings *settings)
{
    return text_equal(settings->isolation, "docker-dev");
}

char *launcher_program(const struct settings *settings, struct error *err)
{
    return process_sibling(uses_docker(settings) ? "checkpost-launcher-docker" : "checkpost-launcher", err);
}

static json_t *common_environment(const struct site *site)
{
    json_t *environment = json_copy(site->inherited);

    environment_set(environment, "CHECKPOST_LAUNCHER_SOCKET", site_path(site, "launcher.sock").text);
    environment_set(environment, "CHECKPOST_LAUNCHER_DIR", site_path(site, "view/launcher").text);
    environment_set(environment, "CHECKPOST_SCRATCH_DIR", site_path(site, "view/scratch").text);
    environment_set(environment, "CHECKPOST_RUNNER_USER", site->runner.name);
    if (!json_object_get(environment, "CHECKPOST_MODE"))
        environment_set(environment, "CHECKPOST_MODE", "development");
    return environment;
}

json_t *site_runner_environment(const struct site *site)
{
    json_t *environment = common_environment(site);

    environment_set(environment, "CHECKPOST_DATABASE_URL", site_database_url(site, RUNNER_ROLE).text);
    environment_set(environment, "CHECKPOST_STORE_DIR", site_path(site, "view/store").text);
    environment_set(environment, "CHECKPOST_LISTEN", "fd:3");
    if (!json_object_get(environment, "CHECKPOST_SIGNING_KEY_FILE"))
        environment_set(environment, "CHECKPOST_SIGNING_KEY_FILE", site_path(site, SITE_SIGNING_KEY).text);
    if (!json_object_get(environment, "CHECKPOST_WEBHOOK_KEY")
        && !json_object_get(environment, "CHECKPOST_WEBHOOK_KEY_FILE"))
        environment_set(environment, "CHECKPOST_WEBHOOK_KEY_FILE", site_path(site, SITE_WEBHOOK_KEY).text);
    return environment;
}

json_t *site_launcher_environment(const struct site *site)
{
    json_t *environment = common_environment(site);
    AUTO_FREE char *scratch = xasprintf("%s/scratch", site->path);
    AUTO_FREE char *own = xasprintf("%s/launcher", site->path);

    /* Docker's daemon resolves the paths that it is given, and it cannot see the view. */
    if (uses_docker(site->settings)) {
        environment_set(environment, "CHECKPOST_SCRATCH_DIR", scratch);
        environment_set(environment, "CHECKPOST_LAUNCHER_DIR", own);
    }
    return environment;
}
