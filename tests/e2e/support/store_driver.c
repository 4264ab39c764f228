/* store-driver put|get|size|remove|probe KEY: one call of store.h, on the store that the environment names. */
#include "base/fd.h"
#include "base/text.h"
#include "store/files.h"
#include "store/s3.h"

#include <fcntl.h>
#include <inttypes.h>
#include <sys/sendfile.h>
#include <unistd.h>

static bool put(struct store *store, const char *key, struct error *err)
{
    struct digest digest;
    uint64_t size;

    return digest_of_file(STDIN_FILENO, &digest, &size, err) && store_put(store, key, STDIN_FILENO, &digest, err);
}

static bool get(struct store *store, const char *key, struct error *err)
{
    AUTO_CLOSE int file = store_open(store, key, err);
    uint64_t size;

    if (file < 0 || !fd_regular_size(file, &size, err))
        return false;
    if ((fcntl(file, F_GETFL) & O_ACCMODE) != O_RDONLY)
        return error_set(err, "the file is writable");
    while (sendfile(STDOUT_FILENO, file, NULL, 1 << 20) > 0)
        continue;
    return true;
}

static bool perform(struct store *store, const char *verb, const char *key, struct error *err)
{
    uint64_t size;

    if (text_equal(verb, "put"))
        return put(store, key, err);
    if (text_equal(verb, "get"))
        return get(store, key, err);
    if (text_equal(verb, "size"))
        return store_measure(store, key, &size, err) && printf("%" PRIu64, size) > 0;
    return text_equal(verb, "remove") ? store_remove(store, key, err) : store_probe(store, err);
}

static struct store *open_store(const struct settings *settings, struct error *err)
{
    if (text_equal(settings->store, "files"))
        return file_store_open(settings->store_dir, err);
    return s3_store_open(settings, -1, err);
}

int main(int argc, char **argv)
{
    struct error err = {0};
    AUTO_SETTINGS struct settings *settings = settings_load(NULL, SECRETS_ALL, &err);
    AUTO(store_close_pointer) struct store *store = settings && argc == 3 ? open_store(settings, &err) : NULL;

    if (store && perform(store, argv[1], argv[2], &err))
        return 0;
    fprintf(stderr, "%s: %s\n", err.code, err.message);
    return 1;
}
