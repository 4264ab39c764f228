/* The loops of classify.h, 32 bytes at a time. A unit test holds them against the portable ones. */
#include "default-checker/secrets/classify.h"

#ifdef __x86_64__

#include <immintrin.h>

#define WITH_AVX2 __attribute__((target("avx2,popcnt")))

enum { LANES = 32 };

/* A set of ASCII characters: for the low half of a byte, a bit for each high half that is in the set with it. */
struct ascii_set {
    uint8_t rows[16];
};

static struct ascii_set tokens, joints, base64, uppers, lowers, lowers_and_digits;

WITH_AVX2 static inline __m256i load(const uint8_t *bytes)
{
    return _mm256_loadu_si256((const void *)bytes);
}

WITH_AVX2 static inline __m256i load_table(const uint8_t table[16])
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
}

WITH_AVX2 static inline uint32_t bits_of_equal(__m256i a, __m256i b)
{
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b));
}

WITH_AVX2 static inline __m256i high_halves(__m256i bytes)
{
    return _mm256_srli_epi16(bytes, 4) & _mm256_set1_epi8(15);
}

/* A shuffle looks up the low half of each byte, and gives 0 for a byte that is not ASCII. */
WITH_AVX2 static inline uint32_t bits_in(__m256i bytes, __m256i rows)
{
    __m256i column = _mm256_shuffle_epi8(_mm256_set1_epi64x((int64_t)0x8040201008040201), high_halves(bytes));

    return bits_of_equal(_mm256_shuffle_epi8(rows, bytes) & column, column);
}

WITH_AVX2 static inline uint32_t bits_of_signs(const uint8_t *bytes, __m256i firsts, __m256i seconds)
{
    __m256i wrong = (_mm256_shuffle_epi8(firsts, load(bytes)) ^ load(bytes))
                    | (_mm256_shuffle_epi8(seconds, load(bytes)) ^ load(bytes + 1));

    return bits_of_equal(wrong, _mm256_setzero_si256());
}

WITH_AVX2 static void classify(const uint8_t *bytes, size_t block_count, struct block *blocks)
{
    const __m256i token_rows = load_table(tokens.rows);
    const __m256i joint_rows = load_table(joints.rows);
    const __m256i firsts = load_table(key_sign_firsts);
    const __m256i seconds = load_table(key_sign_seconds);
    const __m256i zero = _mm256_setzero_si256();

    for (size_t i = 0; i < block_count; i++, bytes += BLOCK_SIZE) {
        __m256i low = load(bytes);
        __m256i high = load(bytes + LANES);
        blocks[i] = (struct block){
            bits_in(low, token_rows) | (uint64_t)bits_in(high, token_rows) << LANES,
            bits_in(low, joint_rows) | (uint64_t)bits_in(high, joint_rows) << LANES,
            bits_of_equal(low, zero) | (uint64_t)bits_of_equal(high, zero) << LANES,
            bits_of_signs(bytes, firsts, seconds) | (uint64_t)bits_of_signs(bytes + LANES, firsts, seconds) << LANES,
        };
    }
}

WITH_AVX2 static struct base64_run measure_base64(struct bytes text)
{
    struct base64_run run = {0};
    uint32_t follows_small = 0;

    for (size_t size = LANES; size == LANES; run.size += size) {
        uint8_t tail[LANES] = {0};
        size_t left = text.size - run.size;
        __m256i bytes = load(left >= LANES ? text.data + run.size : memcpy(tail, text.data + run.size, left));
        uint32_t in_run = bits_in(bytes, load_table(base64.rows));
        uint32_t small = bits_in(bytes, load_table(lowers_and_digits.rows));

        in_run &= ~(in_run + 1);
        size = (size_t)__builtin_popcount(in_run);
        run.capitals +=
            (size_t)__builtin_popcount(in_run & bits_in(bytes, load_table(uppers.rows)) & (small << 1 | follows_small));
        run.has_lower |= (in_run & bits_in(bytes, load_table(lowers.rows))) != 0;
        follows_small = small >> (LANES - 1);
    }
    return run;
}

WITH_AVX2 static inline __m256i sextets_of(__m256i characters)
{
    static const int8_t offsets[16] = {
        [2] = 62 - '+', [3] = 52 - '0', [4] = -'A', [5] = -'A', [6] = 26 - 'a', [7] = 26 - 'a'};
    __m256i values =
        _mm256_add_epi8(characters, _mm256_shuffle_epi8(load_table((const uint8_t *)offsets), high_halves(characters)));
    __m256i is_last =
        _mm256_cmpeq_epi8(characters, _mm256_set1_epi8('/')) | _mm256_cmpeq_epi8(characters, _mm256_set1_epi8('_'));

    /* The dash comes out past the plus, and is brought back to it. */
    return _mm256_blendv_epi8(_mm256_min_epu8(values, _mm256_set1_epi8(62)), _mm256_set1_epi8(63), is_last);
}

WITH_AVX2 static void read_sextets(const uint8_t *characters, size_t count, uint8_t *sextets)
{
    if (count < LANES) {
        portable_loops.read_sextets(characters, count, sextets);
        return;
    }
    for (size_t at = 0; at < count - LANES; at += LANES)
        _mm256_storeu_si256((void *)(sextets + at), sextets_of(load(characters + at)));
    _mm256_storeu_si256((void *)(sextets + count - LANES), sextets_of(load(characters + count - LANES)));
}

/* Two multiplications gather each four sextets in 24 bits, and two shuffles close the gaps. */
WITH_AVX2 static void pack_sextets(const uint8_t *sextets, size_t group_count, uint8_t *out)
{
    static const uint8_t order[16] = {2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12};
    const __m256i without_gap = _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 7, 7);

    for (; group_count >= LANES / 4; group_count -= LANES / 4, sextets += LANES, out += LANES / 4 * 3) {
        __m256i pairs = _mm256_maddubs_epi16(load(sextets), _mm256_set1_epi16(0x0140));
        __m256i groups =
            _mm256_shuffle_epi8(_mm256_madd_epi16(pairs, _mm256_set1_epi32(0x00011000)), load_table(order));
        _mm256_storeu_si256((void *)out, _mm256_permutevar8x32_epi32(groups, without_gap));
    }
    _mm256_zeroupper();
    portable_loops.pack_sextets(sextets, group_count, out);
}

static struct ascii_set set_of(unsigned alphabet)
{
    struct ascii_set set = {0};

    for (uint8_t character = 0; character < 0x80; character++)
        set.rows[character & 15] |= (uint8_t)(is_in(character, alphabet) << (character >> 4));
    return set;
}

const struct vector_loops *avx2_loops(void)
{
    static const struct vector_loops loops = {classify, measure_base64, read_sextets, pack_sextets};

    tokens = set_of(TOKEN);
    joints = set_of(QUOTE | BACKSLASH);
    base64 = set_of(ANY_BASE64);
    uppers = set_of(UPPER);
    lowers = set_of(LOWER);
    lowers_and_digits = set_of(LOWER | DIGIT);
    return &loops;
}

#endif
