# What only a search needs, and is built when the first one starts.
#
# Every write here stores a final value, so threads may build the same part at once. That needs no
# lock, which a fork could leave held.
from libc.math cimport log
from libc.stdint cimport uint8_t

from .bounds cimport size_bound
from .native cimport BLOCK, PEGS, PLANES, REPLIES, WIN, Code
from .space cimport Space

cdef enum:
    FINE = 16  # estimates are kept in sixteenths of a guess


cdef inline const uint8_t* table_row(const Space* space, int code) noexcept nogil:
    return space.table + <size_t>code * space.blocks * BLOCK


cdef inline const uint8_t* mix_row(const Space* space, Code code) noexcept nogil:
    return space.shared_colors + <size_t>space.mix_of[code] * space.mix_blocks * BLOCK


cdef inline int shared_colors_of(int reply) noexcept nogil:
    """Blacks plus whites. The win takes the number of the one reply that can't occur."""
    cdef int black = 0
    while reply > PEGS - black:
        reply -= PEGS - black + 1
        black += 1
    return black + reply


cdef inline int estimate(const Space* space, int n, int reply) noexcept nogil:
    """What the part behind a reply costs if it splits well, in sixteenths."""
    return space.estimates[n] + max(n - 2, 0) * space.surcharges[reply]


cdef inline int likely_total(const Space* space, int n) noexcept nogil:
    return space.estimates[n] // FINE


cdef inline void score_block(const Space* space, int block, const Code* codes,
                             const uint8_t** mix_rows, int n, uint8_t* replies) noexcept nogil:
    space.kernel.score_block(&space.columns[0][block * BLOCK], space.mix_of[block * BLOCK],
                             space.pegs[0], codes, mix_rows, n, replies)


cdef inline size_t storage_bytes(const Space* space, bint all_pairs) noexcept nogil:
    cdef size_t rows = PLANES + space.count if all_pairs else 1  # use_storage says why it is not 0
    return (space.mixes * space.mix_blocks + rows * space.blocks) * BLOCK


cdef inline void use_storage(Space* space, uint8_t* storage, bint all_pairs) noexcept nogil:
    """The shared colors come first, as a lookup of 16 may read past their end."""
    space.shared_colors = storage
    storage += space.mixes * space.mix_blocks * BLOCK
    if all_pairs:
        space.planes, space.table = storage, storage + PLANES * space.blocks * BLOCK


cdef inline void fill_estimates(Space* space) noexcept nogil:
    """They order and steer the search, and never prune. The figures are fitted to known totals."""
    cdef double base = 1.18 if PEGS >= 5 else 0.9
    cdef double slope = 0.39 if PEGS >= 5 else 0.455 if PEGS == 4 else 0.6
    cdef double fitted
    cdef int n, reply, unshared
    for n in range(1, space.count + 1):
        fitted = n * (base + slope * log(n)) if n > 2 else 0
        space.estimates[n] = <int>(FINE * max(size_bound(n, WIN), fitted))
    for reply in range(WIN if PEGS >= 5 else 0):
        unshared = PEGS - shared_colors_of(reply)
        space.surcharges[reply] = 8 if unshared == 0 else 3 if unshared == 1 else 0


cdef inline void fill_shared_colors(Space* space) noexcept nogil:
    cdef uint8_t planes[PLANES * BLOCK]
    cdef uint8_t replies[BLOCK]
    cdef uint8_t shared_by_reply[REPLIES]
    cdef uint8_t* row
    cdef int block, mix, lane, reply
    for reply in range(REPLIES):
        shared_by_reply[reply] = shared_colors_of(reply)
    for block in range(space.mix_blocks):
        space.kernel.build_planes(
            space.pegs[0], space.mix_start + block * BLOCK,
            min(space.mixes - block * BLOCK, <int>BLOCK), space.colors, planes)
        for mix in range(space.mixes):
            space.kernel.build_rows(planes, 1, space.facts[0], space.mix_start + mix, 1, replies)
            row = <uint8_t*>mix_row(space, space.mix_start[mix]) + block * BLOCK
            for lane in range(BLOCK):
                row[lane] = shared_by_reply[replies[lane]]


cdef inline void fill_columns(Space* space) noexcept nogil:
    """A block has at most 16 mixes, one lookup's worth, from four pegs on. A test checks that."""
    cdef int lane, peg, guess
    for lane in range(space.blocks * BLOCK):
        guess = min(lane, space.count - 1)
        for peg in range(PEGS):
            space.columns[peg][lane] = space.pegs[guess][peg]
        space.columns[PEGS][lane] = space.mix_of[guess] - space.mix_of[lane - lane % BLOCK]


cdef inline void fill_planes(Space* space) noexcept nogil:
    cdef Code codes[BLOCK]
    cdef int block, lane
    for block in range(space.blocks):
        for lane in range(BLOCK):
            codes[lane] = block * BLOCK + lane
        space.kernel.build_planes(
            space.pegs[0], codes, min(space.count - block * BLOCK, <int>BLOCK), space.colors,
            space.planes + block * PLANES * BLOCK)


cdef inline void fill_small_tables(Space* space) noexcept nogil:
    fill_columns(space)
    if space.table != NULL:
        fill_planes(space)
    fill_shared_colors(space)
    fill_estimates(space)


cdef inline void fill_rows(Space* space, int first, int end) noexcept nogil:
    cdef Code code
    for code in range(<Code>first, <Code>end):
        space.kernel.build_rows(space.planes, space.blocks, space.facts[0], &code, 1,
                                <uint8_t*>table_row(space, code))
