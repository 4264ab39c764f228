#include "http/authority.h"

#include "access/projects.h"
#include "access/sessions.h"
#include "access/tokens.h"
#include "base/text.h"
#include "evidence/view.h"
#include "http/credentials.h"
#include "intake/view.h"
#include "runs/view.h"
#include "submissions/view.h"
#include "tasks/view.h"

/* Each `locate` gives a row with the subject's `project` and its task's `assignee`, or none. */
static const struct subject {
    const char *name;
    struct rows *(*locate)(struct tx *tx, const char *id, struct error *err);
    unsigned visible_to;
} subjects[] = {
    {"project", project_locate, FOR_ADMIN | FOR_MEMBER},
    {"task", task_locate, FOR_MANAGER | FOR_ASSIGNEE},
    {"attempt", attempt_locate, FOR_MANAGER | FOR_ASSIGNEE},
    {"submission", submission_locate, FOR_MANAGER | FOR_ASSIGNEE},
    {"run", run_locate, FOR_ENGINEER | FOR_MANAGER},
    {"preview", preview_locate, FOR_MANAGER},
    {"replay", replay_locate, FOR_MANAGER},
};

static const char *const audience_names[] = {
    "an admin",
    "an engineer",
    "a manager",
    "a proposer",
    "a contributor",
    "the task's assignee",
};

bool authority_identify(struct request *request, struct error *err)
{
    AUTO_FREE char *token = credentials_bearer_token(request);
    const char *session = credentials_session(request);

    if (!token && !session)
        return error_raise(err, ERROR_UNAUTHENTICATED, "unauthenticated",
                           "Send a token, as `Authorization: Bearer TOKEN`.");

    struct tx *tx = request_read(request, err);
    if (token)
        return tx && token_authenticate(tx, token, &request->actor, err);
    return tx
           && session_authenticate(tx, session, &request->actor, err)
           && credentials_check_csrf(request, session, err);
}

static unsigned standing_in(const struct actor *actor, const char *project, const char *assignee)
{
    unsigned standing = FOR_ANY_ACTOR;

    for (enum role role = ROLE_ADMIN; role <= ROLE_CONTRIBUTOR; role++)
        if (actor_has(actor, role, project))
            standing |= 1U << role;
    if (standing & FOR_CONTRIBUTOR && text_equal(assignee, actor->name))
        standing |= FOR_ASSIGNEE;
    return standing;
}

static bool place_caller(struct request *request, const struct subject *subject, struct error *err)
{
    const char *id = request_parameter(request, subject->name);
    struct tx *tx = request_read(request, err);
    AUTO_ROWS struct rows *rows = tx ? subject->locate(tx, id, err) : NULL;

    if (!rows)
        return false;
    if (rows_count(rows) > 0) {
        TEXT_COPY(request->project, row_text(rows, 0, "project"));
        request->standing = standing_in(&request->actor, request->project, row_text(rows, 0, "assignee"));
    }
    return request->standing & (subject->visible_to | request->route->audience)
           || error_raise(err, ERROR_NOT_FOUND, "not_found", "There is no %s %s that you may see.", subject->name, id);
}

static bool forbid(const struct route *route, struct error *err)
{
    AUTO_BUFFER struct buffer who = BUFFER(256);

    for (unsigned bit = 0; bit < COUNT_OF(audience_names); bit++)
        if (route->audience & 1U << bit)
            buffer_printf(&who, "%s%s", who.size ? " or " : "", audience_names[bit]);
    return error_raise(err, ERROR_FORBIDDEN, "forbidden", "Only %s may do this.", buffer_text(&who));
}

bool authority_check(struct request *request, struct error *err)
{
    const struct subject *subject = subjects;

    while (subject < subjects + COUNT_OF(subjects) && !request_parameter(request, subject->name))
        subject++;
    if (subject == subjects + COUNT_OF(subjects))
        request->standing = standing_in(&request->actor, NULL, NULL);
    else if (!place_caller(request, subject, err))
        return false;
    return request->standing & request->route->audience || forbid(request->route, err);
}

bool authority_hold(const struct request *request, struct tx *tx, struct error *err)
{
    unsigned reasons = request->standing & request->route->audience;
    bool held = reasons & FOR_ANY_ACTOR;

    if (reasons & FOR_ASSIGNEE)
        reasons |= FOR_CONTRIBUTOR;
    for (enum role role = ROLE_ADMIN; role <= ROLE_CONTRIBUTOR && !held; role++) {
        struct grant grant = {request->actor.name, role, role_is_global(role) ? NULL : request->project};
        if (reasons & 1U << role && !role_hold(tx, &grant, &held, err))
            return false;
    }
    return held || forbid(request->route, err);
}
