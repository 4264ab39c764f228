#include "store/store.h"

#include "base/fault.h"

#include <errno.h>

static bool unavailable(struct error *err, const char *code, const char *doing, const char *key)
{
    error_recast(err, ERROR_UNAVAILABLE, code);
    return error_context(err, "%s %s", doing, key);
}

static bool unreadable(struct error *err, const char *key)
{
    return unavailable(err, err->system_error == ENOENT ? "blob_missing" : "store_unavailable", "read blob", key);
}

bool store_put(struct store *store, const char *key, int file, const struct digest *digest, struct error *err)
{
    return (fault_point("store_put", err) && store->put(store, key, file, digest, err)
            && fault_point("store_put_reply", err))
           || unavailable(err, "store_unavailable", "store blob", key);
}

int store_open(struct store *store, const char *key, struct error *err)
{
    int file = fault_point("store_open", err) ? store->open(store, key, err) : -1;

    if (file < 0)
        unreadable(err, key);
    return file;
}

bool store_measure(struct store *store, const char *key, uint64_t *size, struct error *err)
{
    return store->measure(store, key, size, err) || unreadable(err, key);
}

bool store_remove(struct store *store, const char *key, struct error *err)
{
    return store->remove(store, key, err) || unavailable(err, "store_unavailable", "remove blob", key);
}

bool store_probe(struct store *store, struct error *err)
{
    return store->probe(store, err) || unavailable(err, "store_unavailable", "reach", "the store");
}

void store_close(struct store *store)
{
    if (store)
        store->close(store);
}
