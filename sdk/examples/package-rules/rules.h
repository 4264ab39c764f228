/* The rules of a configuration, and the files as those rules see them. README.md describes both. */
#pragma once

#include <checkpost.h>

enum rule_kind {
    RULE_REQUIRED,
    RULE_FORBIDDEN,
    RULE_ALLOWED,
    RULE_LIMIT,
    RULE_KINDS,
};

#define NO_LIMIT UINT64_MAX

enum { MAX_TEXT = 4096 };

struct rule {
    enum rule_kind kind;
    const char *written; /* the glob as the configuration gives it */
    char *glob;          /* for whole names of files */
    char *stem;          /* the same, without the ending that makes it a folder's */
    bool covers_folders; /* a folder that matches `stem` is covered with all that it holds */
    char **exceptions;   /* globs like `glob`; NULL-terminated */
    bool any_case;
    enum checkpost_level level;
    const char *fix; /* or NULL */
    uint64_t min_files;
    uint64_t min_file_bytes;
    uint64_t max_files;
    uint64_t max_file_bytes;
    uint64_t max_total_bytes;
};

struct package {
    struct checkpost *check;
    struct rule *rules;
    size_t rule_count;
    size_t top_length;    /* of the wrapping folders at the start of every path, with the last slash */
    bool top_is_doubtful; /* the folder may be part of the work, so a rule also sees the whole path */
};

#define FOR_EACH_FILE(file, package)                                                           \
    for (const struct checkpost_file *(file) = checkpost_next((package)->check, NULL); (file); \
         (file) = checkpost_next((package)->check, (file)))

#define FOR_EACH_RULE(rule, package) \
    for (const struct rule *(rule) = (package)->rules; (rule) < (package)->rules + (package)->rule_count; (rule)++)

/* Adds the rules of a configuration or of a task's input. */
void rules_read(struct package *package, const json_t *document);
void rules_free(struct package *package);

/* The length of the start of the file's path that the rule covers: a folder's, or all of it. 0 where it does not. */
size_t rule_covers(const struct package *package, const struct rule *rule, const struct checkpost_file *file);

/* Reports a file or folder that was probably meant to meet the rule, and says whether there is one. */
bool report_near_miss(const struct package *package, const struct rule *rule);

bool is_literal(const char *glob);
const char *base_name(const char *path);
void *allocated(void *pointer);
