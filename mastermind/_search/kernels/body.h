/* The kernels' logic, written once. The including file defines KERNEL, KERNEL_NAME, FN, WIDTH,
   and two types with their operations: `vec` (v_*) holds WIDTH bytes, and `wide` (w_*) half as many
   16-bit words. kernel.h says what each function does. */
#include <string.h>

#include "../machine.h"

enum { NIBBLE_MAX = 15, BYTE_MAX = 255, BLACK_WEIGHT = 4, NO_COLOR = 15 };

/* Replies 0 to 6 set a bit in one byte, replies 7 to 13 in another. The win is bit 6 of that. */
static const uint8_t LOW_BIT[16] = {1, 2, 4, 8, 16, 32, 64};
static const uint8_t HIGH_BIT[16] = {0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, MM_MEMBER};
static const uint8_t BITS_IN[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

/* Read from [16 - k], this counts the value k in a byte's low nibble and k + 1 in its high one. */
static const uint8_t NIBBLE_PAIR[32] = {[16] = 1, [17] = 16};

FN vec low_nibbles(vec bytes) { return v_and(bytes, v_all(15)); }

FN vec bits_in(vec bytes) {
    return v_add(v_lookup(BITS_IN, low_nibbles(bytes)), v_lookup(BITS_IN, v_high_nibbles(bytes)));
}

/* The replies of WIDTH codes to one guess. The planes add up to 4 * blacks + colors in common,
   which is unique per reply. The win's 20 is folded onto the free 14 to fit a 16-byte table. */
FN vec replies_to(const uint8_t *planes, const uint8_t *facts) {
    static const uint8_t NUMBER[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 9, 10, 11, 0, MM_WIN, 12};
    vec sum = v_load(planes + facts[0] * MM_BLOCK);
    for (int fact = 1; fact < MM_FACTS; fact++)
        sum = v_add(sum, v_load(planes + facts[fact] * MM_BLOCK));
    vec is_win = v_min(v_sub(sum, v_all(15)), v_all(1));
    return v_lookup(NUMBER, v_sub(v_min(sum, v_all(15)), is_win));
}

FN void build_planes(const uint8_t *pegs, const uint16_t *codes, int n, int colors,
                     uint8_t *planes) {
    for (int first = 0; first < n; first += MM_BLOCK, planes += MM_PLANES * MM_BLOCK) {
        uint8_t columns[MM_PEGS][MM_BLOCK];
        int filled = n - first < MM_BLOCK ? n - first : MM_BLOCK;
        memset(columns, NO_COLOR, sizeof columns);
        for (int lane = 0; lane < filled; lane++)
            for (int peg = 0; peg < MM_PEGS; peg++)
                columns[peg][lane] = pegs[codes[first + lane] * MM_PEGS + peg];

        for (int lane = 0; lane < MM_BLOCK; lane += WIDTH)
            for (int color = 0; color < colors; color++) {
                uint8_t *plane = planes + color * MM_PEGS * MM_BLOCK + lane;
                vec count = v_all(0);
                for (int peg = 0; peg < MM_PEGS; peg++) {
                    vec hit = v_if_equal(v_load(columns[peg] + lane), v_all(color),
                                         v_all(BLACK_WEIGHT));
                    v_store(plane + peg * MM_BLOCK, hit);
                    count = v_add(count, hit);
                }
                for (int times = 0; times < MM_PEGS; times++)
                    v_store(plane + (MM_COUNT_PLANES + times) * MM_BLOCK,
                            v_min(v_sub(count, v_all(times * BLACK_WEIGHT)), v_all(1)));
            }
    }
}

FN void build_rows(const uint8_t *planes, int blocks, const uint8_t *facts,
                   const uint16_t *guesses, int n, uint8_t *rows) {
    for (int row = 0; row < n; row++) {
        uint8_t own[MM_FACTS]; /* a copy, which the stores below can't alias */
        memcpy(own, facts + guesses[row] * MM_FACTS, MM_FACTS);
        for (int block = 0; block < blocks; block++, rows += MM_BLOCK)
            for (int lane = 0; lane < MM_BLOCK; lane += WIDTH)
                v_store(rows + lane,
                        replies_to(planes + block * MM_PLANES * MM_BLOCK + lane, own));
    }
}

FN void split(const uint8_t *planes, int n, const uint8_t *guess_facts, uint64_t *masks,
              int *sizes) {
    int counted[MM_REPLIES] = {0};
    for (int first = 0; first < n; first += MM_BLOCK) {
        vec replies[MM_BLOCK / WIDTH];
        for (int part = 0; part < MM_BLOCK / WIDTH; part++)
            replies[part] = replies_to(planes + part * WIDTH, guess_facts);
        for (int reply = 0; reply < MM_REPLIES; reply++) {
            uint64_t mask = 0;
            for (int part = 0; part < MM_BLOCK / WIDTH; part++)
                mask |= v_equal_bits(replies[part], v_all(reply)) << (part * WIDTH);
            /* Unused lanes match no color, so they all land in reply 0. */
            if (reply == 0 && n - first < MM_BLOCK) mask &= ((uint64_t)1 << (n - first)) - 1;
            masks[reply] = mask;
            counted[reply] += mm_count_bits(mask);
        }
        planes += MM_PLANES * MM_BLOCK;
        masks += MM_REPLIES;
    }
    memcpy(sizes, counted, sizeof counted);
}

/* Each lane's number of different replies in `rows`, plus MM_MEMBER if the win is among them. */
FN vec different_replies(const uint8_t *const *rows, int n, int offset) {
    vec low = v_all(0), high = v_all(0);
    for (int row = 0; row < n; row++) {
        vec reply = v_load(rows[row] + offset);
        low = v_or(low, v_lookup(LOW_BIT, reply));
        high = v_or(high, v_lookup(HIGH_BIT, reply));
    }
    return v_add(v_add(bits_in(low), bits_in(high)), v_and(high, v_all(MM_MEMBER)));
}

FN int most_member_replies(const uint8_t *rows, int blocks, const uint64_t *mask) {
    const uint8_t *members[MM_BLOCK];
    int n = 0;
    for (int block = 0; block < blocks; block++)
        for (uint64_t left = mask[block * MM_REPLIES]; left; left &= left - 1)
            members[n++] = rows + (block * MM_BLOCK + mm_lowest_bit(left)) * blocks * MM_BLOCK;

    vec most = v_all(0);
    for (int block = 0; block < blocks; block++)
        if (mask[block * MM_REPLIES])
            for (int lane = 0; lane < MM_BLOCK; lane += WIDTH)
                most = v_max(most, different_replies(members, n, block * MM_BLOCK + lane));
    return v_highest(most) - MM_MEMBER;
}

FN void count_replies(const uint8_t *const *rows, int n, const uint8_t *blocks, int count,
                      int least, uint8_t *replies, uint64_t *wanted) {
    for (int listed = 0; listed < count; listed++) {
        uint64_t enough = 0;
        for (int lane = 0; lane < MM_BLOCK; lane += WIDTH) {
            vec found = different_replies(rows, n, blocks[listed] * MM_BLOCK + lane);
            v_store(replies + listed * MM_BLOCK + lane, found);
            enough |= v_equal_bits(v_sub(v_all(least), low_nibbles(found)), v_all(0)) << lane;
        }
        wanted[listed] &= enough;
    }
}

/* Counts the values below 2 * pairs in up to 255 rows. Two counters share a byte, and are
   emptied every 15 rows, before a nibble can overflow. */
#define TALLY(counts, pairs, rows, n, offset, fetch_ahead)                                    \
    do {                                                                                      \
        for (int value = 0; value < 2 * (pairs); value++) (counts)[value] = v_all(0);         \
        for (int row = 0; row < (n);) {                                                       \
            vec nibbles[pairs];                                                               \
            int stop = row + NIBBLE_MAX < (n) ? row + NIBBLE_MAX : (n);                       \
            for (int pair = 0; pair < (pairs); pair++) nibbles[pair] = v_all(0);              \
            for (; row < stop; row++) {                                                       \
                vec values = v_load((rows)[row] + (offset));                                  \
                fetch_ahead;                                                                  \
                for (int pair = 0; pair < (pairs); pair++)                                    \
                    nibbles[pair] = v_add(                                                    \
                        nibbles[pair], v_lookup(NIBBLE_PAIR + 16 - 2 * pair, values));        \
            }                                                                                 \
            for (int pair = 0; pair < (pairs); pair++) {                                      \
                vec *both = (counts) + 2 * pair;                                              \
                both[0] = v_add(both[0], low_nibbles(nibbles[pair]));                         \
                both[1] = v_add(both[1], v_high_nibbles(nibbles[pair]));                      \
            }                                                                                 \
        }                                                                                     \
    } while (0)

/* n plus the size bound (bounds.pxd) of every part, for WIDTH / 2 guesses. */
FN wide one_step_bounds(const uint16_t *sizes, int n) {
    wide bound = w_all(n);
    for (int reply = 0; reply < MM_WIN; reply++) {
        wide size = w_load(sizes + reply * MM_BLOCK);
        bound = w_add(bound, w_add(size, w_add(w_sub(size, w_all(1)), w_sub(size, w_all(14)))));
        if (n > 183)
            bound = w_add(bound, w_add(w_sub(size, w_all(183)), w_sub(size, w_all(2380))));
    }
    return bound;
}

FN uint64_t count_parts(const uint8_t *const *rows, int n, int block, int next_block, int limit,
                        mm_parts *parts) {
    for (int first = 0; first < n; first += BYTE_MAX) {
        const uint8_t *const *batch = rows + first;
        int batch_size = n - first < BYTE_MAX ? n - first : BYTE_MAX;
        uint8_t bytes[MM_REPLIES * MM_BLOCK];
        for (int lane = 0; lane < MM_BLOCK; lane += WIDTH) {
            vec counts[MM_REPLIES];
            TALLY(counts, MM_REPLIES / 2, batch, batch_size, block * MM_BLOCK + lane,
                  mm_prefetch(batch[row] + next_block * MM_BLOCK));
            for (int reply = 0; reply < MM_REPLIES; reply++)
                v_store(bytes + reply * MM_BLOCK + lane, counts[reply]);
        }
        for (int cell = 0; cell < MM_WIN * MM_BLOCK; cell += WIDTH / 2) {
            wide earlier = first ? w_load(parts->sizes + cell) : w_all(0);
            w_store(parts->sizes + cell, w_add(earlier, w_widen(bytes + cell)));
        }
    }
    for (int lane = 0; lane < MM_BLOCK; lane += WIDTH / 2)
        w_store(parts->bounds + lane, one_step_bounds(parts->sizes + lane, n));

    uint8_t hopeful[MM_BLOCK];
    uint16_t cap = (uint16_t)(limit < UINT16_MAX ? limit : UINT16_MAX), lowest = UINT16_MAX;
    for (int lane = 0; lane < MM_BLOCK; lane++) {
        lowest = parts->bounds[lane] < lowest ? parts->bounds[lane] : lowest;
        hopeful[lane] = parts->bounds[lane] < cap;
    }
    parts->lowest = lowest;

    uint64_t bits = 0;
    for (int lane = 0; lane < MM_BLOCK; lane += WIDTH)
        bits |= v_equal_bits(v_load(hopeful + lane), v_all(1)) << lane;
    return bits;
}

/* Codes that share k colors with a guess can give it only k + 1 replies, whatever its order.
   So they make at most k + 1 parts, each of which saves one guess, and all but 14 codes per part
   cost one more. With four colors shared, 3 blacks can't occur, and the win saves two. */
FN void sift_mixes(const uint8_t *const *rows, int n, int blocks, int with_members,
                   int allowance, uint64_t *wanted) {
    static const uint8_t SAVED_BY_ANAGRAMS[2][16] = {{0, 1, 2, 3, 3}, {0, 2, 3, 4, 5}};
    for (int block = 0; block < blocks; block++) {
        uint64_t hopeful = 0;
        if (!wanted[block]) continue;
        for (int lane = 0; lane < MM_BLOCK; lane += WIDTH) {
            vec sharing[MM_PEGS], anagrams = v_all(n), cost = v_all(15), crowding = v_all(0);
            TALLY(sharing, MM_PEGS / 2, rows, n, block * MM_BLOCK + lane, (void)0);
            for (int shared = 0; shared < MM_PEGS; shared++) {
                anagrams = v_sub(anagrams, sharing[shared]);
                cost = v_sub(cost, v_min(sharing[shared], v_all(shared + 1)));
                crowding = v_add(crowding, v_sub(sharing[shared], v_all(14 * (shared + 1))));
            }
            cost = v_sub(cost, v_lookup(SAVED_BY_ANAGRAMS[with_members], v_min(anagrams, v_all(4))));
            hopeful |= v_equal_bits(v_sub(v_add(cost, crowding), v_all(allowance)), v_all(0))
                       << lane;
        }
        wanted[block] &= hopeful;
    }
}

const mm_kernel KERNEL = {
    KERNEL_NAME,         build_planes,  build_rows,  split,
    most_member_replies, count_replies, count_parts, sift_mixes,
};
