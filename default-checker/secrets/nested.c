#include "default-checker/secrets/nested.h"

#include "base/text.h"
#include "default-checker/secrets/git_paths.h"
#include "default-checker/zip/records.h"

#include <isa-l/crc.h>
#include <stdlib.h>

enum {
    MAX_NAME_SIZE = 4096,
    MAX_LAUNCH_SCRIPT = 32 * 1024,
};

struct format {
    struct bytes magic;
    enum compression compression;
    enum stream_state (*scan_members)(struct scanner *scanner, const struct content *archive, struct stream *source);
    const char *unreadable; /* why it is not opened */
};

static const struct format tar_format = {.scan_members = nested_scan_tar};
static const struct format git_object_format = {.compression = COMPRESSION_ZLIB};
static const struct format formats[] = {
    {LITERAL_BYTES(LOCAL_SIGNATURE), .scan_members = nested_scan_zip},
    {LITERAL_BYTES(DESCRIPTOR_SIGNATURE LOCAL_SIGNATURE), .scan_members = nested_scan_zip},
    {LITERAL_BYTES("PK00" LOCAL_SIGNATURE), .scan_members = nested_scan_zip},
    {LITERAL_BYTES("JM\1\0" LOCAL_SIGNATURE), .scan_members = nested_scan_zip},
    {LITERAL_BYTES("\x1f\x8b\x08"), .compression = COMPRESSION_GZIP},
    {LITERAL_BYTES("BZh"), .compression = COMPRESSION_BZIP2},
    {LITERAL_BYTES("\xfd\x37zXZ\0"), .compression = COMPRESSION_XZ},
    {LITERAL_BYTES("\x28\xb5\x2f\xfd"), .compression = COMPRESSION_ZSTD},
    {LITERAL_BYTES("7z\xbc\xaf\x27\x1c"), .unreadable = "7z archives are not opened"},
    {LITERAL_BYTES("Rar!\x1a\x07"), .unreadable = "RAR archives are not opened"},
    {LITERAL_BYTES("!<arch>\ndebian-binary"), .unreadable = "Debian packages are not opened"},
    {LITERAL_BYTES("\xed\xab\xee\xdb"), .unreadable = "RPM packages are not opened"},
    {LITERAL_BYTES("# v2 git bundle\n"), .unreadable = "Git bundles are not opened"},
    {LITERAL_BYTES("# v3 git bundle\n"), .unreadable = "Git bundles are not opened"},
    {LITERAL_BYTES("PACK\0\0\0\2"), .unreadable = "a Git pack is read only in a repository of the ZIP itself"},
};

const struct format *nested_format(const struct content *content, struct bytes start)
{
    if (start.size == 0 || content->is_in_history || !content->path)
        return NULL;
    if (is_tar_header(start))
        return &tar_format;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (start.data[0] == formats[i].magic.data[0] && bytes_start_with(start, formats[i].magic))
            return formats[i].compression != COMPRESSION_BZIP2 || bytes_have_at(start, 4, "1AY&SY") ? &formats[i]
                                                                                                    : NULL;

    /* Python's zipapp and executable jars start with a script. */
    if (bytes_have_at(start, 0, "#!") && bytes_contain(bytes_part(start, 0, MAX_LAUNCH_SCRIPT), LOCAL_SIGNATURE))
        return &formats[0];
    return !content->is_decompressed && git_file_of(content->path).type >= GIT_LOOSE_SHA1 ? &git_object_format : NULL;
}

void nested_warn(struct scanner *scanner, const struct content *content, enum stream_state state)
{
    static const char *const reasons[] = {
        [STREAM_DAMAGED] = "it is damaged or cut off",
        [STREAM_NEEDS_MEMORY] = "unpacking it takes too much memory",
        [STREAM_OVER_BUDGET] = "the archives inside the ZIP expand past the scan's budget",
    };

    /* Whether the machine failed, or only this content is too much for a decoder, a wrong verdict must not follow. */
    if (state == STREAM_FAILED)
        abort();
    if (state != STREAM_ENDED)
        scanner_skipped(scanner, content, reasons[state]);
}

struct metered {
    struct stream stream;
    struct stream *source;
    struct scanner *scanner;
    uint32_t crc;
};

static void refill_metered(struct stream *stream)
{
    struct metered *metered = (struct metered *)stream;

    stream->chunk = stream_next(metered->source, UINT64_MAX);
    if (stream->chunk.size == 0)
        stream->state = metered->source->state;
    else if (!scanner_spend(metered->scanner, stream->chunk.size))
        stream->state = STREAM_OVER_BUDGET;
    else
        metered->crc = crc32_gzip_refl(metered->crc, stream->chunk.data, stream->chunk.size);
}

enum stream_state nested_scan_decoded(struct scanner *scanner, const struct content *content, struct stream *decoded,
                                      const uint32_t *crc)
{
    struct metered metered = {.stream.refill = refill_metered, .source = decoded, .scanner = scanner};

    if (!scanner_spend(scanner, 0))
        return STREAM_OVER_BUDGET;
    scan_stream(scanner, content, &metered.stream);
    return metered.stream.state == STREAM_ENDED && crc && *crc != metered.crc ? STREAM_DAMAGED : metered.stream.state;
}

struct content nested_member(struct scanner *scanner, const struct content *archive, struct bytes name, char **path)
{
    struct bytes shown = bytes_part(name, bytes_have_at(name, 0, "./") ? 2 : 0, MAX_NAME_SIZE);
    AUTO_FREE char *text = text_from_bytes((const char *)shown.data, shown.size);

    *path = xasprintf("%s!/%s", archive->path, text);
    scan_text(scanner, &(struct content){*path, " in its name", .fix = archive->fix}, name);
    return (struct content){*path, archive->where, archive->fix, .depth = archive->depth + 1};
}

void nested_scan(struct scanner *scanner, const struct content *content, const struct format *format,
                 struct stream *source)
{
    /* A tar.gz is one level, and so is each compression after the first. */
    bool is_a_level = format->scan_members || content->is_decompressed;
    struct content inside = *content;
    enum stream_state state = STREAM_ENDED;

    inside.depth += is_a_level;
    inside.is_decompressed = true;
    if (format->unreadable)
        scanner_skipped(scanner, content, format->unreadable);
    else if (inside.depth > MAX_NESTING)
        scanner_skipped(scanner, content, "archives are opened only three deep");
    else if (format->scan_members)
        state = format->scan_members(scanner, content, source);
    else
        state = nested_scan_decoded(
            scanner, &inside, decoder_start(scanner_decoder(scanner), format->compression, source, SIZE_UNKNOWN), NULL);

    /* If the stream itself broke off, whoever made it says so. */
    if (source->state <= STREAM_ENDED || source->chunk.size > 0)
        nested_warn(scanner, content, state);
}
