/* Whether this node is alive, and whether it can do its job. */
#include "base/text.h"
#include "check/check.h"
#include "http/router.h"
#include "store/store.h"

static json_t *show_health(struct request *request, struct error *err)
{
    (void)request, (void)err;
    return json_pack("{s:b}", "alive", true);
}

static json_t *show_readiness(struct request *request, struct error *err)
{
    const struct node *node = request->node;
    bool database = db_probe(node->db, err);
    bool store = store_probe(node->store, err);
    struct launcher_description description;
    bool launcher =
        text_equal(node->settings->node_role, "api") || launcher_describe(node->settings, &description, err);
    bool ready = database && store && launcher;

    request->status = ready ? 200 : 503;
    return json_pack("{s:b, s:{s:b, s:b, s:b}}", "ready", ready, "checks", "database", database, "store", store,
                     "launcher", launcher);
}

const struct route health_routes[] = {
    {"GET", "/healthz", FOR_ANYONE, .handle = show_health},
    {"GET", "/readyz", FOR_ANYONE, .handle = show_readiness},
    {0},
};
