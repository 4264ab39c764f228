#include "base/spool.h"

#include "base/fault.h"
#include "base/fd.h"

#include <fcntl.h>

enum { WRITE_BEHIND = 8 * 1024 * 1024 };

bool spool_start(struct spool *spool, int directory, struct error *err)
{
    if (!fault_point("spool_start", err))
        return false;
    *spool = (struct spool){.file = openat(directory, ".", O_TMPFILE | O_RDWR | O_CLOEXEC, 0600)};
    hasher_start(&spool->hasher);
    return spool->file >= 0 || error_system(err, "create a file in the scratch");
}

bool spool_add(struct spool *spool, const void *bytes, size_t size, struct error *err)
{
    uint64_t before = spool->size;

    if (!fault_point("spool_add", err) || !fd_write_all(spool->file, bytes, size, err))
        return error_context(err, "spool to the scratch");
    hasher_add(&spool->hasher, bytes, size);
    spool->size += size;

    /* Starting the disk early leaves the final fsync little to wait for. */
    if (spool->size / WRITE_BEHIND > before / WRITE_BEHIND)
        sync_file_range(spool->file, 0, (off_t)spool->size, SYNC_FILE_RANGE_WRITE);
    return true;
}

void spool_finish(struct spool *spool)
{
    spool->digest = hasher_finish(&spool->hasher);
}

void spool_close(struct spool *spool)
{
    fd_close(&spool->file);
}
