#include "base/settings.h"

#include "base/fd.h"
#include "base/setting_value.h"
#include "base/text.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define VARIABLE_PREFIX "CHECKPOST_"
#define FILE_SUFFIX "_file"

enum { MAX_FILE_SIZE = 1024 * 1024 };

static const struct setting table[] = {
#define SETTING(name, kind, fallback, range, help) \
    {#name, SETTING_##kind, offsetof(struct settings, name), fallback, range, help},
#include "base/settings/all.def"
#undef SETTING
};

/* These belong to the client, and often share a shell with the settings. */
static const char *const client_variables[] = {"url", "token", NULL};

static const struct setting *find(const char *name)
{
    for (const struct setting *setting = table; setting < table + COUNT_OF(table); setting++) {
        const char *rest = text_has_prefix(name, setting->name) ? name + strlen(setting->name) : NULL;
        if (text_equal(rest, "") || (setting->kind == SETTING_SECRET && text_equal(rest, FILE_SUFFIX)))
            return setting;
    }
    return NULL;
}

const char *settings_range(const char *name)
{
    return find(name)->range;
}

static bool read_text_file(const char *path, struct buffer *contents, struct error *err)
{
    if (!file_read(AT_FDCWD, path, contents, err))
        return error_recast(err, ERROR_INVALID, "bad_setting");
    return text_normalise_file(contents, err)
           || error_raise(err, ERROR_INVALID, "bad_setting", "%s: %s", path, err->message);
}

static bool is_wanted(const struct settings *settings, const struct setting *setting)
{
    if (setting->kind != SETTING_SECRET || settings->wanted_secrets == SECRETS_ALL)
        return true;
    if (settings->wanted_secrets == SECRETS_OF_RUNNER)
        return !text_equal(setting->name, "migration_database_url");
    return settings->wanted_secrets == SECRETS_OF_MIGRATION && text_has_suffix(setting->name, "database_url");
}

bool settings_set(struct settings *settings, const char *name, const char *value, struct error *err)
{
    const struct setting *setting = find(name);
    AUTO_BUFFER struct buffer contents = BUFFER(MAX_FILE_SIZE);

    if (!setting)
        return error_raise(err, ERROR_INVALID, "bad_setting",
                           "there is no setting %s. `checkpost-runner settings` lists them all.", name);
    if (!is_wanted(settings, setting))
        return true;
    if (text_equal(name, setting->name))
        return setting_assign(settings, setting, value, err);
    if (!read_text_file(value, &contents, err))
        return error_raise(err, ERROR_INVALID, "bad_setting", "%s: %s", name, err->message);

    AUTO_FREE char *secret = buffer_take(&contents);
    return setting_assign(settings, setting, text_trim(secret), err);
}

struct settings *settings_new(void)
{
    struct settings *settings = xcalloc(1, sizeof(*settings));
    struct error err = {0};

    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (!setting_assign(settings, &table[i], table[i].fallback, &err)) {
            fprintf(stderr, "the table of settings is wrong: %s\n", err.message);
            abort();
        }
    return settings;
}

void settings_free(struct settings *settings)
{
    for (size_t i = 0; settings && i < COUNT_OF(table); i++)
        if (table[i].kind == SETTING_TEXT || table[i].kind == SETTING_SECRET || table[i].kind == SETTING_LIST)
            free_pointer((char *)settings + table[i].offset);
    free(settings);
}

/* Text that was copied from a web page has no-break spaces. */
static char *trim(char *text)
{
    for (char *space = text; (space = strstr(space, "\u00a0"));) {
        *space = ' ';
        memmove(space + 1, space + 2, strlen(space + 2) + 1);
    }
    return text_trim(text);
}

/* Takes off the quotes around a value, and a comment after it. A '#' within a word starts none. */
static char *bare_value(char *value)
{
    bool is_quoted = *value == '"' || *value == '\'';

    for (char *at = value; *at; at++) {
        const char *next = at + 1 + strspn(at + 1, " \t");
        if (is_quoted && at > value && *at == *value && (!*next || *next == '#')) {
            *at = '\0';
            return value + 1;
        }
        if (!is_quoted && *at == '#' && (at == value || isblank((unsigned char)at[-1]))) {
            *at = '\0';
            break;
        }
    }
    return text_trim(value);
}

static bool read_line(struct settings *settings, char *line, struct error *err)
{
    char *equals = strchr(line, '=');

    if (*line == '\0' || *line == '#')
        return true;
    if (!equals)
        return error_raise(err, ERROR_INVALID, "bad_setting",
                           "expected NAME = VALUE, or a comment that starts with #.");
    *equals = '\0';
    return settings_set(settings, text_trim(line), bare_value(text_trim(equals + 1)), err);
}

static bool read_file(struct settings *settings, const char *path, struct error *err)
{
    AUTO_BUFFER struct buffer contents = BUFFER(MAX_FILE_SIZE);

    if (!read_text_file(path, &contents, err))
        return false;

    char *rest = contents.data;
    const char *line_end = rest && !strchr(rest, '\n') ? "\r" : "\n";
    for (int number = 1; rest; number++)
        if (!read_line(settings, trim(strsep(&rest, line_end)), err))
            return error_raise(err, ERROR_INVALID, "bad_setting", "%s, line %d: %s", path, number, err->message);
    return true;
}

/* The setting that an assignment would name, or NULL when it is not ours. */
static char *name_of_variable(const char *assignment)
{
    if (!text_has_prefix(assignment, VARIABLE_PREFIX) || !strchr(assignment, '='))
        return NULL;

    const char *start = assignment + strlen(VARIABLE_PREFIX);
    char *name = xstrndup(start, strcspn(start, "="));
    for (char *letter = name; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return name;
}

static bool read_environment(struct settings *settings, bool refuse_unknown, struct error *err)
{
    for (char **assignment = environ; *assignment; assignment++) {
        AUTO_FREE char *name = name_of_variable(*assignment);
        if (!name || text_find(client_variables, name) >= 0 || (!refuse_unknown && !find(name)))
            continue;

        int length = (int)strcspn(*assignment, "=");
        if (!settings_set(settings, name, *assignment + length + 1, err))
            return error_raise(err, ERROR_INVALID, "bad_setting", "%.*s: %s", length, *assignment, err->message);
    }
    return true;
}

bool settings_read_environment(struct settings *settings, struct error *err)
{
    return read_environment(settings, false, err);
}

struct settings *settings_load(const char *path, enum wanted_secrets wanted, struct error *err)
{
    AUTO_SETTINGS struct settings *settings = settings_new();

    settings->wanted_secrets = wanted;
    if ((path && !read_file(settings, path, err)) || !read_environment(settings, true, err))
        return NULL;
    return TAKE(settings);
}

void settings_describe(FILE *out)
{
    for (const struct setting *setting = table; setting < table + COUNT_OF(table); setting++) {
        fprintf(out, "%s# %s", setting == table ? "" : "\n", setting->help);
        if (*setting->range)
            fprintf(out, " (%s)", setting->range);
        if (setting->kind == SETTING_SECRET)
            fprintf(out, " Or name a file that holds it, as %s" FILE_SUFFIX ".", setting->name);
        fprintf(out, "\n#%s =%s%s\n", setting->name, *setting->fallback ? " " : "", setting->fallback);
    }
}

bool settings_description(size_t index, struct setting_description *description)
{
    if (index >= COUNT_OF(table))
        return false;

    const struct setting *row = &table[index];
    bool is_secret = row->kind == SETTING_SECRET;
    *description = (struct setting_description){row->name, row->fallback, row->range, row->help, is_secret};
    return true;
}
