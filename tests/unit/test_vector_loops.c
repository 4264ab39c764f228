/* The loops for AVX2 give what the portable ones do, which other processors run. */
#include "base/memory.h"
#include "default-checker/secrets/classify.h"
#include "tests/unit/unit.h"

#include <stdlib.h>

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-_";

TEST(every_pair_of_bytes_is_classified_alike)
{
    const size_t size = 3 * 65536; /* a stride of three brings pairs to every place in a block */
    const size_t count = size / BLOCK_SIZE;
    AUTO_FREE uint8_t *bytes = xcalloc(size + 1, 1);
    AUTO_FREE struct block *blocks = xcalloc(2 * count, sizeof(*blocks));

    for (size_t pair = 0; pair < 65536; pair++) {
        bytes[3 * pair] = (uint8_t)(pair >> 8);
        bytes[3 * pair + 1] = (uint8_t)pair;
    }
    fastest_loops->classify(bytes, count, blocks);
    portable_loops.classify(bytes, count, blocks + count);
    assert_memory_equal(blocks, blocks + count, count * sizeof(*blocks));
}

static void compare_decoding(const uint8_t *text, size_t size)
{
    uint8_t sextets[2][256];
    uint8_t bytes[2][256];

    fastest_loops->read_sextets(text, size, sextets[0]);
    portable_loops.read_sextets(text, size, sextets[1]);
    assert_memory_equal(sextets[0], sextets[1], size);
    fastest_loops->pack_sextets(sextets[0], size / 4, bytes[0]);
    portable_loops.pack_sextets(sextets[0], size / 4, bytes[1]);
    assert_memory_equal(bytes[0], bytes[1], size / 4 * 3);
}

TEST(base64_of_every_length_is_read_alike)
{
    uint8_t text[200];

    for (size_t size = 0; size < sizeof(text); size++) {
        for (size_t i = 0; i < sizeof(text); i++)
            text[i] = i == size ? '=' : (uint8_t)base64[(i * 29 + size) % strlen(base64)];

        struct bytes offered = {text, size % 2 ? size : sizeof(text)};
        struct base64_run fast = fastest_loops->measure_base64(offered);
        struct base64_run portable = portable_loops.measure_base64(offered);
        assert_int_equal(fast.size, size);
        assert_int_equal(portable.size, size);
        assert_int_equal(fast.capitals, portable.capitals);
        assert_int_equal(fast.has_lower, portable.has_lower);
        compare_decoding(text, size);
    }
}

TEST(the_portable_loops_decode_base64)
{
    uint8_t sextets[12];
    uint8_t bytes[9];

    portable_loops.read_sextets((const uint8_t *)"TWFu+/8A-_9z", sizeof(sextets), sextets);
    portable_loops.pack_sextets(sextets, 3, bytes);
    assert_memory_equal(bytes, "Man\xfb\xff\0\xfb\xffs", sizeof(bytes));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_bytes_is_classified_alike),
        cmocka_unit_test(base64_of_every_length_is_read_alike),
        cmocka_unit_test(the_portable_loops_decode_base64),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
