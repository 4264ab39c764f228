#include "base/setting_value.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    enum setting_kind kind;
    const char *suffix;
    int64_t scale;
} units[] = {
    {SETTING_COUNT, "", 1},
    {SETTING_SIZE, "", 1},
    {SETTING_SIZE, "B", 1},
    {SETTING_SIZE, "KiB", 1L << 10},
    {SETTING_SIZE, "MiB", 1L << 20},
    {SETTING_SIZE, "GiB", 1L << 30},
    {SETTING_SIZE, "TiB", 1L << 40},
    {SETTING_DURATION, "ms", 1},
    {SETTING_DURATION, "s", 1000},
    {SETTING_DURATION, "m", 60000},
    {SETTING_DURATION, "h", 3600000},
    {SETTING_DURATION, "d", 86400000},
};

static const char *const quantity_forms[] = {
    [SETTING_COUNT] = "a whole number",
    [SETTING_SIZE] = "a size in B, KiB, MiB, GiB or TiB",
    [SETTING_DURATION] = "a duration in ms, s, m, h or d",
};

static bool refuse(const struct setting *setting, const char *value, const char *wanted, struct error *err)
{
    return error_raise(err, ERROR_INVALID, "bad_setting", "%s is \"%s\", but must be %s%s%s.", setting->name, value,
                       wanted, *setting->range ? " " : "", setting->range);
}

static bool parse_quantity(enum setting_kind kind, const char *text, size_t length, int64_t *quantity)
{
    AUTO_FREE char *digits = xstrndup(text, strspn(text, ALPHABET_DIGITS));
    AUTO_FREE char *rest = xstrndup(text + strlen(digits), length - strlen(digits));
    const char *suffix = text_trim(rest);
    int64_t number;

    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (units[i].kind == kind && strcasecmp(units[i].suffix, suffix) == 0)
            return text_parse_number(digits, &number) && !__builtin_mul_overflow(number, units[i].scale, quantity);
    return false;
}

static bool set_quantity(const struct setting *setting, int64_t *field, const char *value, struct error *err)
{
    const char *dots = strstr(setting->range, "..");
    int64_t quantity;
    int64_t least;
    int64_t most;

    if (!dots || !parse_quantity(setting->kind, setting->range, (size_t)(dots - setting->range), &least)
        || !parse_quantity(setting->kind, dots + 2, strlen(dots + 2), &most))
        return error_set(err, "the range of the setting %s cannot be read", setting->name);
    if (!parse_quantity(setting->kind, value, strlen(value), &quantity) || quantity < least || quantity > most) {
        AUTO_FREE char *wanted = xasprintf("%s, within", quantity_forms[setting->kind]);
        return refuse(setting, value, wanted, err);
    }
    *field = quantity;
    return true;
}

static bool set_flag(const struct setting *setting, bool *field, const char *value, struct error *err)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};

    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(words[i], value) == 0) {
            *field = i % 2;
            return true;
        }
    return refuse(setting, value, "true or false", err);
}

static bool set_text(const struct setting *setting, char **field, const char *value, struct error *err)
{
    AUTO_FREE char *choices = xasprintf("|%s|", setting->range);
    AUTO_FREE char *choice = xasprintf("|%s|", value);

    if (*setting->range && (strchr(value, '|') || !strstr(choices, choice)))
        return refuse(setting, value, "one of", err);
    free(*field);
    *field = xstrdup(value);
    return true;
}

/* The pointers and the text behind them share one allocation, so a list is freed like a text. */
static void set_list(char ***field, const char *value)
{
    size_t size = strlen(value) + 1;
    size_t slots = size / 2 + 2;
    char **items = xcalloc(1, slots * sizeof(*items) + size);
    char *text = memcpy(items + slots, value, size);
    char *rest = NULL;

    for (size_t i = 0; (items[i] = strtok_r(i ? NULL : text, ", \t", &rest));)
        i++;
    free(*field);
    *field = items;
}

bool setting_assign(struct settings *settings, const struct setting *setting, const char *value, struct error *err)
{
    void *field = (char *)settings + setting->offset;

    switch (setting->kind) {
    case SETTING_TEXT:
    case SETTING_SECRET:
        return set_text(setting, field, value, err);
    case SETTING_LIST:
        set_list(field, value);
        return true;
    case SETTING_FLAG:
        return set_flag(setting, field, value, err);
    default:
        return set_quantity(setting, field, value, err);
    }
}
