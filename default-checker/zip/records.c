#include "default-checker/zip/records.h"

#include <isa-l/crc.h>

enum { METHOD_AES = 99 };

static const struct method {
    uint16_t number;
    const char *name;
    bool is_decoded;
    enum compression compression;
} methods[] = {
    {0, "Store", true, COMPRESSION_NONE},
    {8, "Deflate", true, COMPRESSION_DEFLATE},
    {12, "bzip2", true, COMPRESSION_BZIP2},
    {14, "LZMA", true, COMPRESSION_ZIP_LZMA},
    {20, "Zstandard", true, COMPRESSION_ZSTD},
    {93, "Zstandard", true, COMPRESSION_ZSTD},
    {95, "XZ", true, COMPRESSION_XZ},
    {1, .name = "Shrink"},
    {2, .name = "Reduce"},
    {3, .name = "Reduce"},
    {4, .name = "Reduce"},
    {5, .name = "Reduce"},
    {6, .name = "Implode"},
    {9, .name = "Deflate64"},
    {10, .name = "PKWARE Implode"},
    {94, .name = "MP3"},
    {96, .name = "JPEG"},
    {97, .name = "WavPack"},
    {98, .name = "PPMd"},
};

static const struct method *find_method(uint16_t number)
{
    static const struct method unknown = {.name = "an unknown method"};

    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (methods[i].number == number)
            return &methods[i];
    return &unknown;
}

bool method_compression(uint16_t method, enum compression *compression)
{
    *compression = find_method(method)->compression;
    return find_method(method)->is_decoded;
}

const char *method_name(uint16_t method)
{
    return find_method(method)->name;
}

/* Both kinds of header have the same fields from the flags to the size of the extra fields. */
static struct zip_header read_shared_fields(const uint8_t *flags)
{
    return (struct zip_header){
        .flags = little16(flags),
        .method = little16(flags + 2),
        .crc = little32(flags + 8),
        .packed_size = little32(flags + 12),
        .size = little32(flags + 16),
        .name.size = little16(flags + 20),
        .extra.size = little16(flags + 22),
    };
}

size_t header_read_local(const uint8_t *fixed, struct zip_header *header)
{
    *header = read_shared_fields(fixed + 6);
    return header->name.size + header->extra.size;
}

size_t header_read_central(const uint8_t *fixed, struct zip_header *header)
{
    *header = read_shared_fields(fixed + 8);
    header->host = fixed[5];
    header->comment.size = little16(fixed + 32);
    header->disk = little16(fixed + 34);
    header->attributes = little32(fixed + 38);
    header->offset = little32(fixed + 42);
    return header->name.size + header->extra.size + header->comment.size;
}

static void widen(uint64_t *value, struct bytes *field, bool is_always_there)
{
    struct bytes wide;

    if ((*value == UINT32_MAX || is_always_there) && bytes_take(field, 8, &wide) && *value == UINT32_MAX)
        *value = little64(wide.data);
}

void header_attach(struct zip_header *header, const uint8_t *rest, bool is_local)
{
    struct bytes field;

    header->name.data = rest;
    header->extra.data = rest + header->name.size;
    header->comment.data = header->extra.data + header->extra.size;
    if (header_find_extra(header, EXTRA_ZIP64, &field)) {
        bool has_both_sizes = is_local && field.size >= 16;
        widen(&header->size, &field, has_both_sizes);
        widen(&header->packed_size, &field, has_both_sizes);
        widen(&header->offset, &field, false);
        if (header->disk == UINT16_MAX && field.size >= 4 && little32(field.data) == 0)
            header->disk = 0;
    }
}

size_t header_find_extra(const struct zip_header *header, uint16_t id, struct bytes *field)
{
    struct bytes rest = header->extra;
    struct bytes tag;
    struct bytes body;
    size_t count = 0;

    /* What is left at the end and is no field is padding, which zipalign writes. */
    while (bytes_take(&rest, 4, &tag) && bytes_take(&rest, little16(tag.data + 2), &body))
        if (little16(tag.data) == id && count++ == 0)
            *field = body;
    return count;
}

bool header_unicode_name(const struct zip_header *header, struct bytes *name)
{
    struct bytes field;

    if (!header_find_extra(header, EXTRA_UNICODE_PATH, &field)
        || field.size <= 5
        || field.data[0] != 1
        || little32(field.data + 1) != crc32_gzip_refl(0, header->name.data, header->name.size))
        return false;
    *name = bytes_from(field, 5);
    return true;
}

bool header_is_encrypted(const struct zip_header *header)
{
    return (header->flags & FLAG_ENCRYPTED) || header->method == METHOD_AES;
}
