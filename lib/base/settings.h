/*
 * Every program's settings, from one table. A setting `name` is the key `name` in the configuration file and the
 * variable CHECKPOST_NAME, which wins. A secret can also be read from the file that `name_file` gives.
 */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

typedef const char *setting_TEXT; /* never NULL; its range lists the choices, as "a|b", or is empty */
typedef const char *setting_SECRET;
typedef const char *const *setting_LIST; /* NULL-terminated; written with commas or spaces between */
typedef bool setting_FLAG;
typedef int64_t setting_COUNT;    /* its range is "least..most", as for the next two */
typedef int64_t setting_SIZE;     /* bytes; written as 512MiB */
typedef int64_t setting_DURATION; /* milliseconds; written as 250ms, 30s, 5m, 2h or 7d */

/* The programs of a node share one file, and each leaves alone the secrets that are not its business. */
enum wanted_secrets {
    SECRETS_ALL,
    SECRETS_OF_RUNNER,    /* all but migration_database_url */
    SECRETS_OF_MIGRATION, /* only the two database URLs */
    SECRETS_NONE,
};

struct settings {
    enum wanted_secrets wanted_secrets;
#define SETTING(name, kind, fallback, range, help) setting_##kind name;
#include "base/settings/all.def"
#undef SETTING
};

/* Starts with every default. */
NEVER_NULL struct settings *settings_new(void);
void settings_free(struct settings *settings);
DEFINE_POINTER_CLEANUP(struct settings, settings_free)
#define AUTO_SETTINGS AUTO(settings_free_pointer)

/* Each refusal names the setting. */
bool settings_set(struct settings *settings, const char *name, const char *value, struct error *err);
bool settings_read_environment(struct settings *settings, struct error *err);

/* What a service starts with: the file, unless NULL, then the environment, where an unknown CHECKPOST_* is refused. */
struct settings *settings_load(const char *path, enum wanted_secrets wanted, struct error *err);

/* Writes a configuration file that explains every setting, with its default commented out. */
void settings_describe(FILE *out);

struct setting_description {
    const char *name;
    const char *fallback;
    const char *range; /* as "a|b|c" or "1..9", or empty */
    const char *help;
    bool is_secret;
};

/* Lends a row of the table. False past the last. */
bool settings_description(size_t index, struct setting_description *description);

/* The range of a setting that exists. */
const char *settings_range(const char *name);
