#include "default-checker/decoder.h"

#include <bzlib.h>
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <lzma.h>
#include <stdlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { OUTPUT_SIZE = 512 * 1024 };
enum { MAX_INPUT_STEP = 1 << 30 };

struct decoder {
    struct stream stream;
    struct stream *source;
    enum compression compression;
    uint64_t size;
    uint64_t room; /* how much more may come out */
    bool is_begun;
    bool has_unused_bits;
    struct libdeflate_decompressor *whole_inflater; /* or NULL */
    union {
        struct inflate_state inflate;
        bz_stream bzip2;
        lzma_stream lzma;
        ZSTD_DCtx *zstd;
    };
    uint8_t output[OUTPUT_SIZE];
};

/* One call of a library. It lowers both sizes by what it used. */
struct step {
    const uint8_t *in;
    size_t in_size;
    uint8_t *out;
    size_t out_size;
};

static enum stream_state begin_inflate(struct decoder *decoder)
{
    isal_inflate_init(&decoder->inflate);
    decoder->inflate.crc_flag = decoder->compression == COMPRESSION_GZIP   ? ISAL_GZIP
                                : decoder->compression == COMPRESSION_ZLIB ? ISAL_ZLIB
                                                                           : ISAL_DEFLATE;
    return STREAM_OPEN;
}

static enum stream_state step_inflate(struct decoder *decoder, struct step *step)
{
    struct inflate_state *state = &decoder->inflate;

    state->next_in = (uint8_t *)step->in;
    state->avail_in = (uint32_t)step->in_size;
    state->next_out = step->out;
    state->avail_out = (uint32_t)step->out_size;

    int result = isal_inflate(state);
    step->in_size = state->avail_in;
    step->out_size = state->avail_out;
    decoder->has_unused_bits = state->read_in_length >= 8; /* it reads up to eight bytes ahead */
    if (result != ISAL_DECOMP_OK)
        return STREAM_DAMAGED;
    return state->block_state == ISAL_BLOCK_FINISH ? STREAM_ENDED : STREAM_OPEN;
}

static enum stream_state begin_bzip2(struct decoder *decoder)
{
    decoder->bzip2 = (bz_stream){0};
    return BZ2_bzDecompressInit(&decoder->bzip2, 0, 0) == BZ_OK ? STREAM_OPEN : STREAM_FAILED;
}

static enum stream_state step_bzip2(struct decoder *decoder, struct step *step)
{
    bz_stream *state = &decoder->bzip2;

    state->next_in = (char *)step->in;
    state->avail_in = (unsigned)step->in_size;
    state->next_out = (char *)step->out;
    state->avail_out = (unsigned)step->out_size;

    int result = BZ2_bzDecompress(state);
    step->in_size = state->avail_in;
    step->out_size = state->avail_out;
    if (result == BZ_MEM_ERROR)
        return STREAM_FAILED;
    return result == BZ_OK ? STREAM_OPEN : (result == BZ_STREAM_END ? STREAM_ENDED : STREAM_DAMAGED);
}

static void end_bzip2(struct decoder *decoder)
{
    BZ2_bzDecompressEnd(&decoder->bzip2);
}

static enum stream_state state_of_lzma(lzma_ret result)
{
    switch (result) {
    case LZMA_OK:
        return STREAM_OPEN;
    case LZMA_STREAM_END:
        return STREAM_ENDED;
    case LZMA_MEMLIMIT_ERROR:
        return STREAM_NEEDS_MEMORY;
    case LZMA_MEM_ERROR:
        return STREAM_FAILED;
    default:
        return STREAM_DAMAGED;
    }
}

static enum stream_state begin_xz(struct decoder *decoder)
{
    decoder->lzma = (lzma_stream)LZMA_STREAM_INIT;
    return state_of_lzma(lzma_stream_decoder(&decoder->lzma, DECODER_MAX_DICTIONARY + (1 << 20), 0));
}

/* ZIP's header for LZMA is a version, the size of the properties, and the five bytes of those. */
static enum stream_state begin_zip_lzma(struct decoder *decoder)
{
    uint8_t header[9];

    decoder->lzma = (lzma_stream)LZMA_STREAM_INIT;
    if (stream_read(decoder->source, header, sizeof(header)) < sizeof(header) || little16(header + 2) != 5)
        return stream_shortfall(decoder->source);
    if (little32(header + 5) > DECODER_MAX_DICTIONARY)
        return STREAM_NEEDS_MEMORY;

    lzma_options_lzma options = {
        .dict_size = (uint32_t)MAX(LZMA_DICT_SIZE_MIN, MIN(little32(header + 5), decoder->size)),
        .lc = header[4] % 9U,
        .lp = header[4] / 9U % 5,
        .pb = header[4] / 45U,
        .ext_flags = LZMA_LZMA1EXT_ALLOW_EOPM,
        .ext_size_low = (uint32_t)decoder->size,
        .ext_size_high = (uint32_t)(decoder->size >> 32),
    };
    const lzma_filter filters[] = {{LZMA_FILTER_LZMA1EXT, &options}, {LZMA_VLI_UNKNOWN, NULL}};
    return state_of_lzma(lzma_raw_decoder(&decoder->lzma, filters));
}

static enum stream_state step_lzma(struct decoder *decoder, struct step *step)
{
    lzma_stream *state = &decoder->lzma;

    state->next_in = step->in;
    state->avail_in = step->in_size;
    state->next_out = step->out;
    state->avail_out = step->out_size;

    lzma_ret result = lzma_code(state, LZMA_RUN);
    step->in_size = state->avail_in;
    step->out_size = state->avail_out;
    return state_of_lzma(result);
}

static void end_lzma(struct decoder *decoder)
{
    lzma_end(&decoder->lzma);
}

static enum stream_state begin_zstd(struct decoder *decoder)
{
    decoder->zstd = ZSTD_createDCtx();
    if (!decoder->zstd)
        return STREAM_FAILED;
    ZSTD_DCtx_setParameter(decoder->zstd, ZSTD_d_windowLogMax, __builtin_ctz(DECODER_MAX_DICTIONARY));
    return STREAM_OPEN;
}

static enum stream_state step_zstd(struct decoder *decoder, struct step *step)
{
    ZSTD_inBuffer in = {step->in, step->in_size, 0};
    ZSTD_outBuffer out = {step->out, step->out_size, 0};
    size_t result = ZSTD_decompressStream(decoder->zstd, &out, &in);

    step->in_size -= in.pos;
    step->out_size -= out.pos;
    switch (ZSTD_getErrorCode(result)) {
    case ZSTD_error_no_error:
        return result == 0 ? STREAM_ENDED : STREAM_OPEN;
    case ZSTD_error_frameParameter_windowTooLarge:
        return STREAM_NEEDS_MEMORY;
    case ZSTD_error_memory_allocation:
        return STREAM_FAILED;
    default:
        return STREAM_DAMAGED;
    }
}

static void end_zstd(struct decoder *decoder)
{
    ZSTD_freeDCtx(decoder->zstd);
}

static const struct codec {
    enum stream_state (*begin)(struct decoder *decoder);
    enum stream_state (*step)(struct decoder *decoder, struct step *step);
    void (*end)(struct decoder *decoder);
    const char *next_part; /* the bytes with which another part can begin */
} codecs[] = {
    [COMPRESSION_DEFLATE] = {begin_inflate, step_inflate, NULL, ""},
    [COMPRESSION_GZIP] = {begin_inflate, step_inflate, NULL, "\x1f"},
    [COMPRESSION_ZLIB] = {begin_inflate, step_inflate, NULL, ""},
    [COMPRESSION_BZIP2] = {begin_bzip2, step_bzip2, end_bzip2, "B"},
    [COMPRESSION_ZIP_LZMA] = {begin_zip_lzma, step_lzma, end_lzma, ""},
    [COMPRESSION_XZ] = {begin_xz, step_lzma, end_lzma, "\xfd"},
    [COMPRESSION_ZSTD] = {begin_zstd, step_zstd, end_zstd, "\x28"},
};

static void end_part(struct decoder *decoder)
{
    if (decoder->is_begun && codecs[decoder->compression].end)
        codecs[decoder->compression].end(decoder);
    decoder->is_begun = false;
}

static bool has_next_part(struct decoder *decoder)
{
    const char *first_bytes = codecs[decoder->compression].next_part;

    return *first_bytes
           && stream_fill(decoder->source)
           && decoder->source->chunk.data[0] != 0
           && strchr(first_bytes, decoder->source->chunk.data[0]);
}

static enum stream_state advance(struct decoder *decoder, size_t capacity)
{
    const struct codec *codec = &codecs[decoder->compression];
    struct bytes *ready = &decoder->stream.chunk;

    if (!decoder->is_begun) {
        decoder->is_begun = true;
        return codec->begin(decoder);
    }
    stream_fill(decoder->source);

    struct bytes input = decoder->source->chunk;
    size_t offered = MIN(input.size, MAX_INPUT_STEP);
    struct step step = {input.data, offered, decoder->output + ready->size, capacity - ready->size};
    enum stream_state state = codec->step(decoder, &step);
    bool is_stuck = step.in_size == offered && step.out_size == capacity - ready->size;

    stream_skip(decoder->source, offered - step.in_size);
    ready->size = capacity - step.out_size;
    if (state == STREAM_ENDED && has_next_part(decoder)) {
        end_part(decoder);
        return STREAM_OPEN;
    }
    return state == STREAM_OPEN && is_stuck ? stream_shortfall(decoder->source) : state;
}

/* libdeflate is a fifth faster than ISA-L, but cannot stream. Whatever it does not finish starts again with ISA-L. */
static bool inflate_whole(struct decoder *decoder)
{
    struct stream *source = decoder->source;
    size_t used;

    if (decoder->compression != COMPRESSION_DEFLATE
        || decoder->size >= OUTPUT_SIZE
        || !decoder->whole_inflater
        || !stream_fill(source)
        || libdeflate_deflate_decompress_ex(decoder->whole_inflater, source->chunk.data, source->chunk.size,
                                            decoder->output, decoder->size, &used, NULL)
               != LIBDEFLATE_SUCCESS)
        return false;
    stream_skip(source, used);
    decoder->stream.chunk = (struct bytes){decoder->output, decoder->size};
    decoder->stream.state = STREAM_ENDED;
    return true;
}

static void refill(struct stream *stream)
{
    struct decoder *decoder = (struct decoder *)stream;
    size_t capacity = MIN(decoder->room, OUTPUT_SIZE);

    if (!decoder->is_begun && inflate_whole(decoder))
        return;
    stream->chunk = (struct bytes){decoder->output, 0};
    while (stream->state == STREAM_OPEN && stream->chunk.size < capacity)
        stream->state = advance(decoder, capacity);
    decoder->room -= stream->chunk.size;
    if (decoder->room == 0)
        stream->state = STREAM_DAMAGED;
    if (stream->state != STREAM_OPEN)
        end_part(decoder);
}

struct decoder *decoder_new(void)
{
    struct decoder *decoder = xmalloc(sizeof(*decoder));

    decoder->is_begun = false;
    decoder->whole_inflater = libdeflate_alloc_decompressor();
    return decoder;
}

void decoder_free(struct decoder *decoder)
{
    if (!decoder)
        return;
    end_part(decoder);
    libdeflate_free_decompressor(decoder->whole_inflater);
    free(decoder);
}

struct stream *decoder_start(struct decoder *decoder, enum compression compression, struct stream *source,
                             uint64_t size)
{
    end_part(decoder);
    decoder->stream = (struct stream){.refill = refill};
    decoder->source = source;
    decoder->compression = compression;
    decoder->size = size;
    decoder->has_unused_bits = false;
    decoder->room = size == SIZE_UNKNOWN ? size : size + 1;
    return compression == COMPRESSION_NONE ? source : &decoder->stream;
}

bool decoder_left_input(struct decoder *decoder)
{
    return decoder->has_unused_bits || stream_fill(decoder->source);
}
