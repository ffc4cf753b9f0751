/* The vector kernels' interface. Every kernel gives identical results. */
#ifndef MM_KERNEL_H
#define MM_KERNEL_H

#include <stdint.h>

enum {
    MM_PEGS = 4,
    MM_MAX_COLORS = 10,
    MM_REPLIES = 14, /* numbered by blacks, then whites */
    MM_WIN = 13,
    MM_BLOCK = 64, /* lanes per block: one cache line of a row, one word of a mask */

    /* A plane holds one fact about each code of a block:
       "peg p has color c" is plane 4c + p, "color c occurs over k times" is plane 40 + 4c + k.
       A code's eight true facts are its `facts`. Adding those planes scores it against the block. */
    MM_COUNT_PLANES = MM_PEGS * MM_MAX_COLORS,
    MM_PLANES = 2 * MM_COUNT_PLANES,
    MM_FACTS = 2 * MM_PEGS,

    MM_MEMBER = 64 /* added to a count of replies when one of them is the win */
};

/* How each guess of a block splits a set. */
typedef struct {
    uint16_t sizes[MM_WIN * MM_BLOCK]; /* by reply, then by lane */
    uint16_t bounds[MM_BLOCK];         /* on the total, from the sizes alone */
    int lowest;                        /* of the bounds */
} mm_parts;

typedef struct {
    const char *name;

    /* Writes MM_PLANES * MM_BLOCK bytes per block of `codes`. */
    void (*build_planes)(const uint8_t *pegs, const uint16_t *codes, int n, int colors,
                         uint8_t *planes);

    /* Writes one row of replies per guess, with a lane for each code behind `planes`. */
    void (*build_rows)(const uint8_t *planes, int blocks, const uint8_t *facts,
                       const uint16_t *guesses, int n, uint8_t *rows);

    /* Splits the n codes behind `planes` by their reply to one guess.
       masks[block * MM_REPLIES + reply] has a bit per code. */
    void (*split)(const uint8_t *planes, int n, const uint8_t *guess_facts, uint64_t *masks,
                  int *sizes);

    /* The most replies that a member of a part gets from that part. `rows` scores a set against
       itself, and `mask` points at the part's first word in the masks of `split`. */
    int (*most_member_replies)(const uint8_t *rows, int blocks, const uint64_t *mask);

    /* Counts each guess's different replies in the listed blocks, plus MM_MEMBER if it can win.
       Clears the bits in `wanted`, a word per listed block, of guesses with fewer than `least`. */
    void (*count_replies)(const uint8_t *const *rows, int n, const uint8_t *blocks, int count,
                          int least, uint8_t *replies, uint64_t *wanted);

    /* Counts the parts of one block of guesses, and fetches `next_block` ahead.
       Returns a bit for each guess whose bound is below `limit`. */
    uint64_t (*count_parts)(const uint8_t *const *rows, int n, int block, int next_block,
                            int limit, mm_parts *parts);

    /* Clears the bits in `wanted` of the color mixes whose guesses all cost over
       3n - 15 + `allowance`. `rows` holds the colors shared with each mix. n is at most 255. */
    void (*sift_mixes)(const uint8_t *const *rows, int n, int blocks, int with_members,
                       int allowance, uint64_t *wanted);
} mm_kernel;

/* The kernels that this processor runs, fastest first, then NULL. */
const mm_kernel *mm_usable_kernel(int rank);

#if defined(__x86_64__) || defined(_M_X64) || defined(MM_EMULATE)
#define MM_X86 1
extern const mm_kernel mm_avx512, mm_avx2, mm_sse4;
#endif
#if defined(__aarch64__) || defined(_M_ARM64) || defined(MM_EMULATE)
#define MM_ARM 1
extern const mm_kernel mm_neon;
#endif
extern const mm_kernel mm_portable;

/* Instruction sets are enabled per function, so one binary runs on every processor.
   MM_EMULATE builds all kernels on SIMDe instead, for the tests. */
#if defined(__GNUC__) && !defined(MM_EMULATE)
#define MM_TARGET(features) static inline __attribute__((target(features)))
#else
#define MM_TARGET(features) static inline
#endif

#endif
