#include "launcher/unpack/layer.h"

#include "base/memory.h"

#include <unistd.h>

enum {
    CHUNK = 256 * 1024,
    TAR_BLOCK = 512,
};

static bool refuse(const char *reason, struct error *err)
{
    return error_set(err, "it is not a whole tar, plain, gzip or zstd (%s); build the image again",
                     reason ? reason : "unreadable");
}

/* umoci ends a layer right after its last file's data. Docker takes that, and libarchive only once it is padded. */
static la_ssize_t read_padded(struct archive *tar, void *context, const void **chunk)
{
    static const char padding[TAR_BLOCK];
    static char bytes[CHUNK];
    struct layer *layer = context;

    if (!layer->bytes)
        return 0;

    la_ssize_t count = archive_read_data(layer->bytes, bytes, sizeof(bytes));
    *chunk = count == 0 ? padding : bytes;
    if (count < 0)
        archive_copy_error(tar, layer->bytes);
    if (count > 0)
        layer->size += (uint64_t)count;
    if (count != 0)
        return count;
    archive_read_free(TAKE(layer->bytes));
    return (la_ssize_t)(-layer->size % TAR_BLOCK);
}

static bool open_bytes(struct layer *layer, int file, struct error *err)
{
    struct archive_entry *whole;

    layer->bytes = archive_read_new();
    if (archive_read_support_filter_gzip(layer->bytes) != ARCHIVE_OK
        || archive_read_support_filter_zstd(layer->bytes) != ARCHIVE_OK
        || archive_read_support_format_raw(layer->bytes) != ARCHIVE_OK
        || archive_read_support_format_empty(layer->bytes) != ARCHIVE_OK
        || archive_read_open_fd(layer->bytes, file, CHUNK) != ARCHIVE_OK)
        return refuse(archive_error_string(layer->bytes), err);

    int result = archive_read_next_header(layer->bytes, &whole);
    if (result == ARCHIVE_EOF)
        archive_read_free(TAKE(layer->bytes));
    return result == ARCHIVE_OK || result == ARCHIVE_EOF || refuse(archive_error_string(layer->bytes), err);
}

bool layer_open(struct layer *layer, int file, struct error *err)
{
    *layer = (struct layer){.tar = archive_read_new()};
    if (lseek(file, 0, SEEK_SET) < 0)
        return error_system(err, "seek");
    if (!open_bytes(layer, file, err))
        return false;
    return (archive_read_support_format_tar(layer->tar) == ARCHIVE_OK
            && archive_read_support_format_empty(layer->tar) == ARCHIVE_OK
            && archive_read_open(layer->tar, layer, NULL, read_padded, NULL) == ARCHIVE_OK)
           || refuse(archive_error_string(layer->tar), err);
}

bool layer_next(struct layer *layer, struct archive_entry **entry, struct error *err)
{
    /* A name outside ASCII gives a warning in the C locale, and is kept byte for byte. */
    int result = archive_read_next_header(layer->tar, entry);

    if (result == ARCHIVE_EOF) {
        *entry = NULL;
        return layer->data_end <= layer->size || refuse("its last file is cut short", err);
    }
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN)
        return refuse(archive_error_string(layer->tar), err);
    layer->data_end = (uint64_t)archive_filter_bytes(layer->tar, 0);
    if (archive_entry_sparse_count(*entry) == 0)
        layer->data_end += (uint64_t)archive_entry_size(*entry);
    return true;
}

void layer_close(struct layer *layer)
{
    archive_read_free(layer->tar);
    archive_read_free(layer->bytes);
}
