/* Reading generations. drafts.c makes new ones, and lifecycle.c records their changes. */
#include "registry/generations.h"

#include "base/text.h"
#include "registry/guard.h"

#include <inttypes.h>

/* A stored document is a proposal with its project and number, so that no two generations share a digest. */
static bool read_policy(const struct rows *rows, struct proposal *policy, struct error *err)
{
    json_auto_t *document = row_document(rows, 0, "document");

    json_object_del(document, "project");
    json_object_del(document, "number");
    return proposal_parse(document, policy, err) || error_set(err, "read a stored generation: %s", err->message);
}

static bool read_entries(struct tx *tx, struct generation *generation, struct error *err)
{
    struct composition *composition = &generation->composition;
    AUTO_ROWS struct rows *rows = tx_query(tx, err,
                                           "SELECT document FROM bindings JOIN checker_entries ON digest = entry_digest"
                                           " WHERE project = $1 AND generation = $2 ORDER BY position",
                                           generation->project, SQL_NUMBER(generation->number));

    if (!rows)
        return false;
    if (rows_count(rows) != composition->policy.binding_count)
        return error_set(err, "generation %" PRId64 " and its bindings differ", generation->number);
    composition->entries = xcalloc(rows_count(rows), sizeof(*composition->entries));
    for (size_t i = 0; i < rows_count(rows); i++) {
        json_auto_t *document = row_document(rows, i, "document");

        if (!entry_parse(document, &composition->entries[i], err))
            return error_set(err, "read a stored entry: %s", err->message);
    }
    return true;
}

static struct rows *find(struct tx *tx, const char *project, const char *name, struct error *err)
{
    int64_t number = 0;

    if (text_equal(name, "active"))
        return tx_query(tx, err,
                        "SELECT number, digest, document FROM generations WHERE project = $1 AND status = 'active'",
                        project);
    return tx_query(tx, err,
                    "SELECT number, digest, document FROM generations WHERE project = $1 AND number = $2::bigint",
                    project, SQL_NUMBER(text_parse_number(name, &number) ? number : 0));
}

static bool load(struct tx *tx, const char *project, const char *name, struct generation *generation, struct error *err)
{
    AUTO_ROWS struct rows *rows = find(tx, project, name, err);
    bool wants_active = text_equal(name, "active");

    if (!rows_found(rows, wants_active ? "active generation in" : "generation", wants_active ? project : name, err))
        return false;
    *generation = (struct generation){project, row_number(rows, 0, "number"), .digest = row_digest(rows, 0, "digest")};
    return read_policy(rows, &generation->composition.policy, err) && read_entries(tx, generation, err);
}

bool generation_open(const struct node *node, const char *project, const char *name, struct generation *generation,
                     struct error *err)
{
    struct tx *tx = db_borrow(node->db, err);
    bool loaded = tx && load(tx, project, name, generation, err);

    tx_end_pointer(&tx);
    if (loaded)
        generation->problems = guard_inspect(node, &generation->composition, err);
    return generation->problems != NULL;
}

void generation_free(struct generation *generation)
{
    composition_free(&generation->composition);
    json_decref(generation->problems);
    *generation = (struct generation){0};
}

json_t *generation_problems(struct tx *tx, const struct generation *generation, struct error *err)
{
    AUTO_ROWS struct rows *rows = tx_query(
        tx, err,
        "SELECT (SELECT number FROM generations WHERE project = $1 AND status = 'active') AS active,"
        " to_json(ARRAY(SELECT DISTINCT name FROM bindings JOIN checkers ON digest = entry_digest"
        "               WHERE project = $1 AND generation = $2 AND suspended)) AS suspended",
        generation->project, SQL_NUMBER(generation->number));

    if (!rows)
        return NULL;

    json_t *problems = json_copy(generation->problems);
    json_auto_t *suspended = row_document(rows, 0, "suspended");
    for (size_t i = 0; i < json_array_size(suspended); i++)
        problem_add(problems, "checker_suspended",
                    "%s is suspended, so its runs stall. Have an engineer resume it, or bind another version.",
                    json_string_value(json_array_get(suspended, i)));
    if (row_number(rows, 0, "active") > generation->number)
        problem_add(problems, "stale_generation",
                    "Generation %" PRId64 " is older than the active one, %" PRId64 ". `checkpost policy restore` "
                    "copies it into a new proposal.",
                    generation->number, row_number(rows, 0, "active"));
    return problems;
}

json_t *generation_describe(struct tx *tx, const struct generation *generation, struct error *err)
{
    const struct composition *composition = &generation->composition;
    AUTO_ROWS struct rows *rows = tx_query(
        tx, err,
        "SELECT g.*, to_json(ARRAY("
        "    SELECT json_build_object('requirement_id', requirement_id, 'stage', stage, 'title', title, 'required',"
        "                             required, 'capability', capability, 'candidates', candidates_for(s))"
        "    FROM uncovered_suggestions s WHERE project = $1 AND generation = $2 ORDER BY seq)) AS "
        "uncovered_suggestions"
        " FROM generation_summaries g WHERE project = $1 AND number = $2",
        generation->project, SQL_NUMBER(generation->number));
    json_auto_t *reply = rows_one(rows, "generation in", generation->project, err);

    if (!reply || json_object_set_new(reply, "problems", generation_problems(tx, generation, err)) != 0)
        return NULL;
    json_object_update_new(reply, proposal_to_json(&composition->policy));
    json_object_set_new(reply, "findings", composition_findings(composition));
    json_object_set_new(reply, "must_acknowledge", composition_warnings(composition));
    json_object_set_new(reply, "coverage", composition_coverage(composition));
    return TAKE(reply);
}

json_t *generation_list(struct tx *tx, const char *project, const char *status, const struct page *page,
                        struct error *err)
{
    AUTO_ROWS struct rows *rows = tx_query(
        tx, err,
        "SELECT number AS seq, * FROM generation_summaries WHERE project = $1 AND ($2::text IS NULL OR status = $2)"
        " AND number > coalesce($3::bigint, 0) ORDER BY number LIMIT $4::bigint + 1",
        project, status, page->cursor, SQL_NUMBER(page->limit));

    return rows_page(rows, page);
}

/* Leaves `before` zeroed where no earlier generation was ever active. */
static bool load_predecessor(struct tx *tx, const struct generation *after, struct generation *before,
                             struct error *err)
{
    AUTO_ROWS struct rows *rows =
        tx_query(tx, err, "SELECT max(generation) AS number FROM activations WHERE project = $1 AND generation < $2",
                 after->project, SQL_NUMBER(after->number));

    return rows && (!row_text(rows, 0, "number") || load(tx, after->project, row_text(rows, 0, "number"), before, err));
}

json_t *generation_diff(struct tx *tx, const char *project, const char *from, const char *to, struct error *err)
{
    AUTO_GENERATION struct generation before = {0};
    AUTO_GENERATION struct generation after = {0};

    if (!load(tx, project, to, &after, err)
        || !(from ? load(tx, project, from, &before, err) : load_predecessor(tx, &after, &before, err)))
        return NULL;
    return json_pack("{s:o?, s:I, s:o}", "from", before.number ? json_integer(before.number) : NULL, "to",
                     (json_int_t)after.number, "changes", composition_diff(&before.composition, &after.composition));
}
