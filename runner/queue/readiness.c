#include "queue/readiness.h"

#include "base/text.h"
#include "check/check.h"
#include "db/db.h"
#include "store/store.h"

#include <sys/statvfs.h>

bool readiness_require_room(const struct node *node, uint64_t size, struct error *err)
{
    uint64_t wanted = size + (uint64_t)node->settings->scratch_reserve;
    struct statvfs disk;

    if (fstatvfs(node->scratch, &disk) < 0)
        return error_system(err, "measure the scratch");
    return disk.f_bavail * disk.f_frsize >= wanted
           || error_raise(err, ERROR_UNAVAILABLE, "scratch_full", "the scratch has %s free, and needs %s",
                          text_size(disk.f_bavail * disk.f_frsize).text, text_size(wanted).text);
}

bool readiness_probe(const struct node *node, struct readiness *readiness)
{
    struct launcher_description launcher;
    struct error ignored = {0};

    readiness->database = db_probe(node->db, &ignored);
    readiness->store = store_probe(node->store, &ignored);
    readiness->scratch = readiness_require_room(node, 0, &ignored);
    readiness->launcher =
        text_equal(node->settings->node_role, "api") || launcher_describe(node->settings, &launcher, &ignored);
    return readiness->database && readiness->store && readiness->scratch && readiness->launcher;
}
