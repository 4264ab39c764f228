/* Unguessable names, from the kernel. */
#pragma once

#include <stdbool.h>

/* 128 random bits as 32 hex digits, for files, directories and cgroups whose names must never repeat. */
struct hex_name {
    char text[33];
};
struct hex_name random_name(void);
bool hex_name_is_valid(const char *text);
