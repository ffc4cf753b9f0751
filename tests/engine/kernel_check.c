/* Runs every usable kernel on the same random inputs, and prints a digest of what each wrote. */
#include <stdio.h>
#include <string.h>

#include "kernel.h"

enum { CODES = 2560, BLOCKS = CODES / MM_BLOCK };

static uint64_t state, digest;
static uint8_t pegs[CODES][MM_PEGS], facts[CODES][MM_FACTS];
static uint8_t planes[BLOCKS * MM_PLANES * MM_BLOCK], table[CODES * CODES], shared[255][MM_BLOCK];
static uint16_t codes[CODES];

static unsigned below(unsigned limit) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (unsigned)(state >> 33) % limit;
}

static void note(const void *data, size_t size) {
    for (size_t i = 0; i < size; i++) digest = (digest ^ ((const uint8_t *)data)[i]) * 1099511628211u;
}

static void deal(int n, int colors) {
    for (int code = 0; code < n; code++) {
        int seen[MM_MAX_COLORS] = {0};
        codes[code] = (uint16_t)code;
        for (int peg = 0; peg < MM_PEGS; peg++) {
            int color = pegs[code][peg] = (uint8_t)below(colors);
            facts[code][peg] = (uint8_t)(color * MM_PEGS + peg);
            facts[code][MM_PEGS + peg] = (uint8_t)(MM_COUNT_PLANES + color * MM_PEGS + seen[color]++);
        }
    }
}

static void exercise(const mm_kernel *kernel, int n, int colors) {
    static const uint8_t *rows[CODES];
    int blocks = (n + MM_BLOCK - 1) / MM_BLOCK, sizes[MM_REPLIES];
    uint64_t masks[BLOCKS * MM_REPLIES], wanted = ~(uint64_t)0;
    uint8_t block = (uint8_t)below(blocks), replies[MM_BLOCK];
    mm_parts parts;

    deal(n, colors);
    kernel->build_planes(pegs[0], codes, n, colors, planes);
    kernel->build_rows(planes, blocks, facts[0], codes, n, table);
    note(table, (size_t)n * blocks * MM_BLOCK);
    for (int row = 0; row < n; row++) rows[row] = table + row * blocks * MM_BLOCK;

    kernel->split(planes, n, facts[below(n)], masks, sizes);
    note(masks, blocks * MM_REPLIES * sizeof *masks);
    note(sizes, sizeof sizes);
    for (int reply = 0; reply < MM_REPLIES; reply++)
        if (sizes[reply] && sizes[reply] <= MM_BLOCK) {
            int most = kernel->most_member_replies(table, blocks, masks + reply);
            note(&most, sizeof most);
        }

    kernel->count_replies(rows, n, &block, 1, below(15), replies, &wanted);
    note(replies, sizeof replies);
    note(&wanted, sizeof wanted);

    kernel->count_parts(rows, n, block, 0, 0, &parts);
    wanted = kernel->count_parts(rows, n, block, 0, parts.bounds[below(MM_BLOCK)], &parts);
    note(&parts, sizeof parts);
    note(&wanted, sizeof wanted);

    if (n > 255) return;
    for (int row = 0; row < n; row++) {
        for (int lane = 0; lane < MM_BLOCK; lane++) shared[row][lane] = (uint8_t)below(2 + lane % 4);
        rows[row] = shared[row];
    }
    for (int allowance = 0; allowance < 255; allowance += 1 + allowance / 8) {
        wanted = ~(uint64_t)0;
        kernel->sift_mixes(rows, n, 1, allowance & 1, allowance, &wanted);
        note(&wanted, sizeof wanted);
    }
}

int main(void) {
    const mm_kernel *kernel;
    for (int rank = 0; (kernel = mm_usable_kernel(rank)); rank++) {
        state = digest = 1;
        for (int n = 1; n < 300; n += 1 + n / 64) exercise(kernel, n, 4 + below(7));
        exercise(kernel, 600, 6);
        exercise(kernel, CODES - 1, 1); /* one part that is larger than every bound's step */
        printf("%s %016llx\n", kernel->name, (unsigned long long)digest);
    }
    return 0;
}
