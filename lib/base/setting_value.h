/* For settings.c: a row of the table, and how a value of each kind is read from text. */
#pragma once

#include "base/settings.h"

enum setting_kind {
    SETTING_TEXT,
    SETTING_SECRET,
    SETTING_LIST,
    SETTING_FLAG,
    SETTING_COUNT,
    SETTING_SIZE,
    SETTING_DURATION,
};

struct setting {
    const char *name;
    enum setting_kind kind;
    size_t offset;
    const char *fallback;
    const char *range;
    const char *help;
};

/* Replaces the row's field. A refusal names the setting, and leaves the field as it was. */
bool setting_assign(struct settings *settings, const struct setting *setting, const char *value, struct error *err);
