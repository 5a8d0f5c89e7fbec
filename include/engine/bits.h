/* Sets of small numbers, as arrays of 64-bit words. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t Bits;

enum { WORD_BITS = 64 };

/* Compiles a hot function a second time for processors with AVX2, which also count bits in one
 * instruction. The loader picks a version, too early for ThreadSanitizer. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define HOT_FUNCTION __attribute__((target_clones("avx2", "default")))
#else
#define HOT_FUNCTION
#endif

/* Makes a function part of the hot function that calls it. */
#define HOT_INLINE static inline __attribute__((always_inline))

static inline uint32_t bits_words(uint32_t members)
{
    return (members + WORD_BITS - 1) / WORD_BITS;
}

HOT_INLINE bool bits_have(const Bits *set, uint32_t member)
{
    return (set[member / WORD_BITS] >> (member % WORD_BITS)) & 1;
}

HOT_INLINE void bits_add(Bits *set, uint32_t member)
{
    set[member / WORD_BITS] |= (Bits)1 << (member % WORD_BITS);
}

HOT_INLINE void bits_remove(Bits *set, uint32_t member)
{
    set[member / WORD_BITS] &= ~((Bits)1 << (member % WORD_BITS));
}

HOT_INLINE void bits_toggle(Bits *set, uint32_t member)
{
    set[member / WORD_BITS] ^= (Bits)1 << (member % WORD_BITS);
}

HOT_INLINE void bits_copy(Bits *to, const Bits *from, uint32_t words)
{
    for (uint32_t i = 0; i < words; i++) {
        to[i] = from[i];
    }
}

HOT_INLINE void bits_add_all(Bits *set, const Bits *others, uint32_t words)
{
    for (uint32_t i = 0; i < words; i++) {
        set[i] |= others[i];
    }
}

HOT_INLINE void bits_remove_all(Bits *set, const Bits *others, uint32_t words)
{
    for (uint32_t i = 0; i < words; i++) {
        set[i] &= ~others[i];
    }
}

HOT_INLINE uint32_t word_count(Bits word)
{
    return (uint32_t)__builtin_popcountll(word);
}

/* The least member of a word that has one. */
HOT_INLINE uint32_t word_first(Bits word)
{
    return (uint32_t)__builtin_ctzll(word);
}

/* The same for a set. */
HOT_INLINE uint32_t bits_first(const Bits *set)
{
    uint32_t word = 0;
    while (set[word] == 0) {
        word++;
    }
    return word * WORD_BITS + word_first(set[word]);
}

HOT_INLINE uint32_t bits_count_common(const Bits *a, const Bits *b, uint32_t words)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < words; i++) {
        count += word_count(a[i] & b[i]);
    }
    return count;
}

HOT_INLINE uint32_t bits_count(const Bits *set, uint32_t words)
{
    return bits_count_common(set, set, words);
}

/* Whether every member of `set` is in `others`. */
HOT_INLINE bool bits_within(const Bits *set, const Bits *others, uint32_t words)
{
    Bits outside = 0;
    for (uint32_t i = 0; i < words; i++) {
        outside |= set[i] & ~others[i];
    }
    return outside == 0;
}

/* Runs a statement for each common member of two sets, in rising order. The statement may remove
 * the current member, and must not use `break`. */
#define FOR_EACH_COMMON(member, a, b, words)                                                       \
    for (uint32_t member##_word = 0, member; member##_word < (words); member##_word++)             \
        for (Bits member##_rest = (a)[member##_word] & (b)[member##_word];                         \
             member##_rest != 0 &&                                                                 \
             ((member) = member##_word * WORD_BITS + word_first(member##_rest), true);             \
             member##_rest &= member##_rest - 1)

#define FOR_EACH_MEMBER(member, set, words) FOR_EACH_COMMON (member, set, set, words)
