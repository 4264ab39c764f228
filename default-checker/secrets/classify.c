#include "default-checker/secrets/classify.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* clang-format off */
const uint16_t alphabets_of[256] = {
    ['0' ... '1'] = DIGIT, ['2' ... '7'] = DIGIT | BASE32_DIGIT, ['8' ... '9'] = DIGIT,
    ['a' ... 'f'] = LOWER | HEX_LETTER, ['g' ... 'z'] = LOWER,
    ['A' ... 'F'] = UPPER | HEX_LETTER, ['G' ... 'Z'] = UPPER,
    ['-'] = DASH, ['_'] = UNDERSCORE, ['+'] = PLUS_SLASH, ['/'] = PLUS_SLASH, ['.'] = DOT, ['='] = EQUALS,
    ['~'] = TILDE, ['"'] = QUOTE, ['\''] = QUOTE, ['`'] = QUOTE, ['\\'] = BACKSLASH,
    [' '] = SPACE, ['\t'] = SPACE, ['\r'] = SPACE, ['\n'] = SPACE,
};
/* clang-format on */

/*
 * "Y-" and "K-" end the labels PRIVATE KEY and PRIVATE KEY BLOCK. 02 01 is the version of a key in DER, and 2a 86
 * starts the identifier of each way to encrypt one. This works on bytes and on vectors of them alike.
 */
#define IS_KEY_SIGN(first, second)                                                                    \
    (((((first) == 'Y') | ((first) == 'K')) & ((second) == '-')) | (((first) == 2) & ((second) == 1)) \
     | (((first) == 0x2a) & ((second) == 0x86)))

void classify_portably(const uint8_t *bytes, size_t block_count, struct block *blocks)
{
    for (size_t i = 0; i < block_count; i++, bytes += BLOCK_SIZE) {
        struct block block = {0};
        for (int at = BLOCK_SIZE - 1; at >= 0; at--) {
            block.token = block.token << 1 | is_in(bytes[at], TOKEN);
            block.joint = block.joint << 1 | is_in(bytes[at], QUOTE | BACKSLASH);
            block.nul = block.nul << 1 | (bytes[at] == 0);
            block.key_sign = block.key_sign << 1 | (uint64_t)IS_KEY_SIGN(bytes[at], bytes[at + 1]);
        }
        blocks[i] = block;
    }
}

void pack_sextets_portably(const uint8_t *sextets, size_t group_count, uint8_t *out)
{
    for (size_t i = 0; i < group_count; i++, sextets += 4, out += 3) {
        out[0] = (uint8_t)(sextets[0] << 2 | sextets[1] >> 4);
        out[1] = (uint8_t)(sextets[1] << 4 | sextets[2] >> 2);
        out[2] = (uint8_t)(sextets[2] << 6 | sextets[3]);
    }
}

#ifdef __x86_64__

#define WITH_AVX2 __attribute__((target("avx2")))
#define BITS_OF(lanes) ((uint64_t)(uint32_t)_mm256_movemask_epi8((__m256i)(lanes)))

typedef uint8_t lanes __attribute__((vector_size(32), aligned(1), may_alias));

WITH_AVX2 static inline struct block classify_half(const uint8_t *bytes)
{
    lanes byte = *(const lanes *)bytes;
    lanes next = *(const lanes *)(bytes + 1);

    /* The dash, the dot, the slash and the digits are neighbours in ASCII. */
    return (struct block){
        .token = BITS_OF(((byte | 0x20) - 'a' <= 'z' - 'a') | (byte - '-' <= '9' - '-') | (byte == '+')
                         | (byte == '=') | (byte == '_') | (byte == '~')),
        .joint = BITS_OF((byte == '"') | (byte == '\'') | (byte == '`') | (byte == '\\')),
        .nul = BITS_OF(byte == 0),
        .key_sign = BITS_OF(IS_KEY_SIGN(byte, next)),
    };
}

WITH_AVX2 static void classify_with_avx2(const uint8_t *bytes, size_t block_count, struct block *blocks)
{
    for (size_t i = 0; i < block_count; i++, bytes += BLOCK_SIZE) {
        struct block low = classify_half(bytes);
        struct block high = classify_half(bytes + BLOCK_SIZE / 2);
        blocks[i] = (struct block){low.token | high.token << 32, low.joint | high.joint << 32, low.nul | high.nul << 32,
                                   low.key_sign | high.key_sign << 32};
    }
}

/* Two multiplications gather each four sextets in 24 bits, and two shuffles close the gaps. */
WITH_AVX2 static void pack_sextets_with_avx2(const uint8_t *sextets, size_t group_count, uint8_t *out)
{
    const __m256i order =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0));

    for (; group_count >= 8; group_count -= 8, sextets += 32, out += 24) {
        __m256i pairs = _mm256_maddubs_epi16(_mm256_loadu_si256((const void *)sextets), _mm256_set1_epi16(0x0140));
        __m256i groups = _mm256_shuffle_epi8(_mm256_madd_epi16(pairs, _mm256_set1_epi32(0x00011000)), order);
        _mm256_storeu_si256((void *)out,
                            _mm256_permutevar8x32_epi32(groups, _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 7, 7)));
    }
    _mm256_zeroupper();
    pack_sextets_portably(sextets, group_count, out);
}

#define BEST(name) (__builtin_cpu_supports("avx2") ? name##_with_avx2 : name##_portably)
#else
#define BEST(name) name##_portably
#endif

void classify(const uint8_t *bytes, size_t block_count, struct block *blocks)
{
    BEST(classify)
    (bytes, block_count, blocks);
}

void pack_sextets(const uint8_t *sextets, size_t group_count, uint8_t *out)
{
    BEST(pack_sextets)
    (sextets, group_count, out);
}
