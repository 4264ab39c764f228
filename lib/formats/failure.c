#include "formats/failure.h"

#include "base/text.h"

static const struct {
    const char *code;
    bool material_can_cause;
    const char *explanation;
} failures[FAILURE_COUNT] = {
    [FAILURE_RUNNER_UNAVAILABLE] = {"runner_unavailable", false, "could not be started on our side"},
    [FAILURE_IMAGE_UNAVAILABLE] = {"image_unavailable", false, "could not be started, because its image is not usable"},
    [FAILURE_MATERIAL_UNAVAILABLE] = {"material_unavailable", false, "could not be given the stored files"},
    [FAILURE_MATERIAL_CORRUPT] = {"material_corrupt", false, "found that our stored copy differs from the upload"},
    [FAILURE_CHECKER_CRASHED] = {"checker_crashed", true, "crashed before it gave a result"},
    [FAILURE_DEADLINE_EXCEEDED] = {"deadline_exceeded", true, "did not finish within its deadline"},
    [FAILURE_MEMORY_EXCEEDED] = {"memory_exceeded", true, "ran out of memory"},
    [FAILURE_CAPACITY_EXCEEDED] = {"capacity_exceeded", false, "needs more room than this installation has free"},
    [FAILURE_INVALID_OUTPUT] = {"invalid_output", true, "gave a result that could not be read"},
    [FAILURE_OUTPUT_TOO_LARGE] = {"output_too_large", true, "gave a result larger than its limit"},
    [FAILURE_LEASE_EXPIRED] = {"lease_expired", false, "was interrupted when its server stopped"},
    [FAILURE_CHECKER_SUSPENDED] = {"checker_suspended", false, "is suspended, and will run once it is resumed"},
    [FAILURE_CANCELLED] = {"cancelled", false, "was stopped because its result was no longer needed"},
};

const char *failure_code(enum failure failure)
{
    return failures[failure].code;
}

enum failure failure_from_code(const char *code)
{
    for (enum failure failure = FAILURE_NONE; failure < FAILURE_COUNT; failure++)
        if (text_equal(failures[failure].code, code))
            return failure;
    return FAILURE_NONE;
}

const char *failure_explanation(enum failure failure)
{
    return failures[failure].explanation;
}

bool failure_material_can_cause(enum failure failure)
{
    return failures[failure].material_can_cause;
}

bool failure_mark(struct error *err, enum failure failure)
{
    return error_recast(err, ERROR_UNAVAILABLE, failure_code(failure));
}

enum failure failure_of(const struct error *err)
{
    enum failure failure = failure_from_code(err->code);

    return failure == FAILURE_NONE ? FAILURE_RUNNER_UNAVAILABLE : failure;
}
