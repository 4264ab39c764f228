/* Any bytes as a file: each secret lies within them, and the vector and the portable loops find the same ones. */
#include "default-checker/secrets/search.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

struct summary {
    size_t text_size;
    uint64_t sum;
};

static void add_to_summary(void *context, const struct secret *secret)
{
    struct summary *summary = context;

    if (secret->start >= secret->end || secret->end > summary->text_size)
        abort();
    summary->sum = summary->sum * 31 + secret->fingerprint + secret->start + (uint64_t)(secret->kind - kinds);
}

static uint64_t search_with(const struct vector_loops *loops, struct bytes text)
{
    const struct vector_loops *usual = fastest_loops;
    struct summary summary = {.text_size = text.size};

    fastest_loops = loops;
    secrets_search(text, add_to_summary, &summary);
    fastest_loops = usual;
    return summary.sum;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes text = {data, size};

    if (search_with(fastest_loops, text) != search_with(&portable_loops, text))
        abort();
    return 0;
}
