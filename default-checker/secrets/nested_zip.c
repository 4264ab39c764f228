/* A nested ZIP, read by its local headers, since its directory comes last. */
#include "default-checker/secrets/nested.h"
#include "default-checker/zip/records.h"

enum { MEMBER_COST = 1024 }; /* of the budget, so that millions of empty members are not free */

/* A stored member of unknown size: it ends at a descriptor that gives the size so far. */
struct until_descriptor {
    struct stream stream;
    struct stream *source;
    uint32_t size;
    uint8_t held[12];
};

static void refill_until_descriptor(struct stream *stream)
{
    struct until_descriptor *member = (struct until_descriptor *)stream;
    struct stream *source = member->source;
    size_t held = 0;

    while (held < 4 && stream_fill(source) && source->chunk.data[0] == (uint8_t)DESCRIPTOR_SIGNATURE[held])
        held += stream_read(source, member->held + held, 1);
    if (held == 4)
        held += stream_read(source, member->held + held, sizeof(member->held) - held);

    if (held == sizeof(member->held) && little32(member->held + 8) == member->size)
        stream->state = STREAM_ENDED;
    else if (held > 0)
        stream->chunk = (struct bytes){member->held, held};
    else if (stream_fill(source))
        stream->chunk = stream_next(source, bytes_find(source->chunk, "P"));
    else
        stream->state = stream_shortfall(source);
    member->size += (uint32_t)stream->chunk.size;
}

/* Reads up to the end of the next local header's signature, and notes whether a directory went by. */
static bool find_local_header(struct stream *source, bool *has_directory)
{
    const uint32_t local = little32((const uint8_t *)LOCAL_SIGNATURE);
    const uint32_t end = little32((const uint8_t *)"PK\5\6");
    uint32_t last = 0;

    while (last != local && stream_fill(source)) {
        size_t used = 0;
        while (last != local && used < source->chunk.size) {
            last = last >> 8 | (uint32_t)source->chunk.data[used++] << 24;
            *has_directory |= last == end;
        }
        stream_skip(source, used);
    }
    return last == local;
}

static enum stream_state scan_data(struct scanner *scanner, const struct content *member,
                                   const struct zip_header *header, struct stream *source)
{
    bool is_streamed = header->flags & FLAG_DESCRIPTOR;
    bool has_size = !is_streamed || (header->packed_size != 0 && header->packed_size != UINT32_MAX);
    struct slice sized = slice_of(source, has_size ? header->packed_size : 0);
    struct until_descriptor unsized = {.stream.refill = refill_until_descriptor, .source = source};
    enum compression compression;
    enum stream_state state = STREAM_ENDED;

    if (header_is_encrypted(header)) {
        scanner_skipped(scanner, member, "it is encrypted");
    } else if (!method_compression(header->method, &compression)) {
        scanner_skipped(scanner, member, "its compression method is not supported");
    } else if (!has_size || header->packed_size > 0) {
        struct stream *packed = has_size ? &sized.stream : (compression == COMPRESSION_NONE ? &unsized.stream : source);
        struct stream *decoded = decoder_start(scanner_decoder(scanner), compression, packed,
                                               is_streamed ? SIZE_UNKNOWN : header->size);
        state = nested_scan_decoded(scanner, member, decoded, is_streamed ? NULL : &header->crc);
    }
    if (state != STREAM_OVER_BUDGET)
        stream_skip(&sized.stream, UINT64_MAX);
    return state;
}

static enum stream_state scan_member(struct scanner *scanner, const struct content *archive, struct stream *source)
{
    uint8_t fixed[LOCAL_HEADER_SIZE] = LOCAL_SIGNATURE;
    struct zip_header header;

    if (stream_read(source, fixed + 4, sizeof(fixed) - 4) < sizeof(fixed) - 4)
        return stream_shortfall(source);

    size_t size = header_read_local(fixed, &header);
    AUTO_FREE uint8_t *rest = xmalloc(size + 1);
    if (stream_read(source, rest, size) < size)
        return stream_shortfall(source);
    if (!scanner_spend(scanner, MEMBER_COST))
        return STREAM_OVER_BUDGET;
    header_attach(&header, rest, true);

    AUTO_FREE char *path = NULL;
    struct content member = nested_member(scanner, archive, header.name, &path);
    enum stream_state state = scan_data(scanner, &member, &header, source);
    if (state == STREAM_OVER_BUDGET || !stream_fill(source))
        return state;
    nested_warn(scanner, &member, state);
    return STREAM_ENDED;
}

enum stream_state nested_scan_zip(struct scanner *scanner, const struct content *archive, struct stream *source)
{
    bool has_directory = false;

    while (find_local_header(source, &has_directory)) {
        enum stream_state state = scan_member(scanner, archive, source);
        if (state != STREAM_ENDED)
            return state;
    }
    return has_directory ? STREAM_ENDED : stream_shortfall(source);
}
