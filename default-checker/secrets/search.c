#include "base/buffer.h"
#include "default-checker/protocol.h"
#include "default-checker/secrets/view.h"

enum {
    MIN_RUN = DEFAULT_CHECKER_MIN_SECRET,
    MIN_BASE64 = 27, /* the shortest secret, encoded */
    BATCH = 64,      /* blocks that are classified at once */
};

struct pass {
    const struct view *view;
    uint64_t previous_tokens;
    size_t run_start;    /* after the last byte of the earlier blocks that is no token character */
    size_t base64_end;   /* base64 before this has been decoded */
    size_t literals_end; /* and literals before this have been joined */
    size_t key_end;      /* of the last key, which may hold another form of itself */
    bool may_join;
    bool may_decode;
    uint64_t utf16; /* has even or odd bits where characters at such offsets are followed by NULs */
};

/* The bits that come right after MIN_RUN set ones. */
static uint64_t after_long_runs(uint64_t previous, uint64_t current)
{
    unsigned __int128 run1 = (unsigned __int128)current << 64 | previous;
    unsigned __int128 run2 = run1 & run1 << 1;
    unsigned __int128 run4 = run2 & run2 << 2;
    unsigned __int128 run8 = run4 & run4 << 4;
    unsigned __int128 run16 = run8 & run8 << 8;

    _Static_assert(MIN_RUN == 16 + 4, "the shifts spell out MIN_RUN");
    return (uint64_t)((run16 & run4 << 16) >> 63);
}

/* Eight characters in a row that are each followed by a NUL. Any token in UTF-16 has that within one block. */
static uint64_t find_utf16(const struct block *block)
{
    uint64_t units = block->token & block->nul >> 1;

    units &= units >> 2;
    units &= units >> 4;
    return units & units >> 8;
}

static void examine_run(struct pass *pass, size_t start, size_t end)
{
    struct bytes text = pass->view->text;

    search_run(pass->view, start, end);
    for (size_t at = MAX(start, pass->base64_end); pass->may_decode && at + MIN_BASE64 <= end;) {
        size_t length = span_after(text, at, ANY_BASE64, MIN_BASE64);
        if (length == MIN_BASE64)
            at = pass->base64_end = search_base64(pass->view, at);
        else
            at += length + 1;
    }
}

static void examine_block(struct pass *pass, const struct block *block, size_t offset)
{
    uint64_t others = ~block->token;
    uint64_t run_ends = after_long_runs(pass->previous_tokens, block->token) & others;
    uint64_t joints = pass->may_join ? block->joint & (block->token << 1 | pass->previous_tokens >> 63) : 0;

    for (uint64_t places = run_ends | joints | block->key_sign; places; places &= places - 1) {
        uint64_t bit = places & -places;
        uint64_t others_before = others & (bit - 1);
        size_t at = offset + (size_t)__builtin_ctzll(places);
        if (run_ends & bit)
            examine_run(pass, others_before ? offset + 64 - (size_t)__builtin_clzll(others_before) : pass->run_start,
                        at);
        if ((joints & bit) && at >= pass->literals_end && at >= pass->base64_end)
            pass->literals_end = search_literals(pass->view, at);
        if ((block->key_sign & bit) && at >= pass->key_end) {
            pass->key_end = search_key(pass->view, at);
            pass->base64_end = MAX(pass->base64_end, pass->key_end);
        }
    }
    if (others)
        pass->run_start = offset + 64 - (size_t)__builtin_clzll(others);
    pass->previous_tokens = block->token;
    pass->utf16 |= find_utf16(block);
}

static void examine_blocks(struct pass *pass)
{
    struct bytes text = pass->view->text;
    struct block blocks[BATCH];
    size_t offset = 0;

    for (size_t count; (count = MIN(BATCH, (text.size - offset - 1) / BLOCK_SIZE)) > 0;) {
        classify(text.data + offset, count, blocks);
        for (size_t i = 0; i < count; i++, offset += BLOCK_SIZE)
            examine_block(pass, &blocks[i], offset);
    }

    /* The rest is copied, so that there is a byte to read past it, and one that ends the last run. */
    uint8_t tail[2 * BLOCK_SIZE + 1] = {0};
    size_t count = (text.size - offset) / BLOCK_SIZE + 1;
    memcpy(tail, text.data + offset, text.size - offset);
    classify(tail, count, blocks);
    for (size_t i = 0; i < count; i++)
        examine_block(pass, &blocks[i], offset + i * BLOCK_SIZE);
}

void search_view(const struct view *view)
{
    const uint64_t even_bits = UINT64_MAX / 3;

    if (view->text.size < MIN_RUN)
        return;

    /* Twice base64 is a kubeconfig inside a Kubernetes Secret. */
    struct pass pass = {
        .view = view,
        .may_join = view_depth(view, WRAPPING_LITERALS) == 0,
        .may_decode = view_depth(view, WRAPPING_BASE64) < 2,
    };
    search_key_at_start(view);
    examine_blocks(&pass);
    for (size_t phase = 0; phase < 2; phase++)
        if ((pass.utf16 & even_bits << phase) && view_depth(view, WRAPPING_UTF16) == 0)
            search_utf16(view, phase);
}

void secrets_search(struct bytes text, secret_sink *sink, void *context)
{
    search_view(&(struct view){.text = text, .sink = sink, .context = context});
}

static void mark_hidden(void *hidden, const struct secret *secret)
{
    memset((bool *)hidden + secret->start, true, secret->end - secret->start);
}

char *secrets_redact(const char *text)
{
    struct bytes bytes = bytes_of_text(text);
    AUTO_FREE bool *hidden = xcalloc(bytes.size + 1, sizeof(*hidden));
    AUTO_BUFFER struct buffer out = BUFFER(SIZE_MAX / 2);

    secrets_search(bytes, mark_hidden, hidden);
    for (size_t at = 0; at < bytes.size; at++)
        if (!hidden[at])
            buffer_append(&out, text + at, 1);
        else if (!hidden[at + 1])
            buffer_append_text(&out, "[redacted]");
    return buffer_take(&out);
}
