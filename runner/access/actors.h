/* Actors: the people and programs that call the API. */
#pragma once

#include "access/roles.h"

enum { MAX_ACTOR_NAME = 128 };

/* An authenticated caller, with the roles that it had at that moment. */
struct actor {
    char name[MAX_ACTOR_NAME + 1];
    struct rows *roles; /* `role` and `project`; one row of NULLs where there are none */
};

void actor_free(struct actor *actor);

/* A global role ignores `project`. For a project's role, NULL asks about any project. */
bool actor_has(const struct actor *actor, enum role role, const char *project);

/* Creates the actor, without roles, unless it exists. */
bool actor_ensure(struct tx *tx, const char *name, const char *by, bool *created, struct error *err);

json_t *actor_show(struct tx *tx, const char *name, struct error *err);
json_t *actors_list(struct tx *tx, const struct page *page, struct error *err);
