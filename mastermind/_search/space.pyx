"""Numbers a setup's codes, and builds the all-pairs feedback table."""
from libc.stdint cimport uint8_t, uint64_t

from .native cimport (
    BLOCK, COUNT_PLANES, MAX_COLORS, PEGS, PLANES, Code, Kernel, bit, blocks_for, release,
    reserve, scramble,
)


cdef size_t storage_size(const Space* space) noexcept nogil:
    """The table, then the planes, then the shared colors."""
    return (<size_t>(space.count + PLANES) * space.blocks + space.mixes * MIX_BLOCKS) * BLOCK


cdef void add_code(Space* space, const uint8_t* pegs) noexcept nogil:
    cdef int peg, color, decimal = 0, code = space.count
    cdef uint8_t seen[MAX_COLORS]
    for color in range(MAX_COLORS):
        seen[color] = 0
    for peg in range(PEGS):
        color = pegs[peg]
        decimal = decimal * 10 + color
        space.pegs[code][peg] = color
        space.facts[code][peg] = color * PEGS + peg
        space.facts[code][PEGS + peg] = COUNT_PLANES + color * PEGS + seen[color]
        space.mixes_with[color][space.mixes // BLOCK] |= bit(space.mixes)
        space.color_bits[code] |= 1 << color
        seen[color] += 1
    space.decimal[code] = decimal
    space.by_decimal[decimal] = code
    space.mix_of[code] = space.mixes
    space.count += 1


cdef bint next_anagram(uint8_t* pegs) noexcept nogil:
    """Steps to the next arrangement in alphabetical order, if there is one."""
    cdef int pivot = PEGS - 2, other = PEGS - 1
    while pivot >= 0 and pegs[pivot] >= pegs[pivot + 1]:
        pivot -= 1
    if pivot < 0:
        return False
    while pegs[other] <= pegs[pivot]:
        other -= 1
    pegs[pivot], pegs[other] = pegs[other], pegs[pivot]
    pivot, other = pivot + 1, PEGS - 1
    while pivot < other:
        pegs[pivot], pegs[other] = pegs[other], pegs[pivot]
        pivot, other = pivot + 1, other - 1
    return True


cdef void add_mix(Space* space, int a, int b, int c, int d) noexcept nogil:
    cdef uint8_t pegs[PEGS]
    pegs[0], pegs[1], pegs[2], pegs[3] = a, b, c, d
    add_code(space, pegs)
    while next_anagram(pegs):
        add_code(space, pegs)
    space.mixes += 1
    space.mix_start[space.mixes] = space.count


cdef Space* new_space(const Kernel* kernel, int colors, bint strict) noexcept nogil:
    """NULL if memory is short. The table's pages cost nothing until fill_table touches them."""
    cdef Space* space = <Space*>reserve(sizeof(Space))
    cdef int a, b, c, d, step = strict
    if space == NULL:
        return NULL
    space.kernel, space.colors, space.strict = kernel, colors, strict
    for d in range(colors):
        for c in range(d + 1 - step):
            for b in range(c + 1 - step):
                for a in range(b + 1 - step):
                    add_mix(space, a, b, c, d)
    space.blocks = blocks_for(space.count)
    space.table = <uint8_t*>reserve(storage_size(space))
    if space.table == NULL:
        free_space(space)
        return NULL
    space.planes = space.table + <size_t>space.count * space.blocks * BLOCK
    space.shared_colors = space.planes + PLANES * space.blocks * BLOCK
    return space


cdef void free_space(Space* space) noexcept nogil:
    if space != NULL:
        release(space.table, storage_size(space))
        release(space, sizeof(Space))


cdef void fill_shared_colors(Space* space) noexcept nogil:
    cdef uint8_t[14] shared_by_reply = [0, 1, 2, 3, 4, 1, 2, 3, 4, 2, 3, 4, 3, 4]
    cdef const uint8_t* replies
    cdef uint8_t* row
    cdef int mix, other
    for mix in range(space.mixes):
        replies = table_row(space, space.mix_start[mix])
        row = <uint8_t*>mix_row(space, space.mix_start[mix])
        for other in range(space.mixes):
            row[other] = shared_by_reply[replies[space.mix_start[other]]]


cdef void fill_table(Space* space, int rows) noexcept nogil:
    """Builds some more rows, so that a caller can give up between calls."""
    cdef Code codes[MAX_CODES]
    cdef int code
    cdef uint64_t step = 0x9E3779B97F4A7C15ULL
    for code in range(space.count):
        codes[code] = code
    if space.filled == 0:
        space.kernel.build_planes(space.pegs[0], codes, space.count, space.colors, space.planes)
        for code in range(MAX_CODES):
            space.random_by_decimal[code].low = scramble((2 * code + 1) * step)
            space.random_by_decimal[code].high = scramble((2 * code + 2) * step)
    rows = min(rows, space.count - space.filled)
    space.kernel.build_rows(space.planes, space.blocks, space.facts[0], codes + space.filled,
                            rows, <uint8_t*>table_row(space, space.filled))
    if space.filled + rows == space.count:
        fill_shared_colors(space)
    space.filled += rows
