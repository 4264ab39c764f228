#include "registry/guard.h"

#include "base/text.h"
#include "check/check.h"
#include "registry/ceilings.h"
#include "registry/images.h"

#include <inttypes.h>
#include <stdarg.h>

void problem_add(json_t *problems, const char *code, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    json_array_append_new(problems, json_pack("{s:s, s:o}", "code", code, "message", json_vsprintf(format, arguments)));
    va_end(arguments);
}

/* Says of each problem from `first` on which requirement it is about, and which checker unless that is NULL. */
static void attribute(json_t *problems, size_t first, const struct proposed_requirement *requirement,
                      const char *checker)
{
    for (size_t i = first; i < json_array_size(problems); i++)
        json_object_update_new(json_array_get(problems, i),
                               json_pack("{s:s, s:s, s:s, s:s*}", "requirement_id", requirement->id, "stage",
                                         phase_names[requirement->stage], "title", requirement->title, "checker",
                                         checker));
}

static void inspect_coverage(json_t *problems, const struct proposal *policy)
{
    for (size_t i = 0; i < policy->requirement_count; i++) {
        const struct proposed_requirement *requirement = &policy->requirements[i];

        if (!requirement->required || !requirement_is_uncovered(policy, requirement))
            continue;
        problem_add(problems, "uncovered_capability",
                    "No %s binding covers the required \"%s\" (%s). Propose a generation that binds a checker to it.",
                    phase_names[requirement->stage], requirement->title, requirement->id);
        attribute(problems, json_array_size(problems) - 1, requirement, NULL);
    }
}

static void inspect_needs(json_t *problems, const struct proposed_binding *binding, const struct needs *needs)
{
    struct excesses lacking = needs_beyond(needs, &binding->grants);
    const json_t *destination;
    size_t i;

    for (i = 0; i < lacking.count; i++)
        problem_add(problems, "need_not_granted",
                    "%s needs %s of %" PRId64 ", and its binding grants %" PRId64 ". Raise that in its grants.",
                    binding->checker, lacking.items[i].field, lacking.items[i].asked, lacking.items[i].most);
    json_array_foreach (needs->egress, i, destination)
        if (!array_holds(binding->grants.egress, destination))
            problem_add(problems, "need_not_granted", "%s needs egress to %s. Add that to its binding's grants.",
                        binding->checker, json_string_value(destination));
}

static void report_excesses(json_t *problems, const char *code, const char *checker, const char *verb,
                            struct excesses excesses)
{
    for (size_t i = 0; i < excesses.count; i++)
        problem_add(problems, code,
                    "%s %s %s of %" PRId64 ", and this installation allows %" PRId64 ". Use less, or have the operator "
                    "raise %s.",
                    checker, verb, excesses.items[i].field, excesses.items[i].asked, excesses.items[i].most,
                    excesses.items[i].setting);
}

struct capacity {
    const char *const *egress;
    struct limits limits;
    struct needs needs;
};

static void lower(int64_t *ceiling, int64_t other)
{
    *ceiling = other < *ceiling ? other : *ceiling;
}

/* The launcher has settings of its own, and would refuse every run that goes beyond them. */
static struct capacity measure_capacity(const struct settings *settings, bool ask_launcher)
{
    struct capacity capacity = {settings->allowed_egress, ceiling_of_limits(settings), ceiling_of_needs(settings)};
    struct launcher_description launcher;
    struct error unanswered = {0};

    if (ask_launcher && launcher_describe(settings, &launcher, &unanswered)) {
        lower(&capacity.limits.cpu_millicores, launcher.most_limits.cpu_millicores);
        lower(&capacity.limits.memory_bytes, launcher.most_limits.memory_bytes);
        lower(&capacity.limits.deadline_ms, launcher.most_limits.deadline_ms);
        lower(&capacity.limits.output_bytes, launcher.most_limits.output_bytes);
        lower(&capacity.needs.scratch_bytes, launcher.most_needs.scratch_bytes);
        lower(&capacity.needs.processes, launcher.most_needs.processes);
    }
    return capacity;
}

static void inspect_capacity(json_t *problems, const struct proposed_binding *binding, const struct entry *entry,
                             const struct capacity *capacity)
{
    const json_t *destination;
    size_t i;

    report_excesses(problems, "limit_exceeds_capacity", binding->checker, "has",
                    limits_beyond(&entry->limits, &capacity->limits));
    report_excesses(problems, "grant_not_allowed", binding->checker, "is granted",
                    needs_beyond(&binding->grants, &capacity->needs));
    json_array_foreach (binding->grants.egress, i, destination)
        if (text_find(capacity->egress, json_string_value(destination)) < 0)
            problem_add(problems, "grant_not_allowed",
                        "%s is granted egress to %s, which this installation does not allow. Remove the grant, or have "
                        "the operator add it to allowed_egress.",
                        binding->checker, json_string_value(destination));
}

static bool inspect_image(json_t *problems, const struct node *node, const struct proposed_binding *binding,
                          struct error *err)
{
    bool available;

    if (!image_is_available(node, &binding->entry_digest, &available, err))
        return false;
    if (!available)
        problem_add(problems, "image_unavailable",
                    "The store has lost part of the image of %s. An engineer restores it by registering the same entry "
                    "again.",
                    binding->checker);
    return true;
}

json_t *guard_inspect(const struct node *node, const struct composition *composition, struct error *err)
{
    const struct proposal *policy = &composition->policy;
    struct capacity capacity = measure_capacity(node->settings, policy->binding_count > 0);
    json_auto_t *problems = json_array();

    inspect_coverage(problems, policy);
    for (size_t i = 0; i < policy->binding_count; i++) {
        const struct proposed_binding *binding = &policy->bindings[i];
        size_t first = json_array_size(problems);

        inspect_needs(problems, binding, &composition->entries[i].needs);
        inspect_capacity(problems, binding, &composition->entries[i], &capacity);
        if (!inspect_image(problems, node, binding, err))
            return NULL;
        attribute(problems, first, binding->first_requirement, binding->checker);
    }
    if (!policy->human_review_required)
        problem_add(problems, "human_review_required",
                    "Nothing accepts work automatically, so human_review_required must be true.");
    return TAKE(problems);
}
