from libc.stdint cimport uint8_t, uint16_t, uint64_t

from .native cimport BLOCK, FACTS, MAX_COLORS, PEGS, Code, Kernel

cdef enum:
    MAX_CODES = 10000
    MAX_BLOCKS = 157
    MAX_MIXES = 715
    MIX_BLOCKS = 12

cdef struct Key:
    uint64_t low
    uint64_t high

# Every legal guess of a setup. A mix is a multiset of colors; its anagrams are numbered in a run.
# A code's decimal is its pegs read as digits, so decimals sort like the alphabet.
cdef struct Space:
    const Kernel* kernel
    int colors
    bint strict
    int count
    int blocks
    int mixes
    uint8_t pegs[MAX_CODES][PEGS]
    uint8_t facts[MAX_CODES][FACTS]
    uint16_t decimal[MAX_CODES]
    uint16_t mix_of[MAX_CODES]
    uint16_t color_bits[MAX_CODES]
    Code by_decimal[MAX_CODES]
    Code mix_start[MAX_MIXES + 1]
    uint64_t mixes_with[MAX_COLORS][MIX_BLOCKS]  # a bit per mix that has the color

    # The rest is needed only by searches, and is written by fill_table.
    int filled  # rows of the table so far
    uint8_t* table  # the reply for every pair of codes
    uint8_t* planes
    uint8_t* shared_colors  # the colors in common for every pair of mixes
    Key random_by_decimal[MAX_CODES]

cdef Space* new_space(const Kernel* kernel, int colors, bint strict) noexcept nogil
cdef void free_space(Space* space) noexcept nogil
cdef void fill_table(Space* space, int rows) noexcept nogil


cdef inline const uint8_t* table_row(const Space* space, Code code) noexcept nogil:
    return space.table + <size_t>code * space.blocks * BLOCK


cdef inline const uint8_t* mix_row(const Space* space, Code code) noexcept nogil:
    return space.shared_colors + space.mix_of[code] * MIX_BLOCKS * BLOCK
