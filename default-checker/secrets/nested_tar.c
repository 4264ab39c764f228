/* A nested tar archive: V7, ustar, GNU or pax. */
#include "base/buffer.h"
#include "default-checker/secrets/nested.h"

#include <stdlib.h>

enum {
    TAR_BLOCK = 512,
    SIZE_FIELD = 124,
    CHECKSUM_FIELD = 148,
    TYPE_FIELD = 156,
    MAGIC_FIELD = 257,
    PREFIX_FIELD = 345,
    MAX_EXTENSION = 16 * 1024,
};

/* Octal, or big-endian after a byte with its top bit set. */
static uint64_t read_number(const uint8_t *field, size_t size)
{
    uint64_t value = 0;
    size_t at = 0;

    if (field[0] & 0x80) {
        while (++at < size)
            value = value << 8 | field[at];
        return value;
    }
    while (at < size && field[at] == ' ')
        at++;
    for (; at < size && field[at] >= '0' && field[at] <= '7'; at++)
        value = value << 3 | (field[at] & 7);
    return value;
}

bool is_tar_header(struct bytes block)
{
    uint64_t sum = 8 * ' ';

    if (block.size < TAR_BLOCK || (block.data[CHECKSUM_FIELD + 7] != ' ' && block.data[CHECKSUM_FIELD + 7] != 0))
        return false;

    uint64_t wanted = read_number(block.data + CHECKSUM_FIELD, 8);
    for (size_t at = 0; at < TAR_BLOCK && wanted; at++)
        sum += at >= CHECKSUM_FIELD && at < CHECKSUM_FIELD + 8 ? 0 : block.data[at];
    return sum == wanted && memchr(block.data, 0, TAR_BLOCK);
}

/* Takes the next member's name from a GNU long name, or from the path record of a pax header. */
static void read_extension(char type, struct stream *data, struct buffer *name)
{
    AUTO_FREE char *text = xcalloc(MAX_EXTENSION + 1, 1);

    stream_read(data, text, MAX_EXTENSION);

    const char *record = type == 'x' ? strstr(text, " path=") : NULL;
    if (type == 'L' || record)
        buffer_clear(name);
    if (type == 'L')
        buffer_append_text(name, text);
    else if (record)
        buffer_append(name, record + strlen(" path="), strcspn(record + strlen(" path="), "\n"));
}

static void scan_member(struct scanner *scanner, const struct content *archive, const char *header, struct stream *data,
                        struct buffer *name)
{
    AUTO_FREE char *path = NULL;

    if (name->size == 0) {
        if (memcmp(header + MAGIC_FIELD, "ustar", 6) == 0 && header[PREFIX_FIELD])
            buffer_printf(name, "%.155s/", header + PREFIX_FIELD);
        buffer_printf(name, "%.100s", header);
    }

    struct content member = nested_member(scanner, archive, bytes_of_text(buffer_text(name)), &path);
    scan_stream(scanner, &member, data);
    buffer_clear(name);
}

enum stream_state nested_scan_tar(struct scanner *scanner, const struct content *archive, struct stream *source)
{
    static const uint8_t empty[TAR_BLOCK];
    AUTO_BUFFER struct buffer name = BUFFER(MAX_EXTENSION);
    uint8_t header[TAR_BLOCK];
    bool has_ended = false;

    /* Empty blocks mark the end, but archives can be joined, so the reading goes on. */
    for (size_t got; (got = stream_read(source, header, TAR_BLOCK)) > 0;) {
        if (memcmp(header, empty, got) == 0) {
            has_ended = true;
            continue;
        }
        if (!is_tar_header((struct bytes){header, got}))
            return has_ended ? STREAM_ENDED : STREAM_DAMAGED;

        char type = (char)header[TYPE_FIELD];
        uint64_t size = type >= '1' && type <= '6' ? 0 : read_number(header + SIZE_FIELD, 12);
        struct slice data = slice_of(source, size);
        if (type && strchr("LKxg", type))
            read_extension(type, &data.stream, &name);
        else
            scan_member(scanner, archive, (const char *)header, &data.stream, &name);
        stream_skip(&data.stream, UINT64_MAX);
        if (data.stream.state != STREAM_ENDED)
            return data.stream.state;
        stream_skip(source, -size % TAR_BLOCK);
        has_ended = false;
    }
    return STREAM_ENDED;
}
