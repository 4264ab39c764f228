/*
 * Where a development installation lives.
 *
 * The unprivileged accounts may be unable to enter DIR or the checkout, and DIR may be too long for a socket's path.
 * So the sockets are in a short folder under /run. Beneath that folder, and only in dev's own mount namespace, is the
 * *view*: the parts of DIR bound in, and copies of the runner's programs. The view ends with dev's last process.
 */
#pragma once

#include "base/settings.h"
#include "cli/dev/child.h"

#define DATABASE_NAME "checkpost"
#define OWNER_ROLE "checkpost_owner"
#define RUNNER_ROLE "checkpost_runner"

struct site {
    char *path; /* DIR, absolute */
    int directory;
    int lock;
    bool claimed;
    char run[64]; /* the short folder */
    struct account runner;
    struct account database;
    struct settings *settings;
    json_t *inherited; /* the variables that are handed on */
};

#define SITE_NONE ((struct site){.directory = -1, .lock = -1})
#define AUTO_SITE AUTO(site_close)

/* Makes what is missing, takes DIR for this process alone, and builds the view. */
bool site_claim(struct site *site, const char *path, struct error *err);

/* Joins the dev that is running on DIR: its view, and the variables that it was started with. */
bool site_join(struct site *site, const char *path, struct error *err);

void site_close(struct site *site);

#define SITE_RUNNER "view/bin/checkpost-runner"
#define SITE_WEBHOOK_KEY "view/keys/webhook.key"
#define SITE_SIGNING_KEY "view/keys/signing.pem"

/* A path beneath the short folder. */
struct site_path {
    char text[384];
};
struct site_path site_path(const struct site *site, const char *name);
struct site_path site_database_url(const struct site *site, const char *role);

/* Copies the runner and the programs that it starts into the view, as they are built now. */
bool site_install_programs(const struct site *site, struct error *err);
